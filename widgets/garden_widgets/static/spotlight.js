// On a phone, a walkthrough's words and buttons stay in place and the board scrolls between them.

import { afterFrame, find, isWholePage } from "./dom.js";

/** @typedef {{ step?: string, lit?: string }} Place */

/** @type {(region: Element) => Place} */
export const stepIn = (region) => ({ ...find(region, "[data-step]")?.dataset });

/** @type {(page: HTMLElement, before: Place, now: Place) => void} */
export function followStep(page, before, { step, lit }) {
  if (!step || (step === before.step && lit === before.lit)) return;
  // A notebook is not scrolled just because a cell has been run.
  if (!before.step && !isWholePage()) return;
  afterFrame(() => {
    const words = find(page, "[data-region=story]");
    if (words && getComputedStyle(words).position === "sticky") return lit && showLit(page, words, lit);
    if (before.step && step !== before.step) words?.firstElementChild?.scrollIntoView({ block: "nearest" });
  });
}

/** @type {(page: HTMLElement, words: HTMLElement, lit: string) => void} */
function showLit(page, words, lit) {
  const canvas = page.closest(".go-grid")?.querySelector("canvas");
  if (!canvas) return;
  const [top, bottom] = lit.split(" ").map((widths) => Number(widths) * canvas.clientWidth);
  const below = (find(page, ".go-play")?.offsetHeight ?? 0) + bottom - canvas.clientHeight;
  canvas.style.scrollMarginBlock = `${words.offsetHeight - top}px ${below}px`;
  canvas.scrollIntoView({ block: "nearest" });
  canvas.style.scrollMarginBlock = "";
}
