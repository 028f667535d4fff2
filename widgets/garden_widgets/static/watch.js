// Keeps a page in touch with the server: says when its kernel is lost, and follows the teacher.
(() => {
  const facts = JSON.parse(document.currentScript.dataset.facts);
  const kernel = () => document.getElementById("jupyter-config-data")?.textContent.match(/"kernelId": "([\w-]+)"/)?.[1] ?? "";
  const xsrf = () => document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "";
  const make = (html) => Object.assign(document.createElement("template"), { innerHTML: html }).content.firstChild;
  const WORDS = {
    lost: ["This page has lost its connection", ""],
    down: ["The server is not answering", "Check the Wi-Fi. This page will keep trying."],
    elsewhere: ["This page was closed", "You opened it again in another tab, or opened several others."],
    left: ["You are no longer in this class", "Ask your teacher for the code."],
    changed: facts.student < 0 ? ["You have opened another class", "Carry on to see its student view."] : [`This browser is no longer ${facts.nickname}’s`, "Carry on to see whose it is now."],
    who: [`Are you ${facts.nickname} in ${facts.group}?`, "Someone else may have used this computer."],
  };
  const SAVED = {
    saved: "Your work is saved, up to your last move.",
    failing: "Your latest work could not be saved.",
  };
  const IDLE = 60_000, SILENT = 15_000, TYPING = 2000;
  let lastInput = Date.now(), lastKey = 0, lateSince = 0, warned;
  let dropped = false, connected = false, misses = 0, leaving = false, timer, warning, strip;

  // Jupyter would reconnect in silence, but what was sent in between would be missing.
  window.WebSocket = class extends WebSocket {
    constructor(...given) {
      super(...given);
      // Behind some proxies a first socket is closed at once, and another kind is tried.
      let used = false;
      this.addEventListener("message", () => (used = true), { once: true });
      this.addEventListener("close", () => {
        dropped ||= used;
        askSoon(300);
      });
    }
  };
  addEventListener("beforeunload", () => {
    leaving = true;
    setTimeout(() => (leaving = false), 3000);
  });
  // A page that Back has taken out of the browser's memory has no kernel any more.
  addEventListener("pageshow", (event) => event.persisted && location.reload());

  function warn(why) {
    // The browser holds what is being typed, and a dialog would swallow the rest of it.
    if (why && !warning?.open && Date.now() < lastKey + TYPING) return;
    if (!warning) {
      warning = make(`<dialog class="go-watch" aria-labelledby="go-watch-title"><h2 id="go-watch-title" tabindex="-1" autofocus></h2><p></p><button></button> <a href="/join?who">No, I am someone else</a></dialog>`);
      warning.oncancel = (event) => event.preventDefault();
      // A second Esc closes it all the same.
      warning.onclose = () => warned && warning.showModal();
      document.body.append(warning);
    }
    if (!(warned = why)) return warning.close();
    const [title, words] = WORDS[why];
    const saved = document.querySelector(".go-unsent")?.textContent || SAVED[document.documentElement.dataset.saving];
    warning.querySelector("h2").textContent = title;
    warning.querySelector("p").textContent = [!["left", "changed", "who"].includes(why) && saved, words].filter(Boolean).join(" ");
    warning.querySelector("a").hidden = why !== "who";
    Object.assign(warning.querySelector("button"), {
      textContent: why === "who" ? "Yes, that is me" : "Carry on",
      onclick: why === "who" ? confirm : () => location.reload(),
      disabled: why === "down",
    });
    if (!warning.open) warning.showModal();
  }

  async function confirm() {
    lastInput = Date.now();
    const body = new URLSearchParams({ yes: facts.student, _xsrf: xsrf() });
    await fetch("/join", { method: "POST", body, redirect: "manual" }).catch(() => {});
    askSoon(0);
  }

  function showStrip(pooled) {
    if (!strip) {
      strip = make(`<aside class="go-strip" aria-label="Your class">${facts.strip}<span role="status"></span></aside>`);
      document.body.prepend(strip);
    }
    if (!pooled) document.querySelector(".go-pooled:not(.go-asked)")?.close();
    if (pooled === Boolean(strip.lastChild.firstChild)) return;
    strip.lastChild.replaceChildren(...(pooled ? [make("<button>See the class’s results</button>")] : []));
    if (pooled) strip.lastChild.firstChild.onclick = showPooled;
  }

  function showPooled() {
    const sheet = make(`<dialog class="go-watch go-pooled" aria-label="The class’s results"><button>Close</button><iframe title="The class’s results"></iframe></dialog>`);
    sheet.lastChild.src = `${facts.root}pooled`;
    sheet.firstChild.onclick = () => sheet.close();
    sheet.onclose = () => sheet.remove();
    document.body.append(sheet);
    sheet.showModal();
  }

  function heed(news) {
    if (facts.nickname && !news.joined) return warn("left");
    if (facts.nickname && news.student && news.student !== facts.student) return warn("changed");
    // Nobody is interrupted in the middle of their work.
    if (facts.nickname && news.unsure && (warned === "who" || Date.now() > lastInput + IDLE)) return warn("who");
    if (news.pushes > facts.pushes && !document.hidden) return location.assign(facts.root + news.address);
    if (news.room) dispatchEvent(new CustomEvent("garden-odds-room", { detail: news.room }));
    if (news.cookies === false && !strip && document.querySelector(".go-table:not(.go-lesson *)")) {
      facts.strip = '<b class="go-no-cookies">Cookies are blocked here, so this game will not come back after a reload.</b>';
      showStrip(false);
    }
    if (facts.nickname) showStrip(news.pooled);
    // The server may have given up on a socket that the browser still thinks is open.
    dropped ||= connected && !news.connected;
    connected ||= news.connected;
    // The server answers this, but not the page's own messages.
    lateSince = document.documentElement.dataset.saving === "late" ? lateSince || Date.now() : 0;
    const silent = lateSince && Date.now() > lateSince + SILENT;
    if (kernel() && (dropped || silent || news.page !== "open")) warn(news.page === "elsewhere" ? "elsewhere" : "lost");
    else if (warning) warn(null);
  }

  async function ask() {
    try {
      const at = location.pathname.slice(facts.root.length);
      const reply = await fetch(`${facts.root}pulse?kernel=${kernel()}&at=${at}`, { headers: { "X-XSRFToken": xsrf() }, signal: AbortSignal.timeout(10_000) });
      // Under JupyterHub, a stopped server or an old login answers with a page. Reloading mends both.
      if (reply.status >= 500 && reply.status !== 503) throw new Error(reply.statusText);
      const news = await reply.json().catch(() => ({ page: "lost", joined: true }));
      misses = 0;
      if (!leaving) heed(news);
    } catch {
      if (!leaving && kernel() && (dropped || ++misses > 1)) warn("down");
    }
    askSoon(2500);
  }

  function askSoon(delay) {
    clearTimeout(timer);
    timer = setTimeout(ask, delay);
  }

  addEventListener("DOMContentLoaded", () => facts.strip && showStrip(false));
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => warning?.open || (lastInput = Date.now()), true);
  addEventListener("input", () => (lastKey = Date.now()), true);
  addEventListener("online", () => askSoon(0));
  document.addEventListener("visibilitychange", () => document.hidden || askSoon(0));
  askSoon(2500);
})();
