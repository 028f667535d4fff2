// Asks for the page's live part again and again, and patches it in place.

const live = document.getElementById("live");

async function refresh() {
  try {
    if (!document.hidden) {
      const reply = await fetch(location.href, { headers: { "X-Live": "1" }, signal: AbortSignal.timeout(8000) });
      if (reply.redirected) return location.assign(reply.url);
      if (!reply.ok) throw new Error(reply.statusText);
      morph(live, await reply.text());
      document.getElementById("lost").hidden = true;
    }
  } catch {
    document.getElementById("lost").hidden = false;
  }
  setTimeout(refresh, 2000);
}

setTimeout(refresh, 2000);
