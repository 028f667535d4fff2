// The table's browser side. It knows no rules: Python sends HTML, and this sends back commands.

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

const LEAVING = "edit_board learn stop_learning learn_at experiment review leave retry back_to_review".split(" ");
const LONGEST_TEXT = 1_000_000;

// Any sooner, and the browser would still be putting that frame on the screen.
const afterFrame = (then) => requestAnimationFrame(() => setTimeout(then, 16));

function followRegions(page, model) {
  const regions = [...page.querySelectorAll("[data-region]")];
  const shown = new Map();
  let due;
  const show = (region) => {
    const html = model.get(region.dataset.region);
    if (html !== shown.get(region)) showRegion(page, region, html);
    shown.set(region, html);
  };
  const showChanged = () => {
    due = false;
    // Dropping the focused button forces a layout, which is cheap only before the others have changed.
    const focused = (region) => region.matches(":focus-within:not(dialog)");
    for (const region of [...regions].sort((a, b) => focused(b) - focused(a))) {
      // The chart is the dearest part, and can follow a frame later if it keeps its place.
      if (region.matches(".go-race:not(:empty)") && model.get(region.dataset.region)) afterFrame(() => show(region));
      else show(region);
    }
  };
  const showSoon = () => due || ((due = true), queueMicrotask(showChanged));
  for (const region of regions) {
    model.on(`change:${region.dataset.region}`, showSoon);
    show(region);
  }
}

function showRegion(page, region, html) {
  const focused = document.activeElement;
  const hadFocus = region.contains(focused);
  if (region.localName === "dialog") return showDialog(page, region, html);
  const before = stepIn(region);
  const entering = region.matches(".go-lab") && !html !== !region.firstChild;
  morph(region, html);
  if (entering && page.contains(focused)) page.querySelector(".go-bar").scrollIntoView({ block: "nearest" });
  followStep(page, before, stepIn(region));
  // Focusing forces a layout, which is wasted until the other regions have changed too.
  if (hadFocus && (!focused.isConnected || focused === region)) queueMicrotask(() => focusActions(page));
}

function showDialog(page, dialog, html) {
  const focused = document.activeElement;
  const submitted = dialog.querySelector("form")?.contains(focused);
  if (!html) dialog.close();
  morph(dialog, html);
  dialog.ariaLabel = dialog.querySelector("h2")?.textContent ?? "Garden Odds";
  if (html && !dialog.open && dialog.isConnected) dialog.showModal();
  else if (html && !focused.isConnected) dialog.querySelector("button").focus();
  else if (!html && submitted) focusActions(page);
}

function focusActions(page) {
  (page.querySelector(".go-primary") ?? page.querySelector(".go-play")).focus({ preventScroll: true });
}

function listenToControls(page, send, signal) {
  const on = (type, listener, capture) => page.addEventListener(type, listener, { signal, capture });
  const keepDraft = () => page.querySelector("textarea") && send("draft", page.querySelector("textarea").value.slice(0, LONGEST_TEXT));
  on("click", (event) => {
    if (event.target.closest("[data-do=dialog]")) keepDraft();
    if (event.target.localName === "dialog" && !event.target.querySelector("form")) send("dialog");
    const button = event.target.closest("button[data-do], g[data-do]");
    if (!button) return;
    // These buttons are about to go, and what replaces them takes the focus from the play area.
    if (LEAVING.includes(button.dataset.do)) page.querySelector(".go-play").focus({ preventScroll: true });
    if (button.matches(".go-point")) page.closest(".go-grid").querySelector("canvas").scrollIntoView({ block: "nearest" });
    if (button.dataset.do === "pick_file") page.querySelector("[type=file]").click();
    else send(button.dataset.do, button.dataset.value);
  });
  on("input", ({ target }) => ["range", "search"].includes(target.type) && send(target.dataset.do, target.value));
  on("submit", (event) => {
    event.preventDefault();
    // A very large message would be dropped in silence. One more character than is allowed is refused.
    const fields = [...new FormData(event.target)].map(([name, text]) => [name, text.slice(0, LONGEST_TEXT + 1)]);
    send(event.target.dataset.do ?? "submit", Object.fromEntries(fields));
  });
  on("cancel", ({ target }) => target.localName === "dialog" && keepDraft(), true);
  on("cancel", ({ target }) => target.localName === "dialog" && send("dialog"), true);
  // The browser gives the focus back to whatever opened the dialog, which may be gone.
  const lost = () => !page.contains(document.activeElement) || document.activeElement.closest("dialog");
  on("close", ({ target }) => !target.open && lost() && focusActions(page), true);
  on("change", ({ target }) => {
    if (target.matches("select[data-do]")) send(target.dataset.do, target.value);
    else if (target.matches("[data-do=seed] input")) target.form.requestSubmit();
    else upload(target, send);
  });
}

