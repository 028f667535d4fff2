// Outside a class, each lesson notes in the browser how far it has got, for the home page to show.

import { find, findAll, storageKey } from "./dom.js";

/** @typedef {Record<string, [number, number]>} Progress So many done out of so many, by address. */

const FORMAT = 1;

function key() {
  const home = /** @type {HTMLAnchorElement} */ (find(document, ".go-brand"));
  return storageKey(`garden-odds progress ${home.pathname}`);
}

/** @type {() => Progress} */
function kept() {
  try {
    return JSON.parse(localStorage.getItem(key()) ?? "{}").pages ?? {};
  } catch {
    return {};
  }
}

/** @param {HTMLElement} sheet */
export function noteProgress(sheet) {
  const given = find(sheet, "[data-progress]")?.dataset.progress;
  if (!given) return;
  const [address, ...counts] = JSON.parse(given);
  try {
    localStorage.setItem(key(), JSON.stringify({ format: FORMAT, pages: { ...kept(), [address]: counts } }));
  } catch {
    // The lesson itself says that storage is blocked.
  }
}

/** @param {Progress} [known] */
export function showProgress(known) {
  for (const card of findAll(document, "#lessons [data-address]")) {
    const [done, all] = (known ?? kept())[`${card.dataset.address}`] ?? [];
    if (done === undefined) continue;
    const line = Object.assign(document.createElement("small"), { className: "progress" });
    line.append(Object.assign(document.createElement("progress"), { max: all, value: done, ariaHidden: "true" }), `${done} of ${all} ${card.dataset.counts}`);
    card.append(line);
    if (done === all) Object.assign(find(card, "b") ?? {}, { textContent: "✓", className: "done" });
  }
}
