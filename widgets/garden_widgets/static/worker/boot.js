// Downloads Python and the bundle together, and starts them.

import bundle from "../bundle.js";
import createPyodideModule from "../pyodide.asm.js";
import { loadPyodide } from "../pyodide.js";

const ASSETS = new URL("../", import.meta.url).href;
const NEWLINE = 10;

/** @type {(FS: any, data: Uint8Array) => void} */
function unpack(FS, data) {
  let at = data.indexOf(NEWLINE) + 1;
  let folder = "";
  for (const [name, size] of JSON.parse(new TextDecoder().decode(data.subarray(0, at)))) {
    const path = `/app/${name}`;
    if (folder !== (folder = path.slice(0, path.lastIndexOf("/")))) FS.mkdirTree(folder);
    FS.createDataFile(path, null, data.subarray(at, (at += size)), true, false, true);
  }
}

/**
 * Pyodide would only log a failed download and wait for ever, so they are all made here.
 * @type {(onProgress: (share: number) => void) => { downloaded: Promise<unknown>, python: Promise<any> }}
 */
export function boot(onProgress) {
  const whole = Object.values(bundle.sizes).reduce((sum, size) => sum + size);
  const fetchUsually = fetch;
  let got = 0;
  /** @param {string} name */
  const download = async (name) => {
    const reply = await fetchUsually(ASSETS + name);
    if (!reply.ok || !reply.body) throw new Error(`${name}: ${reply.status}`);
    const counting = new TransformStream({ transform: (chunk, stream) => (onProgress((got += chunk.length) / whole), stream.enqueue(chunk)) });
    return new Response(reply.body.pipeThrough(counting).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  };
  const [wasm, stdlib, app] = ["python.bin", "stdlib.bin", "app.bin"].map(download);
  self.fetch = async (url) => {
    const isWasm = `${url}`.endsWith(".wasm");
    return new Response(await (isWasm ? wasm : stdlib), { headers: isWasm ? { "Content-Type": "application/wasm" } : {} });
  };
  const start = async () => {
    const lockFileContents = { info: bundle.info, packages: {} };
    const python = await loadPyodide({ indexURL: ASSETS, packageBaseUrl: ASSETS, createPyodideModule, lockFileContents, env: bundle.settings });
    unpack(python.FS, new Uint8Array(await app));
    // Starting makes many objects and little garbage.
    python.runPython("import gc, sys; gc.set_threshold(100_000, 20, 100); sys.path.append('/app')");
    self.fetch = fetchUsually;
    return python;
  };
  return { downloaded: Promise.all([wasm, stdlib, app]).then(() => {}), python: start() };
}
