// Starts Python, on the files that the page hands over.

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

/** @type {(file: (name: string) => Promise<ArrayBuffer>) => Promise<any>} */
export async function boot(file) {
  const fetchUsually = fetch;
  // Pyodide asks for these two by their usual names.
  self.fetch = async (url) => {
    const isWasm = `${url}`.endsWith(".wasm");
    return new Response(await file(isWasm ? "python.bin" : "stdlib.bin"), { headers: isWasm ? { "Content-Type": "application/wasm" } : {} });
  };
  const lockFileContents = { info: bundle.info, packages: {} };
  const python = await loadPyodide({ indexURL: ASSETS, packageBaseUrl: ASSETS, createPyodideModule, lockFileContents, env: bundle.settings });
  self.fetch = fetchUsually;
  unpack(python.FS, new Uint8Array(await file("app.bin")));
  // Starting makes many objects and little garbage.
  python.runPython("import gc, sys; gc.set_threshold(100_000, 20, 100); sys.path.append('/app')");
  return python;
}
