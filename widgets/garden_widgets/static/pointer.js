// What the pointer and the focus are on. Python hears only when that changes.

import { closest, find, sender } from "./dom.js";

/** @import { Model, Send } from './dom.js' */

/** @type {(canvas: HTMLElement, model: Model, send: Send, signal: AbortSignal) => void} */
export function followPointer(canvas, model, send, signal) {
  /** @type {string | undefined} */
  let last;
  let byFinger = false;
  const report = sender(model);
  // As shares of the board. Its pixels may be changing, and Python would misread them.
  /** @param {MouseEvent} event */
  const placeOf = ({ clientX, clientY }) => {
    const box = canvas.getBoundingClientRect();
    return { x: (clientX - box.left) / box.width, y: (clientY - box.top) / box.height };
  };
  // The middle of the inviting thing there, since on an edge Python might find the one next door.
  /** @param {{ x: number, y: number }} place */
  const middleAt = ({ x, y }) => {
    /** @type {number[][]} */
    const boxes = model.get("inviting");
    const found = boxes.findLast(([left, top, right, bottom]) => left <= x && x < right && top <= y && y < bottom);
    return found && { x: (found[0] + found[2]) / 2, y: (found[1] + found[3]) / 2 };
  };
  /** @param {PointerEvent} event */
  const noteDevice = (event) => {
    const finger = event.pointerType === "touch";
    if (model.get("tracking") && byFinger !== finger) report("touch", (byFinger = finger));
  };
  /** @param {PointerEvent} event */
  const move = (event) => {
    noteDevice(event);
    const middle = event.type === "pointerleave" ? undefined : middleAt(placeOf(event));
    canvas.style.cursor = middle ? "pointer" : "";
    if (JSON.stringify(middle) === last || event.pointerType === "touch" || !model.get("tracking")) return;
    last = JSON.stringify(middle);
    if (middle) report("point", { ...middle, dragging: event.buttons === 1 });
    else report("preview");
  };
  /** @param {MouseEvent} event */
  const click = (event) => {
    if (event.target === canvas && event.button === 0) send("board", middleAt(placeOf(event)) ?? placeOf(event));
  };
  canvas.addEventListener("pointermove", move, { signal });
  canvas.addEventListener("pointerleave", move, { signal });
  canvas.addEventListener("pointerdown", noteDevice, { signal });
  closest(canvas, ".go-table")?.addEventListener("mousedown", click, { signal, capture: true });
  model.on("change:inviting", () => (last = undefined));
}

/** @type {(page: HTMLElement, model: Model, send: Send, signal: AbortSignal) => void} */
export function previewButtons(page, model, send, signal) {
  /** @type {string | undefined} */
  let last;
  /** @param {HTMLElement | null} button */
  const report = (button) => {
    const action = button?.dataset.value;
    if (action === last || !model.get("tracking")) return;
    last = action;
    send("preview", action);
  };
  page.addEventListener("pointermove", (event) => event.pointerType !== "touch" && report(closest(event.target, ".go-move")), { signal });
  page.addEventListener("pointerout", (event) => closest(event.relatedTarget, ".go-move") || report(null), { signal });
  // The focus follows the game for everyone, but it is only a keyboard's way of pointing.
  let byKeys = false;
  addEventListener("keydown", () => (byKeys = true), { signal, capture: true });
  addEventListener("pointerdown", () => (byKeys = false), { signal, capture: true });
  // A finger makes its own preview, which leaving the last button must not take away.
  addEventListener("pointerdown", (event) => event.pointerType === "touch" && (last = undefined), { signal, capture: true });
  const reportFocus = () => byKeys && report(find(page, ".go-move:focus"));
  page.addEventListener("focusin", reportFocus, { signal });
  // After a move, the same button may still hold the focus, and now lead somewhere else.
  model.on("change:position", () => {
    last = undefined;
    setTimeout(reportFocus);
  });
}
