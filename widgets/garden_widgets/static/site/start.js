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
    if (!pressed || document.documentElement.hasAttribute("data-returning")) return;
    // A press on the board may be on nothing, so any later press takes its place.
    var before = page.querySelector(".go-pressed");
    if (before && !before.matches(".go-board")) return;
    if (before) before.classList.remove("go-pressed");
    gardenOdds.early = event;
    // What is sent must be what the form held when it was pressed.
    if (event.type === "submit") pressed.setAttribute("inert", "");
    (pressed.querySelector("[type=submit]") || pressed).classList.add("go-pressed");
  }

  /**
   * If storage is blocked, Python says so once it has started.
   * @type {(use: (key: string) => void) => () => void}
   */
  function withStorage(use) {
    return function () {
      try {
        use("garden-odds page " + location.pathname);
      } catch (error) {
        void error;
      }
    };
  }

  function boxes() {
    return /** @type {HTMLInputElement[]} */ (Array.from(document.querySelectorAll("#page:not([data-live]) textarea")));
  }

  // Someone who has worked here, or has a link with a set-up, will not get the page that is pictured.
  var begin = withStorage(function (key) {
    var returning = document.documentElement.toggleAttribute("data-returning", /[?&]with=/.test(location.search) || /^#(\d|today$)/.test(location.hash) || document.body.hasAttribute("data-scorm") || Boolean(localStorage.getItem(key)));
    document.querySelectorAll("#page:not([data-live]) :is(button, input, select, textarea)").forEach(function (control) {
      control.toggleAttribute("inert", returning);
    });
    var typed = JSON.parse(sessionStorage.getItem(key) || "[]");
    boxes().forEach(function (box, at) {
      box.value = typed[at] || box.value;
    });
  });
  var noteWork = withStorage(function (key) {
    localStorage.setItem(key, "1");
  });
  var keepTyping = withStorage(function (key) {
    var typed = boxes().map(function (box) {
      return box.value;
    });
    if (typed.length) sessionStorage.setItem(key, JSON.stringify(typed));
  });
  var forgetTyping = withStorage(function (key) {
    sessionStorage.removeItem(key);
  });

  /** @type {Start} */
  var gardenOdds = (window.gardenOdds = { root: root, fail: fail, begin: begin, noteWork: noteWork, forgetTyping: forgetTyping });
  begin();
  addEventListener("input", keepTyping, true);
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
