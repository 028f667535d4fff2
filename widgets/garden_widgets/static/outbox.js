// Sends commands, and holds what was typed in the browser until Python says that it is saved.

import { fieldOf, onReturn, sender, storageKey } from "./dom.js";
import { takeDownloads } from "./files.js";
import { showSaving } from "./saving.js";

/** @import { Model, Send } from './dom.js' */
/** @typedef {Record<string, unknown>} Form */
/**
 * @typedef {object} Message
 * @property {string} command
 * @property {unknown} value
 * @property {number} at
 * @property {Model} model
 * @property {"held" | "sent" | "received"} state
 * @property {string} [box] Which text box it is from.
 * @property {boolean} [stored] Whether the browser has it. A click is not worth storing.
 */

const PREFIX = "garden-odds unsent ";
const FORMAT = 1;
const KEPT_FOR = 30 * 24 * 3600 * 1000;
const LONGEST_COMPARED = 20_000;
// A very large message would be dropped in silence.
export const LONGEST_TEXT = 1_000_000;

/**
 * Every widget's, in the order made. An id is the message's key in the storage.
 * @type {Map<string, Message>}
 */
const messages = new Map();
/**
 * Each says whether a store has all that Python has.
 * @type {Set<() => boolean>}
 */
const checks = new Set();
/** @type {Set<Model>} */
const models = new Set();
const tab = Math.random().toString(36).slice(2, 8);
let count = 0;

/** @type {(id: string, message: Message) => void} */
function store(id, message) {
  try {
    localStorage.setItem(id, JSON.stringify({ format: FORMAT, command: message.command, value: message.value, at: message.at }));
    message.stored = true;
  } catch {
    message.stored = false;
  }
}

/** @param {string} id */
function forget(id) {
  if (messages.get(id)?.stored) localStorage.removeItem(id);
  messages.delete(id);
}

/** @type {(id: string, message: Message, value?: unknown, buffers?: ArrayBuffer[]) => void} */
function post(id, message, value = message.value, buffers = undefined) {
  message.state = "sent";
  message.model.send({ do: message.command, value, id }, undefined, buffers);
}

function settle() {
  const failing = [...models].some((model) => model.get("unsaved"));
  const saved = !failing && [...checks].every((check) => check());
  for (const [id, message] of messages) if (message.state === "received" && (saved || message.stored === undefined)) forget(id);
  const waiting = [...messages.values()].filter((message) => message.state !== "received");
  const typed = waiting.filter((message) => message.stored !== undefined);
  showSaving({
    since: waiting[0]?.at,
    failing,
    input: typed.length === 0 ? "none" : typed.every((message) => message.stored) ? "stored" : "unstored",
  });
}

/** @type {(prefix: string) => [string, Message][]} */
function leftOver(prefix) {
  try {
    const ids = Object.keys(localStorage).filter((id) => id.startsWith(PREFIX));
    /** @type {[string, Message][]} */
    const found = ids.sort().map((id) => [id, JSON.parse(localStorage[id])]);
    for (const [id, { at }] of found) if (at < Date.now() - KEPT_FOR) localStorage.removeItem(id);
    return found.filter(([id]) => id.startsWith(prefix));
  } catch {
    return [];
  }
}

/** @typedef {ReturnType<typeof outbox>} Outbox */

/** @type {(render: (view: { model: Model, el: HTMLElement }, sending: Outbox) => void | (() => void)) => import("@anywidget/types").AnyWidget} */
export const withOutbox = (render) => () => {
  /** @type {Outbox} */
  let sending;
  return {
    // A reply may come after its view has left the page, so it is the model that listens.
    initialize({ model }) {
      takeDownloads({ model });
      sending = outbox(model);
      return sending.close;
    },
    render: (view) => render(view, sending),
  };
};

