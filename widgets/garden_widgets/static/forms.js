// For the plain pages: a double tap submits once, and too large an upload is refused unsent.

import { closest, fieldOf } from "./dom.js";

const DOUBLE_TAP = 1500;
let last = { button: /** @type {Element | null} */ (null), at: 0 };

addEventListener("submit", (event) => {
  if (event.submitter === last.button && performance.now() < last.at + DOUBLE_TAP) event.preventDefault();
  else last = { button: event.submitter, at: performance.now() };
});

// The second half of a double click may land on the page that the first half brought.
addEventListener("click", (event) => event.detail > 1 && closest(event.target, "form[method=post] button") && event.preventDefault());

addEventListener("change", (event) => {
  const field = fieldOf(event);
  if (!field.files) return;
  const bytes = [...field.files].reduce((total, file) => total + file.size, 0);
  const [mostBytes, mostFiles] = [field.dataset.mostBytes, field.dataset.mostFiles].map(Number);
  let problem = "";
  if (bytes > mostBytes) problem = `That is more than the limit of ${mostBytes / 1e6} MB. Choose only what Garden Odds made.`;
  if (field.files.length > mostFiles) problem = `That is more than the limit of ${mostFiles} files. Choose fewer at a time.`;
  field.setCustomValidity(problem);
  field.reportValidity();
});
