// The scorer's browser side. As at the table, Python sends HTML and this sends back commands.

import { closest, fieldOf, find, findAll } from "./dom.js";
import { upload } from "./files.js";
import { morph } from "./morph.js";
import { withOutbox } from "./outbox.js";
import { guardTaps } from "./taps.js";

const SKELETON = `
  <div class="go-bar" data-region="bar"></div>
  <div class="go-scoring">
    <div data-region="notice" role="alert"></div><div data-region="players"></div><div data-region="result"></div>
  </div>
  <dialog class="go-dialog" data-region="dialog" aria-label="Garden Odds"></dialog>`;

/** @type {(region: HTMLElement, html: string) => void} */
function show(region, html) {
  const isDialog = region instanceof HTMLDialogElement;
  if (isDialog && !html) region.close();
  morph(region, html);
  if (isDialog && html && !region.open && region.isConnected) region.showModal();
}

export default withOutbox(({ model, el: page }, { send, followTyping, resend }) => {
  guardTaps();
  page.classList.add("go-table", "go-theme", "go-scorer");
  page.dataset.lmSuppressShortcuts = "true";
  page.innerHTML = SKELETON;
  for (const region of findAll(page, "[data-region]")) {
    const update = () => show(region, model.get(`${region.dataset.region}`));
    model.on(`change:${region.dataset.region}`, update);
    update();
  }
  /** @type {HTMLElement | null} */
  let opener = null;
  page.addEventListener("click", ({ target }) => {
    const button = closest(target, "button[data-do]");
    if (button?.dataset.do === "target") opener = button.closest(".go-entry");
    if (target instanceof HTMLDialogElement) send("dialog");
    else if (button?.dataset.do === "pick_file") find(page, "[type=file]")?.click();
    else if (button?.dataset.do) send(button.dataset.do, button.dataset.value);
  });
  followTyping(page);
  page.addEventListener("change", (event) => upload(fieldOf(event), send));
  page.addEventListener("cancel", ({ target }) => target instanceof HTMLDialogElement && send("dialog"), true);
  // The button that opened the picker has often been redrawn by the time that it closes.
  const refocus = () => page.contains(document.activeElement) || find(opener ?? page, ".go-slot")?.focus({ preventScroll: true });
  page.addEventListener("close", () => setTimeout(refocus), true);
  resend();
});
