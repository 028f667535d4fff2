// Changes a region in place. Replacing its HTML would drop the focus, a half-made click,
// a slider in mid-drag and whatever has been typed into a form.

import { Idiomorph } from "./vendor/idiomorph.js";

// The user's to change. A field that Python wants filled afresh gets a new `data-key`.
const USERS_OWN = ["value", "checked", "selected", "open"];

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
    const names = ["data-key", "data-do", "data-value"].map((name) => element.getAttribute(name));
    const owner = element.parentElement?.closest("[data-key]")?.id ?? prefixes.get(region);
    const id = `${owner}-${encodeURIComponent(names.join())}`;
    seen.set(id, (seen.get(id) ?? 0) + 1);
    element.id = `${id}-${seen.get(id)}`;
  }
}

/** @type {(name: string, element: Element) => boolean} */
function mayUpdate(name, element) {
  if (element.matches("input[type=range]")) return !element.matches(":active");
  const untouched = element instanceof HTMLInputElement && element.value === element.defaultValue && !element.matches(":focus");
  if (name === "value" && untouched) return true;
  return !USERS_OWN.includes(name) || !element.matches("input:not([type=hidden]), textarea, details, select:not([data-do]) option");
}

/** @type {(region: Element, html: string) => void} */
export function morph(region, html) {
  const contents = document.createElement("div");
  contents.innerHTML = html;
  giveIds(region, contents);
  Idiomorph.morph(region, [...contents.childNodes], {
    morphStyle: "innerHTML",
    restoreFocus: false,
    callbacks: {
      beforeNodeMorphed: (live, wanted) => !live.isEqualNode(wanted),
      beforeAttributeUpdated: mayUpdate,
    },
  });
}
