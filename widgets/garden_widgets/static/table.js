// The table's browser side. It knows no rules: Python sends HTML, and this sends back commands.

import { afterFrame, closest, fieldOf, find, findAll, isWholePage, sender } from "./dom.js";
import { upload } from "./files.js";
import { copyLinks, openLinks } from "./links.js";
import { morph } from "./morph.js";
import { LONGEST_TEXT, withOutbox } from "./outbox.js";
import { followPointer, previewButtons } from "./pointer.js";
import { followStep, stepIn } from "./spotlight.js";
import { guardTaps } from "./taps.js";

/** @import { Model, Send } from './dom.js' */

const SKELETON = `
  <div class="go-bar" data-region="bar"></div>
  <div class="go-play" data-region="play" tabindex="-1" role="group" aria-label="Actions"></div>
  <div class="go-beside" data-region="beside"></div>
  <div class="go-time" data-region="time"></div>
  <div class="go-race" data-region="race"></div>
  <div class="go-under" data-region="under"></div>
  <div class="go-side">
    <div data-region="story"></div><div data-region="chances"></div><div data-region="extras"></div>
  </div>
  <div class="go-lab" data-region="lab"></div>
  <dialog class="go-dialog" data-region="dialog" aria-label="Garden Odds"></dialog>
  <p class="go-unseen" role="status" aria-live="polite" aria-atomic="true"></p>`;

/** @type {(page: HTMLElement, model: Model) => void} */
function followRegions(page, model) {
  const regions = findAll(page, "[data-region]");
  const shown = new Map();
  let due = false;
  /** @type {(region: HTMLElement) => string} */
  const wanted = (region) => model.get(`${region.dataset.region}`);
  /** @param {HTMLElement} region */
  const show = (region) => {
    if (wanted(region) !== shown.get(region)) showRegion(page, region, wanted(region));
    shown.set(region, wanted(region));
  };
  const showChanged = () => {
    due = false;
    // Dropping the focused button forces a layout, which is cheap only before the others have changed.
    const focused = regions.filter((region) => region.matches(":focus-within:not(dialog)"));
    for (const region of new Set([...focused, ...regions])) {
      // The chart is the dearest part, and can follow a frame later if it keeps its place.
      if (region.matches(".go-race:not(:empty)") && wanted(region)) afterFrame(() => show(region));
      else show(region);
    }
  };
  for (const region of regions) {
    model.on(`change:${region.dataset.region}`, () => due || ((due = true), queueMicrotask(showChanged)));
    show(region);
  }
}

/** @type {(page: HTMLElement, region: HTMLElement, html: string) => void} */
function showRegion(page, region, html) {
  if (region instanceof HTMLDialogElement) return showDialog(page, region, html);
  const focused = document.activeElement;
  const hadFocus = region.contains(focused);
  const before = stepIn(region);
  const entering = region.matches(".go-lab") && !html !== !region.firstChild;
  morph(region, html);
  if (entering && page.contains(focused)) find(page, ".go-bar")?.scrollIntoView({ block: "nearest" });
  followStep(page, before, stepIn(region));
  // Focusing forces a layout, which is wasted until the other regions have changed too.
  if (hadFocus && (focused !== document.activeElement || focused === region)) queueMicrotask(() => (find(region, ".go-builder") ? region.focus({ preventScroll: true }) : focusActions(page)));
}

