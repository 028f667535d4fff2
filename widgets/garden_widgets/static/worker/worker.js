// Lends the one thread to app/site/runtime.py: to the page's messages first, then timers, then slow work.

// Named here as well as in boot.js, so that they are asked for at once.
import "../bundle.js";
import "../pyodide.asm.js";
import "../pyodide.js";
import { boot } from "./boot.js";
import { Storage } from "./storage.js";

const FIRST_ODDS = 2;

/** @type {any[]} */
const inbox = [];
let wake = () => {};
let [isHeard, number] = [false, 0];
/** @type {Map<string, { promise: Promise<ArrayBuffer>, resolve: (data: ArrayBuffer) => void }>} */
const files = new Map();

/** @param {string} name */
function file(name) {
  /** @type {(data: ArrayBuffer) => void} */
  let resolve = () => {};
  const awaited = files.get(name) ?? { promise: new Promise((given) => (resolve = given)), resolve };
  files.set(name, awaited);
  return awaited;
}

onmessage = ({ data }) => {
  if (data.file) return file(data.file).resolve(data.data);
  isHeard = true;
  inbox.push(data);
  wake();
};

// A timer of 0 is held back for 4 ms. This lets waiting messages in at once.
const { port1, port2 } = new MessageChannel();
port1.onmessage = () => wake();

/** @param {number | null} seconds */
async function rest(seconds) {
  let timer = 0;
  await new Promise((resolve) => {
    wake = () => resolve(0);
    if (seconds === 0) port2.postMessage(0);
    else if (seconds !== null) timer = setTimeout(wake, 1000 * seconds);
  });
  clearTimeout(timer);
}

// Python goes on after an exception, so only that one job is lost.
/** @param {() => void} job */
function guarded(job) {
  try {
    job();
  } catch (error) {
    if (!(error instanceof Error) || error.name !== "PythonError") throw error;
    console.warn(error);
    postMessage({ number, problem: error.message.trim().split("\n").at(-1) });
  }
}

/** @type {(runtime: any, storage: Pick<Storage, "run" | "trouble">) => Promise<never>} */
async function serve(runtime, storage) {
  /** @type {() => [number | null, boolean, number]} */
  const status = () => JSON.parse(runtime.status());
  /** @type {(job: () => void, patience?: number) => Promise<void>} */
  const run = async (job, patience) => {
    const before = storage.trouble;
    await storage.run(() => {
      guarded(job);
      const [messages, hold] = [runtime.messages(), status()[2]];
      if (messages) postMessage({ number, messages, hold: hold && (patience ?? hold) });
    });
    const report = runtime.report();
    if (report) postMessage({ report: JSON.parse(report) });
    if (storage.trouble !== before) await storage.run(() => (runtime.catch_up(), postMessage({ number, messages: runtime.messages() || "[]" })));
  };
  /** @param {any} sent */
  const obey = async (sent) => {
    if (sent.pool) return guarded(() => postMessage({ number, pooled: runtime.pool(sent.pool) }));
    if (sent.open !== undefined) {
      if (inbox.some((later) => later.open !== undefined)) return;
      number = sent.number;
      postMessage({ taken: number });
      return run(() => runtime.open(sent.open, sent.display ? JSON.stringify(sent.display) : "", sent.given), FIRST_ODDS);
    }
    if (sent.refused !== undefined) return run(() => runtime.hear_platform(sent.refused));
    if (sent.number !== number) return;
    await run(() => runtime.receive(sent.widget, JSON.stringify(sent.message), sent.data));
    // Only now is it stored.
    if (sent.message.id) postMessage({ number, isReceipt: true, messages: JSON.stringify([["send", sent.widget, { received: sent.message.id }]]) });
  };
  for (;;) {
    const [wait, hasWork] = status();
    if (inbox.length) await obey(inbox.shift());
    else if (wait !== null && wait <= 0) await run(() => runtime.tick());
    else if (hasWork) runtime.work();
    else await rest(wait);
    await rest(0);
  }
}

async function main() {
  const python = await boot(async (name) => {
    const data = await file(name).promise;
    files.delete(name);
    return data;
  });
  const { Runtime } = python.pyimport("garden_widgets.app.site.runtime");
  while (!inbox.length) await rest(null);
  const home = new URL(inbox[0].root).pathname;
  const { platform = "" } = inbox[0];
  const runtime = Runtime(home, "/app", platform);
  postMessage({ ready: true });
  // On a platform, the browser keeps nothing: the next student may use it.
  const storage = platform ? { run: async (/** @type {() => void} */ job) => job(), trouble: "" } : new Storage(`garden-odds ${home}`, runtime.store);
  await serve(runtime, storage);
}

main().catch(async (error) => {
  console.warn(error);
  // The page listens once it has spoken.
  while (!isHeard) await rest(0.1);
  postMessage({ failed: true });
});
