// A lesson's browser side. Python sends HTML; this sends back commands, and keeps the work.

let focused;

function showSheet(sheet, html) {
  const hadFocus = sheet.contains(document.activeElement);
  morph(sheet, html);
  const target = sheet.querySelector("[data-focus]");
  const stamp = target?.dataset.focus;
  if (target && stamp !== focused && sheet.isConnected) {
    focused = stamp;
    const box = target.matches("h3") && target.closest("section").querySelector(".go-entry-box input:read-write");
    (box && !matchMedia("(hover: none)").matches ? box : target).focus();
    if (target.matches(".go-step-title")) scrollTo(0, 0);
  } else if (hadFocus && !sheet.contains(document.activeElement)) {
    sheet.focus({ preventScroll: true });
  }
}

function keepWork(model, send, signal) {
  // Under JupyterHub, everyone who uses this browser shares its storage.
  const user = location.pathname.match(/\/user\/[^/]+/)?.[0] ?? "";
  const key = model.get("storage_key") + user;
  try {
    send("restore", { text: localStorage.getItem(key) });
  } catch {
    return send("restore", { blocked: true });
  }
  model.on("change:work", () => {
    try {
      if (model.get("work")) localStorage.setItem(key, model.get("work"));
    } catch {
      send("restore", { blocked: true, newer: true });
    }
  });
  // Another tab has the same lesson. Without this, the next answer here would wipe out its answers.
  let newer;
  const catchUp = () => {
    if (newer && newer !== model.get("work")) send("restore", { text: newer, newer: true });
    newer = null;
  };
  addEventListener("storage", (event) => event.key === key && (newer = event.newValue), { signal });
  for (const type of ["focus", "pointerdown"]) addEventListener(type, catchUp, { signal, capture: true });
}

function listen(sheet, send) {
  sheet.addEventListener("click", (event) => {
    const button = event.target.closest("button[data-do]");
    if (!button) return;
    if (button.dataset.do === "pick_file") button.closest("section").querySelector("[type=file]").click();
    else send(button.dataset.do, button.dataset.value);
  });
  sheet.addEventListener("submit", (event) => {
    event.preventDefault();
    send(event.target.dataset.do, Object.fromEntries(new FormData(event.target)));
  });
  // JupyterLab would swallow it.
  sheet.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || !event.target.matches("form input")) return;
    event.preventDefault();
    event.stopPropagation();
    event.target.form.requestSubmit();
  });
  sheet.addEventListener("input", ({ target: box }) => {
    if (box.dataset.types) send(box.dataset.types, { name: box.dataset.name, text: box.value });
  });
  sheet.addEventListener("change", ({ target }) => upload(target, send));
}

export default {
  initialize({ model }) {
    model.on("msg:custom", (message) => message.download && download(message));
  },

  render({ model, el: sheet }) {
    const stopped = new AbortController();
    const send = (name, value, buffers) => model.send({ do: name, value }, undefined, buffers);
    sheet.classList.add("go-table", "go-theme", "go-part");
    sheet.tabIndex = -1;
    sheet.dataset.lmSuppressShortcuts = "true";
    model.on("change:html", () => showSheet(sheet, model.get("html")));
    showSheet(sheet, model.get("html"));
    // A sheet that has only just been made is not yet on the page.
    setTimeout(() => showSheet(sheet, model.get("html")), 50);
    listen(sheet, send);
    if (model.get("storage_key")) {
      // Until the earlier work is back, what is on show may be the wrong step.
      sheet.ariaBusy = "true";
      model.on("msg:custom", (message) => message.ready && (sheet.ariaBusy = null));
      keepWork(model, send, stopped.signal);
    }
    return () => stopped.abort();
  },
};
