// A folded part of a form stays as the user left it, unless an error is about something in it.

import { find, findAll } from "./dom.js";

/** @param {Element} region */
export const errorIn = (region) => find(region, ".go-notice-error")?.textContent?.toLowerCase() ?? "";

/** @param {Element} region */
function unfold(region) {
  const error = errorIn(region);
  const named = findAll(region, "details[data-named-by]").filter((fold) => fold.dataset.namedBy?.split("|").some((name) => error.includes(name)));
  for (const fold of named) fold.setAttribute("open", "");
  named[0]?.scrollIntoView({ block: "center" });
}

/** @param {Event} event */
const unfoldAgain = ({ currentTarget }) => unfold(/** @type {Element} */ (currentTarget));

/** @type {(region: Element, errorBefore: string) => void} */
export function revealError(region, errorBefore) {
  if (errorIn(region) === errorBefore) return;
  unfold(region);
  // The same mistake, sent again, changes nothing on the page.
  region.addEventListener("submit", unfoldAgain);
}
