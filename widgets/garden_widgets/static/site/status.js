// The line that says how far Python has got.

import { find } from "../dom.js";

/** @type {(words: string, isReady: boolean) => void} */
export function showStatus(words, isReady) {
  const status = find(document, "#status:not([data-state=failed])");
  const [bar, line] = [status?.querySelector("progress"), status?.querySelector("p")];
  if (!status || !bar || !line) return;
  if (words) status.dataset.state = "starting";
  else delete status.dataset.state;
  if (line.textContent !== words) line.textContent = words;
  if (isReady) bar.removeAttribute("value");
}
