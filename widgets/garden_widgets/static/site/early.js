// Carries what was done on the first screen over to the live page that takes its place.

import { closest, find, findAll } from "../dom.js";

/** @type {(element: HTMLElement, ...names: string[]) => string} */
const selectorOf = (element, ...names) =>
  element.localName + names.map((name) => (element.hasAttribute(name) ? `[${name}="${CSS.escape(`${element.getAttribute(name)}`)}"]` : `:not([${name}])`)).join("");

/** @param {HTMLElement} element */
const placeOf = (element) => selectorOf(element, "data-do", "data-value", "data-name", "data-seat", "name", ...(element.matches("[type=radio]") ? ["value"] : []));

/** @param {HTMLElement} page */
export function displayOf(page) {
  const board = findAll(page, ".go-board").find((each) => each.clientWidth);
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  return board && { width: board.clientWidth, row: find(page, ".go-play")?.clientWidth, lab: 0, ratio: devicePixelRatio, still };
}

/** @type {(event: MouseEvent, board: HTMLElement) => number} */
function invitingAt({ clientX, clientY }, board) {
  const box = board.getBoundingClientRect();
  const [x, y] = [(clientX - box.left) / box.width, (clientY - box.top) / box.height];
  /** @type {number[][]} */
  const boxes = JSON.parse(`${board.dataset.inviting}`);
  return boxes.findLastIndex(([left, top, right, bottom]) => left <= x && x < right && top <= y && y < bottom);
}

/**
 * Call it before the page is replaced, and what it gives afterwards.
 * @type {(page: HTMLElement) => (pressBoard: (index: number) => void) => void}
 */
export function rememberEarly(page) {
  const { early } = window.gardenOdds;
  const board = early instanceof MouseEvent && closest(early.target, ".go-board");
  const spot = board ? invitingAt(early, board) : -1;
  const pressed = early && !board && closest(early.target, "button, form");
  const fields = /** @type {HTMLInputElement[]} */ (findAll(page, "input:not([type=range]), textarea"));
  const filled = fields.filter((box) => box.value !== box.defaultValue || box.checked !== box.defaultChecked);
  const focused = closest(document.activeElement, "#page :is(input, textarea, button)");
  /** @type {(old: HTMLElement) => HTMLElement | null} */
  const live = (old) => find(page, placeOf(old));
  return (pressBoard) => {
    window.gardenOdds.early = undefined;
    window.gardenOdds.forgetTyping();
    for (const old of filled) {
      const box = live(old);
      if (!(box instanceof HTMLInputElement || box instanceof HTMLTextAreaElement) || box.readOnly || box.disabled) continue;
      // Words that were kept from before stay, above the new ones.
      if (old.checked) Object.assign(box, { checked: true });
      else box.value = [box.value, old.value].filter(Boolean).join(box.localName === "textarea" ? "\n" : " ");
      box.dispatchEvent(new Event("input", { bubbles: true }));
    }
    if (focused) live(focused)?.focus({ preventScroll: true });
    const control = pressed && live(pressed);
    if (control instanceof HTMLFormElement) control.requestSubmit();
    else if (control) control.click();
    else if (spot >= 0) pressBoard(spot);
  };
}
