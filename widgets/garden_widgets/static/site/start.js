// Inline in every page, before any module has loaded. It keeps to syntax that old browsers can read.

(function () {
  var root = new URL(document.documentElement.getAttribute("data-root") || "", location.href).href;

  /** @param {string} [words] */
  function fail(words) {
    var status = /** @type {HTMLElement} */ (document.getElementById("status"));
    var line = /** @type {HTMLElement} */ (status.lastChild);
    var link = document.createElement("a");
    if (status.getAttribute("data-state") === "failed") return;
    status.setAttribute("data-state", "failed");
    line.textContent = (words || "Garden Odds could not be downloaded. Check the connection.") + " ";
    link.href = location.href.split("#")[0];
    link.textContent = words && self !== top ? "Open it in a new tab" : "Try again";
    if (words && self !== top) link.target = "_blank";
    line.appendChild(link);
  }

  // The first press on the picture of a page is played once the page is alive.
  /** @param {Event} event */
  function remember(event) {
    var page = document.querySelector("#page:not([data-live])");
    var target = /** @type {Element} */ (event.target);
    if (!page || !page.contains(target)) return;
    if (event.type === "submit") event.preventDefault();
    var pressed = target.closest(event.type === "submit" ? "form" : "button[data-do], .go-board");
    if (!pressed || gardenOdds.early || document.documentElement.hasAttribute("data-returning")) return;
    gardenOdds.early = event;
    (pressed.querySelector("[type=submit]") || pressed).classList.add("go-pressed");
  }

  /** @param {string} address */
  function noteReturning(address) {
    try {
      document.documentElement.toggleAttribute("data-returning", Boolean(localStorage.getItem("garden-odds seen " + root + address)));
    } catch (error) {
      void error;
    }
  }

  /** @type {Start} */
  var gardenOdds = (window.gardenOdds = { root: root, fail: fail, noteReturning: noteReturning });
  noteReturning(document.body.getAttribute("data-address") || "");
  addEventListener("click", remember, true);
  addEventListener("submit", remember, true);

  var isModern = window.WebAssembly && "Tag" in WebAssembly && window.DecompressionStream && window.CSS && CSS.supports("selector(:has(a))");
  if (location.protocol === "file:") fail("This folder has to be opened through a web server, not as files. Put it on any static host.");
  else if (!isModern) fail("This browser is too old for Garden Odds. Update it, or use a recent Chrome, Edge, Firefox or Safari.");
  else {
    try {
      gardenOdds.worker = new Worker(root + document.documentElement.getAttribute("data-version") + "/worker/worker.js", { type: "module" });
      gardenOdds.worker.onerror = function () {
        fail();
      };
    } catch (error) {
      void error;
      fail("This page is not allowed to start Garden Odds.");
    }
  }
})();
