// Asks for the page's live part again and again, and patches it in place.

import { findAll } from "./dom.js";
import { morph } from "./morph.js";

const [lost, live] = findAll(document, "#lost, #live");

async function refresh() {
  try {
    if (!document.hidden) {
      const reply = await fetch(location.href, { headers: { "X-Live": "1" }, signal: AbortSignal.timeout(8000) });
      if (reply.redirected) return location.assign(reply.url);
      if (!reply.ok) throw new Error(reply.statusText);
      morph(live, await reply.text());
      lost.hidden = true;
    }
  } catch {
    lost.hidden = false;
  }
  setTimeout(refresh, 2000);
}

setTimeout(refresh, 2000);
