// Changes a region in place. Replacing its HTML would drop the focus, a half-made click,
// a slider in mid-drag and whatever has been typed into a form.

import { errorIn, revealError } from "./folds.js";
import { Idiomorph } from "./vendor/idiomorph.js";

/** @type {WeakMap<Element, string>} */
const prefixes = new WeakMap();

/**
 * Idiomorph tells one element from another by its id.
 * @param {Element} region
 * @param {Element} contents
 */
function giveIds(region, contents) {
  if (!prefixes.has(region)) prefixes.set(region, `go${Math.random().toString(36).slice(2, 8)}`);
  const seen = new Map();
  for (const element of contents.querySelectorAll(":is([data-key], [data-do], [data-key] :is(input, textarea, select)):not([id])")) {
    const names = ["data-key", "data-do", "data-value", "data-seat", "name"].map((name) => element.getAttribute(name));
    const owner = element.parentElement?.closest("[data-key]")?.id ?? prefixes.get(region);
    const id = `${owner}-${encodeURIComponent(names.join())}`;
    seen.set(id, (seen.get(id) ?? 0) + 1);
    element.id = `${id}-${seen.get(id)}`;
  }
}

// Idiomorph would overwrite what the user has done to these. Python refills one with a new `data-key`.
/** @type {Record<string, string>} */
const USERS_OWN = { value: "input, textarea", checked: "input", selected: "option", open: "details" };

/**
 * Whether it needs patching. A field gets its new defaults, which show unless the user has changed it.
 * @type {(live: Node, wanted: Node) => boolean}
 */
function prepare(live, wanted) {
  if (live.isEqualNode(wanted)) return false;
  // Unlike a new key, this keeps the focus where it is.
  if (live instanceof HTMLElement && wanted instanceof HTMLElement && live.dataset.refill !== wanted.dataset.refill) {
    for (const form of live.querySelectorAll("form")) form.reset();
  }
  if (live instanceof HTMLOptionElement && wanted instanceof HTMLOptionElement) live.defaultSelected = wanted.defaultSelected;
  if (live instanceof HTMLInputElement && wanted instanceof HTMLInputElement) {
    // A box that has sent its value takes Python's next one.
    if (live.defaultValue !== wanted.defaultValue && live.matches("[data-submits] input")) live.value = wanted.defaultValue;
    if (live.defaultValue !== wanted.defaultValue) live.defaultValue = wanted.defaultValue;
    live.defaultChecked = wanted.defaultChecked;
  }
  return true;
}

// A slider or a menu that sends a command shows what Python says, except in mid-drag.
/** @param {Node} live */
function showChosen(live) {
  if (live instanceof HTMLInputElement && live.matches("[type=range]:not(:active)")) live.value = live.defaultValue;
  if (live instanceof HTMLSelectElement && live.matches("[data-do], [data-submits] select")) live.selectedIndex = Math.max([...live.options].findIndex((option) => option.defaultSelected), 0);
}

/** @type {(region: Element, html: string) => void} */
export function morph(region, html) {
  const contents = document.createElement("div");
  contents.innerHTML = html;
  giveIds(region, contents);
  for (const time of contents.querySelectorAll("time")) time.textContent = new Date(time.dateTime).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const errorBefore = errorIn(region);
  Idiomorph.morph(region, [...contents.childNodes], {
    morphStyle: "innerHTML",
    restoreFocus: false,
    callbacks: {
      beforeNodeMorphed: prepare,
      beforeAttributeUpdated: (name, element) => !(name in USERS_OWN && element.matches(USERS_OWN[name])),
      afterNodeMorphed: showChosen,
    },
  });
  revealError(region, errorBefore);
}