/** @param {Model} model */
function outbox(model) {
  const closed = new AbortController();
  const { signal } = closed;
  const prefix = () => `${storageKey(PREFIX + model.get("outbox"))} | `;
  const sendHeld = () => messages.forEach((message, id) => message.state === "held" && post(id, message));
  /** @type {(command: string, value: unknown, box?: string) => [string, Message]} */
  const add = (command, value, box) => {
    /** @type {[string, Message]} */
    const made = [`${prefix()}${Date.now()} ${tab} ${`${count++}`.padStart(7, "0")}`, { command, value, box, model, at: Date.now(), state: "held" }];
    messages.set(...made);
    return made;
  };

  /** @type {Send} */
  const send = (command, value, buffers) => {
    if (!model.get("outbox")) return sender(model)(command, value, buffers);
    sendHeld();
    post(...add(command, value), value, buffers);
    settle();
  };

  /** @type {(command: string, form: Form) => void} */
  const submit = (command, form) => {
    store(...add(command, form));
    sendHeld();
    settle();
  };

  // One message of a box is on its way at a time, so at most two are stored however long the stall.
  /** @type {(command: string, about: Form, box: string, was: string, text: string) => void} */
  const type = (command, about, box, was, text) => {
    if (!model.get("outbox")) return send(command, { ...about, text });
    const own = () => [...messages].filter(([, message]) => message.box === box);
    const [id, last] = own().at(-1) ?? [];
    const first = /** @type {{ was?: string } | undefined} */ (last?.value);
    const joins = id && last?.state !== "sent";
    if (joins) forget(id);
    /** @type {(before?: string) => Form} */
    const value = (before) => ({ ...about, text, was: before !== undefined && before.length <= LONGEST_COMPARED ? before : undefined });
    const [newId, message] = add(command, value(joins ? first?.was : was), box);
    store(newId, message);
    // If they were received, Python has the earlier words already, though it could not save them.
    if (!own().some(([, each]) => each.state === "sent")) post(newId, message, last?.state === "received" ? value(was) : undefined);
    settle();
  };

  /**
   * Python changes a box's `data-filling` when it has merged other words into it. The box is
   * refilled only once all its keystrokes have arrived, or they would be merged with themselves.
   * @type {Map<HTMLInputElement, { filling?: string, name: string, value: string }>}
   */
  const boxes = new Map();
  const refill = () => {
    for (const [box, known] of boxes) {
      if (!box.isConnected) boxes.delete(box);
      const isBusy = [...messages.values()].some((message) => message.box === known.name && message.state !== "received");
      if (isBusy || known.filling === box.dataset.filling) continue;
      const fromEnd = box.value.length - (box.selectionEnd ?? 0);
      box.value = box.defaultValue;
      box.selectionStart = box.selectionEnd = Math.max(box.value.length - fromEnd, 0);
      boxes.set(box, { ...known, filling: box.dataset.filling, value: box.value });
    }
  };

  /** @param {HTMLElement} root */
  const followTyping = (root) => {
    new MutationObserver(refill).observe(root, { subtree: true, attributeFilter: ["data-filling"] });
    root.addEventListener("input", (event) => {
      const box = fieldOf(event);
      const { types, seat, filling, name = box.name } = box.dataset;
      if (!types) return;
      const known = boxes.get(box) ?? { filling, name: JSON.stringify([prefix(), types, name, seat]), value: box.defaultValue };
      boxes.set(box, { ...known, value: box.value });
      type(types, { name, seat }, known.name, known.value, box.value.slice(0, LONGEST_TEXT));
    });
  };

  // What an earlier page of the same person could not get through.
  const resend = () => {
    for (const id of messages.keys()) if (id.startsWith(prefix())) messages.delete(id);
    for (const [id, { command, value, at }] of model.get("outbox") ? leftOver(prefix()) : []) {
      const again = { .../** @type {Form} */ (value), "resent input": `${at}` };
      messages.set(id, { command, value: again, model, at: Date.now(), state: "held", stored: true });
    }
    sendHeld();
    settle();
  };

  /** @param {{ received?: string }} reply */
  const onReply = ({ received = "" }) => {
    const message = messages.get(received);
    if (message?.state !== "sent") return;
    message.state = "received";
    if (message.box) sendHeld();
    refill();
    settle();
  };

  models.add(model);
  model.on("msg:custom", onReply);
  for (const name of ["unsaved", "revision"]) model.on(`change:${name}`, () => queueMicrotask(settle));
  onReturn(() => model.get("outbox") && sender(model)("catch_up"), signal);
  settle();

  /** @type {(check: () => boolean, until: AbortSignal) => void} */
  const waitFor = (check, until) => {
    checks.add(check);
    until.addEventListener("abort", () => checks.delete(check));
  };

  // No reply will come now. What was stored waits for the next page.
  const close = () => {
    closed.abort();
    models.delete(model);
    for (const [id, message] of messages) if (message.model === model) messages.delete(id);
    settle();
  };
  return { send, submit, followTyping, resend, waitFor, close };
}
