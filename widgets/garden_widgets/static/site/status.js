// The line that says how far Python has got.

import { find } from "../dom.js";

/** @type {(words: string, progress?: number) => void} */
export function showStatus(words, progress) {
  const status = find(document, "#status:not([data-state=failed])");
  const [bar, line] = [status?.querySelector("progress"), status?.querySelector("p")];
  if (!status || !bar || !line) return;
  if (words) status.dataset.state = "starting";
  else delete status.dataset.state;
  if (line.textContent !== words) line.textContent = words;
  if (progress === undefined) bar.removeAttribute("value");
  else bar.value = progress;
}
