// Keeps a page in touch with the server: says when its kernel is lost, and follows the teacher.
(() => {
  const facts = JSON.parse(document.currentScript.dataset.facts);
  const kernel = () => document.getElementById("jupyter-config-data")?.textContent.match(/"kernelId": "([\w-]+)"/)?.[1] ?? "";
  const make = (html) => Object.assign(document.createElement("template"), { innerHTML: html }).content.firstChild;
  const WORDS = {
    lost: ["This page has lost its connection", "Your work is saved, up to your last move."],
    down: ["The server is not answering", "Your work is saved, up to your last move. Check the Wi-Fi. This page will keep trying."],
    elsewhere: ["This page was closed", "You opened it again in another tab, or opened several others. Your work is saved."],
    left: ["You are no longer in this class", "It may have been deleted. Ask your teacher for the code."],
  };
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
    if (!warning) {
      warning = make(`<dialog class="go-watch" aria-labelledby="go-watch-title"><h2 id="go-watch-title"></h2><p></p><button>Carry on</button></dialog>`);
      warning.querySelector("button").onclick = () => location.reload();
      warning.oncancel = (event) => event.preventDefault();
      document.body.append(warning);
    }
    if (!why) return warning.close();
    [warning.querySelector("h2").textContent, warning.querySelector("p").textContent] = WORDS[why];
    warning.querySelector("button").disabled = why === "down";
    if (!warning.open) warning.showModal();
  }

  function showStrip(pooled) {
    if (!strip) {
      strip = make(`<aside class="go-strip" aria-label="Your class"><a></a><span role="status"></span></aside>`);
      Object.assign(strip.firstChild, { href: `${facts.root}join`, textContent: `You are ${facts.nickname}` });
      document.body.prepend(strip);
    }
    if (!pooled) document.querySelector(".go-pooled")?.close();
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
    if (news.pushes > facts.pushes) return location.assign(facts.root + news.address);
    if (facts.nickname) showStrip(news.pooled);
    // The server may have given up on a socket that the browser still thinks is open.
    dropped ||= connected && !news.connected;
    connected ||= news.connected;
    if (kernel() && (dropped || news.page !== "open")) warn(news.page === "elsewhere" ? "elsewhere" : "lost");
    else if (warning) warn(null);
  }

  async function ask() {
    try {
      const xsrf = document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "";
      const reply = await fetch(`${facts.root}pulse?kernel=${kernel()}`, { headers: { "X-XSRFToken": xsrf }, signal: AbortSignal.timeout(10_000) });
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

  addEventListener("DOMContentLoaded", () => facts.nickname && showStrip(false));
  addEventListener("online", () => askSoon(0));
  document.addEventListener("visibilitychange", () => document.hidden || askSoon(0));
  askSoon(2500);
})();
