// The second half of a double tap lands on whatever came next: another player's card or dice, say.
// One guard for the whole document drops it, before any widget hears of it.

import { closest } from "./dom.js";

const NEAR = 40;
const DOUBLE_TAP = 500;
// On a slow network, what is under the finger can change long after the tap.
const TO_SEE_A_CHANGE = 400;
const WATCH_FOR = 1500;

/** @typedef {{ x: number, y: number, at: number, until: number, meaning: string }} Tap */

/** @type {Tap | undefined} */
let last;
let [guarding, byFinger, dropping] = [false, false, false];

/** @type {(element: EventTarget | null) => HTMLElement | null} */
const controlOf = (element) => closest(element, "[data-do], canvas, summary, a, dialog");

/** @type {(control: HTMLElement | null) => string} */
const meaningOf = (control) => [control?.localName, control?.dataset.do, control?.dataset.value].join();

// It ignores every press while it fades in, so that one too many cannot show the next hand.
/** @type {(control: HTMLElement | null) => boolean} */
const isArriving = (control) => Boolean(control?.matches(".go-slow") && control.getAnimations().length);

/** @param {HTMLElement} control */
function mayRepeat(control) {
  if (control.localName === "canvas") return Boolean(control.closest(".go-grid")?.querySelector(".go-again"));
  return control.matches("[data-repeats], input");
}

/** @type {(tap: Tap, under: string) => void} */
function watch(tap, under) {
  const now = meaningOf(controlOf(document.elementFromPoint(tap.x, tap.y)));
  if (now !== under) tap.until = Math.max(tap.until, performance.now() + TO_SEE_A_CHANGE);
  if (tap === last && performance.now() < tap.at + WATCH_FOR) requestAnimationFrame(() => watch(tap, now));
}

/** @type {(event: MouseEvent, control: HTMLElement) => boolean} */
function isUnmeant(event, control) {
  if (!last) return false;
  // Not every browser counts a finger's taps.
  const near = Math.hypot(event.clientX - last.x, event.clientY - last.y) < NEAR;
  const second = byFinger ? near && performance.now() < last.until : event.detail > 1;
  return second && !(meaningOf(control) === last.meaning && mayRepeat(control));
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {MouseEvent} event */
function onPress(event) {
  // Quick taps on neighbouring squares are all meant.
  const control = closest(event.target, ".go-theme") && !closest(event.target, ".go-hands-on") ? controlOf(event.target) : null;
  // In a form or a dialog, a double click on words selects them.
  const onWords = !byFinger && control !== event.target && control?.matches("form, dialog") && !closest(event.target, "button");
  dropping = control !== null && !onWords && (isArriving(control) || isUnmeant(event, control));
  if (dropping) return drop(event);
  if (!control) return;
  const at = performance.now();
  last = { x: event.clientX, y: event.clientY, at, until: at + DOUBLE_TAP, meaning: meaningOf(control) };
  if (byFinger) watch(last, last.meaning);
}

export function guardTaps() {
  if (guarding) return;
  guarding = true;
  addEventListener("pointerdown", (event) => (byFinger = event.pointerType === "touch"), true);
  addEventListener("mousedown", onPress, true);
  // A click that a key made has no count.
  addEventListener("click", (event) => (event.detail ? dropping : isArriving(controlOf(event.target))) && drop(event), true);
}
