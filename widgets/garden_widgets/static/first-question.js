// The home page's question. One tap shows the odds at once, and the game then goes on from there.

import { closest, find } from "./dom.js";

const TIME_TO_READ = 1800;

/** @param {(url: URL, isStillWanted: () => boolean) => void} follow */
export function askFirstQuestion(follow) {
  /** @param {MouseEvent} event */
  const answer = (event) => {
    const link = closest(event.target, "#first-question a");
    const question = closest(link, "figure");
    if (!(link instanceof HTMLAnchorElement && question) || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (event.detail > 1) return;
    question.querySelector(".chosen")?.classList.remove("chosen");
    link.classList.add("chosen");
    const verdict = link.matches(".best") ? "Yes, that is the better move." : "The other move is a little better.";
    Object.assign(find(question, ".onward") ?? {}, { textContent: `${verdict} Playing on…` });
    const isStillWanted = () => link.isConnected && link.matches(".chosen");
    setTimeout(() => isStillWanted() && follow(new URL(link.href), isStillWanted), TIME_TO_READ);
  };
  addEventListener("click", answer, true);
  // The Back button may bring the page back just as it was left.
  addEventListener("pageshow", () => find(document, "#first-question .onward")?.replaceChildren());
}
