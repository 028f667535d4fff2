// A lesson's browser side. Python sends HTML; this sends back commands, and keeps the work.

import { keepWork } from "./browser-store.js";
import { closest, fieldOf, find, sender } from "./dom.js";
import { upload } from "./files.js";
import { arrange, followHands } from "./hands-on.js";
import { copyLinks } from "./links.js";
import { morph } from "./morph.js";
import { withOutbox } from "./outbox.js";
import { noteProgress } from "./progress.js";
import { readAloud } from "./speech.js";
import { guardTaps } from "./taps.js";

/** @type {string | undefined} */
let focused;

/** @type {(sheet: HTMLElement, html: string) => void} */
function showSheet(sheet, html) {
  const hadFocus = sheet.contains(document.activeElement);
  morph(sheet, html);
  arrange(sheet);
  if (sheet.isConnected) noteProgress(sheet);
  const target = find(sheet, "[data-focus]");
  const stamp = target?.dataset.focus;
  if (target && stamp !== focused && sheet.isConnected) {
    focused = stamp;
    const box = target.matches("h3") && find(target.closest("section") ?? sheet, ".go-entry-box input:read-write");
    (box && !matchMedia("(hover: none)").matches ? box : target).focus();
    if (target.matches(".go-step-title")) scrollTo(0, 0);
    if (target.matches(".go-testing")) target.scrollIntoView();
  } else if (hadFocus && !sheet.contains(document.activeElement)) {
    sheet.focus({ preventScroll: true });
  }
}

/** @type {(sheet: HTMLElement, sending: import("./outbox.js").Outbox) => void} */
function listen(sheet, { send, submit, followTyping }) {
  /** @type {(form: HTMLFormElement) => Record<string, unknown>} */
  const fieldsOf = (form) => Object.fromEntries(new FormData(form));
  sheet.addEventListener("click", (event) => {
    const trials = closest(event.target, "[data-trials]");
    const design = trials?.closest("section")?.querySelector("form");
    if (design) send("check", { ...fieldsOf(design), trials: trials?.dataset.trials });
    const button = closest(event.target, "button[data-do]");
    if (!button?.dataset.do) return;
    if (button.dataset.do === "pick_file") find(button.closest("section") ?? sheet, "[type=file]")?.click();
    else send(button.dataset.do, button.dataset.value);
  });
  sheet.addEventListener("submit", (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    submit(`${form.dataset.do}`, fieldsOf(form));
  });
  sheet.addEventListener("input", (event) => {
    const { form } = fieldOf(event);
    // The link on show was made from what the form held before.
    if (form?.matches("[data-do=make_homework]")) find(sheet, ".go-share")?.toggleAttribute("data-stale", true);
    if (form?.matches("[data-drafts]")) submit("draft_answer", fieldsOf(form));
  });
  followHands(sheet);
  copyLinks(sheet);
  // JupyterLab would swallow it.
  sheet.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || !fieldOf(event).matches("form input")) return;
    event.preventDefault();
    event.stopPropagation();
    const boxes = [...(fieldOf(event).closest(".go-fill-tree")?.querySelectorAll("input") ?? [])];
    const empty = fieldOf(event).value && boxes.find((box) => !box.value);
    if (empty) empty.focus();
    else fieldOf(event).form?.requestSubmit();
  });
  followTyping(sheet);
  sheet.addEventListener("change", (event) => upload(fieldOf(event), send));
}

export default withOutbox(({ model, el: sheet }, sending) => {
  const stopped = new AbortController();
  guardTaps();
  sheet.classList.add("go-table", "go-theme", "go-part");
  sheet.tabIndex = -1;
  sheet.dataset.lmSuppressShortcuts = "true";
  model.on("change:html", () => showSheet(sheet, model.get("html")));
  showSheet(sheet, model.get("html"));
  // A sheet that has only just been made is not yet on the page.
  setTimeout(() => showSheet(sheet, model.get("html")), 50);
  listen(sheet, sending);
  readAloud(sheet, stopped.signal);
  if (model.get("storage_key")) {
    // Until the earlier work is back, what is on show may be the wrong step.
    sheet.ariaBusy = "true";
    model.on("msg:custom", (message) => {
      if (message.ready && sheet.ariaBusy) sending.resend();
      if (message.ready) sheet.ariaBusy = null;
    });
    sending.waitFor(keepWork(model, sender(model), stopped.signal), stopped.signal);
  }
  if (model.get("resends")) sending.resend();
  return () => stopped.abort();
});