function listenToKeys(table, signal) {
  // Keeps JupyterLab's own single-key shortcuts away from the table.
  table.dataset.lmSuppressShortcuts = "true";
  const listener = (event) => {
    const alone = document.body.dataset.voila && document.querySelector(".go-table:has(canvas)") === table;
    const mine = table.contains(event.target) || (alone && event.target === document.body);
    if (!mine || event.ctrlKey || event.metaKey || event.altKey) return;
    const sliding = event.target.type === "range" && event.key.startsWith("Arrow");
    if (sliding || event.target.closest("dialog, select, form")) return;
    const key = event.key.length === 1 ? event.key.toUpperCase() : event.key;
    const button = table.querySelector(`[aria-keyshortcuts="${CSS.escape(key)}"]`);
    if (!button) return;
    event.preventDefault();
    if (event.target === document.body) focusActions(table);
    if (!event.repeat || key.startsWith("Arrow")) button.click();
  };
  document.addEventListener("keydown", listener, { signal });
}

// ipycanvas would trap Tab, the wheel and swipes, and report every move of the mouse. With
// touches left to the browser, a swipe scrolls the page and a tap arrives as a click.
function tameCanvas(table, canvas, signal) {
  canvas.removeAttribute("tabindex");
  canvas.role = "img";
  const stop = (event) => event.target === canvas && event.stopPropagation();
  const options = { signal, capture: true, passive: true };
  const types = "wheel mousedown mousemove mouseup mouseout touchstart touchmove touchend touchcancel";
  for (const type of types.split(" ")) table.addEventListener(type, stop, options);
  let byFinger = false;
  canvas.addEventListener("pointerdown", (event) => (byFinger = event.pointerType === "touch"), { signal });
  canvas.addEventListener("click", () => byFinger || focusActions(table), { signal });
}

function reportDisplay(canvas, row, lab, send, signal) {
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  let reported, timer;
  const report = () => {
    const ratio = devicePixelRatio * (canvas.currentCSSZoom ?? 1);
    const display = { width: canvas.clientWidth, row: row.clientWidth, lab: lab.clientWidth, ratio, still: calm.matches };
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

async function attachedCanvas(page, signal) {
  while (!signal.aborted) {
    const canvas = page.closest(".go-grid")?.querySelector("canvas");
    if (canvas?.isConnected && page.closest(".go-table")) return canvas;
    await new Promise((resume) => setTimeout(resume, 30));
  }
}

export default {
  initialize({ model }) {
    model.on("msg:custom", (message) => message.download && download(message));
  },

  render({ model, el: page }) {
    const stopped = new AbortController();
    const { signal } = stopped;
    const follow = (name, show) => {
      model.on(`change:${name}`, () => show(model.get(name)));
      show(model.get(name));
    };
    page.classList.add("go-page");
    page.innerHTML = SKELETON;
    const send = (name, value, buffers) => model.send({ do: name, value }, undefined, buffers);
    followRegions(page, model);
    follow("speech", (words) => (page.querySelector(":scope > [role=status]").textContent = words));
    listenToControls(page, send, signal);
    attachedCanvas(page, signal).then((canvas) => {
      if (!canvas) return;
      const table = page.closest(".go-table");
      follow("position", (words) => (canvas.ariaLabel = words));
      showRegion(page, page.querySelector("dialog"), model.get("dialog"));
      tameCanvas(table, canvas, signal);
      const pointedAt = followPointer(canvas, model, send, signal);
      // As shares of the board. Its pixels may be changing, and Python would misread them.
      const sendClick = (event) => {
        if (event.target !== canvas || event.button !== 0) return;
        const box = canvas.getBoundingClientRect();
        const exact = `${(event.clientX - box.left) / box.width} ${(event.clientY - box.top) / box.height}`;
        send("board", pointedAt(event) ?? exact);
      };
      table.addEventListener("mousedown", sendClick, { signal, capture: true });
      previewButtons(page, model, send, signal);
      table.addEventListener("pointerdown", () => send("press"), { signal });
      listenToKeys(table, signal);
      reportDisplay(canvas, page.querySelector(".go-play"), page.querySelector(".go-lab"), send, signal);
    });
    return () => stopped.abort();
  },
};