/** @type {(page: HTMLElement, dialog: HTMLDialogElement, html: string) => void} */
function showDialog(page, dialog, html) {
  const focused = document.activeElement;
  const submitted = find(dialog, "form")?.contains(focused);
  if (!html) dialog.close();
  morph(dialog, html);
  dialog.ariaLabel = find(dialog, "h2")?.textContent ?? "Garden Odds";
  if (html && !dialog.open && dialog.isConnected) dialog.showModal();
  else if (html && focused !== document.activeElement) find(dialog, "button")?.focus();
  else if (!html && submitted) focusActions(page);
  if (focused?.matches(".go-deck *")) find(dialog, "[data-value^=target][aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
}

/** @param {HTMLElement} page */
function focusActions(page) {
  (find(page, ".go-primary") ?? find(page, ".go-play"))?.focus({ preventScroll: true });
}

/** @type {(page: HTMLElement, send: Send, signal: AbortSignal) => void} */
function listenToControls(page, send, signal) {
  /** @type {(type: string, listener: (event: Event) => void, capture?: boolean) => void} */
  const on = (type, listener, capture) => page.addEventListener(type, listener, { signal, capture });
  on("click", ({ target }) => {
    if (target instanceof HTMLDialogElement && !find(target, "form")) send("dialog");
    const button = closest(target, "button[data-do], g[data-do]");
    if (!button?.dataset.do) return;
    if (button.matches("[data-replaces-page]")) find(page, ".go-play")?.focus({ preventScroll: true });
    if (button.matches(".go-point")) page.closest(".go-grid")?.querySelector("canvas")?.scrollIntoView({ block: "nearest" });
    if (button.dataset.do === "puzzle") find(page, ".go-bar")?.scrollIntoView({ block: "nearest" });
    if (button.dataset.do === "pick_file") find(page, "[type=file]")?.click();
    else send(button.dataset.do, button.dataset.value);
  });
  on("input", (event) => {
    const { type, dataset, value } = fieldOf(event);
    if (dataset.do && ["range", "search"].includes(type)) send(dataset.do, value);
  });
  on("submit", (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    // One more character than is allowed is refused.
    const fields = [...new FormData(form)].map(([name, text]) => [name, text.slice(0, LONGEST_TEXT + 1)]);
    send(form.dataset.do ?? "submit", Object.fromEntries(fields));
  });
  // With two boxes and no button, a form would ignore Enter.
  on("keydown", (event) => {
    const field = fieldOf(event);
    if (/** @type {KeyboardEvent} */ (event).key !== "Enter" || !field.matches("[data-submits] input")) return;
    event.preventDefault();
    field.form?.requestSubmit();
  });
  on("cancel", ({ target }) => target instanceof HTMLDialogElement && send("dialog"), true);
  // The browser gives the focus back to whatever opened the dialog, which may be gone.
  const lost = () => !page.contains(document.activeElement) || closest(document.activeElement, "dialog");
  on("close", ({ target }) => !closest(target, "dialog[open]") && lost() && focusActions(page), true);
  on("change", (event) => {
    const field = fieldOf(event);
    if (field.matches("select[data-do]")) send(`${field.dataset.do}`, field.value);
    else if (field.matches("[data-submits] :is(input, select)")) field.form?.requestSubmit();
    else upload(field, send);
  });
}

/** @type {(table: HTMLElement, signal: AbortSignal) => void} */
function listenToKeys(table, signal) {
  // Keeps JupyterLab's own single-key shortcuts away from the table.
  table.dataset.lmSuppressShortcuts = "true";
  /** @param {KeyboardEvent} event */
  const listener = (event) => {
    const target = fieldOf(event);
    const alone = isWholePage() && find(document, ".go-table:has(canvas)") === table;
    const mine = table.contains(target) || (alone && target.contains(table));
    if (!mine || event.ctrlKey || event.metaKey || event.altKey) return;
    const sliding = target.type === "range" && event.key.startsWith("Arrow");
    if (sliding || target.closest("dialog, select, form")) return;
    const key = event.key.length === 1 ? event.key.toUpperCase() : event.key;
    const button = find(table, `[aria-keyshortcuts="${CSS.escape(key)}"]`);
    if (!button) return;
    event.preventDefault();
    if (!table.contains(target)) focusActions(table);
    if (!event.repeat || key.startsWith("Arrow")) button.click();
  };
  document.addEventListener("keydown", listener, { signal });
}

// ipycanvas would trap Tab, the wheel and swipes, and report every move of the mouse. With
// touches left to the browser, a swipe scrolls the page and a tap arrives as a click.
/** @type {(table: HTMLElement, canvas: HTMLElement, signal: AbortSignal) => void} */
function tameCanvas(table, canvas, signal) {
  canvas.removeAttribute("tabindex");
  canvas.role = "img";
  const types = "wheel mousedown mousemove mouseup mouseout touchstart touchmove touchend touchcancel";
  for (const type of types.split(" ")) {
    table.addEventListener(type, (event) => event.target === canvas && event.stopPropagation(), { signal, capture: true, passive: true });
  }
  let byFinger = false;
  canvas.addEventListener("pointerdown", (event) => (byFinger = event.pointerType === "touch"), { signal });
  canvas.addEventListener("click", () => byFinger || focusActions(table), { signal });
}

/** @type {(page: HTMLElement, canvas: HTMLElement, send: Send, signal: AbortSignal) => void} */
function reportDisplay(page, canvas, send, signal) {
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  const [row, lab] = findAll(page, ".go-play, .go-lab");
  let [reported, timer] = ["", 0];
  const report = () => {
    const ratio = devicePixelRatio * (canvas.currentCSSZoom ?? 1);
    const display = { width: canvas.clientWidth, row: row.clientWidth, lab: lab.clientWidth, ratio, still: calm.matches, origin: location.origin };
    if (!display.width || JSON.stringify(display) === reported) return;
    reported = JSON.stringify(display);
    send("measure", display);
  };
  const reportSoon = () => {
    clearTimeout(timer);
    timer = setTimeout(report, reported ? 100 : 0);
  };
  const observer = new ResizeObserver(reportSoon);
  observer.observe(canvas);
  observer.observe(lab);
  addEventListener("resize", reportSoon, { signal });
  calm.addEventListener("change", report, { signal });
  signal.addEventListener("abort", () => observer.disconnect());
}

// The canvas is a widget of its own, which arrives in its own time.
/** @type {(page: HTMLElement, model: Model, send: Send, signal: AbortSignal) => void} */
function attachCanvas(page, model, send, signal) {
  const [canvas, table] = [page.closest(".go-grid")?.querySelector("canvas"), closest(page, ".go-table")];
  if (signal.aborted) return;
  if (!canvas?.isConnected || !table) return void setTimeout(() => attachCanvas(page, model, send, signal), 30);
  follow(model, "position", (words) => (canvas.ariaLabel = words));
  showRegion(page, findAll(page, "dialog")[0], model.get("dialog"));
  tameCanvas(table, canvas, signal);
  /** @type {Send} */
  const report = (...message) => {
    try {
      sender(model)(...message);
    } catch {
      // The connection has gone, as it does when the page is left. A report is not worth keeping.
    }
  };
  followPointer(canvas, model, send, signal);
  previewButtons(page, model, report, signal);
  follow(model, "address", showAddress);
  // Python then rests from simulating, and is ready for the click.
  page.addEventListener("pointerdown", ({ target }) => closest(target, "button") && report("press"), { signal });
  canvas.addEventListener("pointerdown", ({ pointerType }) => pointerType === "touch" && report("press"), { signal });
  listenToKeys(table, signal);
  reportDisplay(page, canvas, report, signal);
  openLinks(send, signal);
}

// Beside another table, a reload has to bring back the notebook that holds them both.
/** @param {string} address */
function showAddress(address) {
  const alone = findAll(document, ".go-grid").length === 1;
  const wanted = location.pathname.endsWith("/") ? `${address}/` : address;
  if (!address || !alone || wanted === location.pathname) return;
  history.replaceState(history.state, "", wanted);
  afterFrame(() => (document.title = `${find(document, ".go-bar h1")?.firstChild?.textContent?.trim()} · Garden Odds`));
}

/** @type {(model: Model, name: string, show: (words: string) => void) => void} */
function follow(model, name, show) {
  model.on(`change:${name}`, () => show(model.get(name)));
  show(model.get(name));
}

export default withOutbox(({ model, el: page }, { send, followTyping, resend }) => {
  const stopped = new AbortController();
  page.classList.add("go-page");
  page.innerHTML = SKELETON;
  guardTaps();
  followRegions(page, model);
  follow(model, "speech", (words) => (findAll(page, ":scope > [role=status]")[0].textContent = words));
  listenToControls(page, send, stopped.signal);
  copyLinks(page);
  followTyping(page);
  resend();
  attachCanvas(page, model, send, stopped.signal);
  return () => stopped.abort();
});
