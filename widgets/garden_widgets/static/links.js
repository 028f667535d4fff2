// Links that hold a game: copying one, and opening the one that the page was reached by.

import { closest, find, findAll, isWholePage } from "./dom.js";

/** @param {HTMLElement} sheet */
export function copyLinks(sheet) {
  sheet.addEventListener("click", async ({ target }) => {
    const button = closest(target, ".go-copy");
    const row = button?.parentElement;
    if (!button || !row) return;
    const box = /** @type {HTMLInputElement} */ (find(row, "input"));
    Object.assign(box, { hidden: false, value: row.querySelector("a")?.href ?? box.value });
    box.select();
    // A class's server is on plain HTTP, where there is no navigator.clipboard.
    const copied = await navigator.clipboard?.writeText(box.value).then(() => true, () => false);
    button.textContent = copied || document.execCommand("copy") ? "✓ Copied" : "Copy it from the box";
  });
}

/** @type {(send: import("./dom.js").Send, signal: AbortSignal) => void} */
export function openLinks(send, signal) {
  const open = () => {
    if (!/^#(\d|today$|[\w.~-]{60})/.test(location.hash) || !isWholePage() || findAll(document, ".go-lesson").length) return;
    send("open_link", location.hash.slice(1));
    // A reload then brings back the game as it stands, and not as it was sent.
    history.replaceState(history.state, "", location.pathname + location.search);
  };
  addEventListener("hashchange", open, { signal });
  open();
}
