// Makes the site work offline. A version is stored whole before it takes over, or not at all.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// The build fills these two in.
const VERSION = "garden-odds-version";
const FILES = ["every file"];

const { scope } = worker.registration;
const PREFIX = `garden-odds ${scope} `;

/** @param {string} name */
async function fetchOwn(name) {
  // What is in the version's own folder never changes, and has just been downloaded.
  const reply = await fetch(name, { cache: name.startsWith(VERSION) ? "force-cache" : "no-cache" });
  const isOtherVersion = name.endsWith("/") && !(await reply.clone().text()).includes(VERSION);
  if (!reply.ok || isOtherVersion) throw new Error(`${name} is not there yet.`);
  // A page that was reached by a redirect could not be used to answer a navigation.
  return new Response(await reply.blob(), { headers: { "Content-Type": reply.headers.get("Content-Type") ?? "" } });
}

async function install() {
  const replies = await Promise.all(FILES.map(fetchOwn));
  await caches.delete(PREFIX + VERSION);
  const cache = await caches.open(PREFIX + VERSION);
  await Promise.all(FILES.map((name, at) => cache.put(name, replies[at])));
  await worker.skipWaiting();
}

// The version before is kept, for a page of it that is still starting.
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + VERSION);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const url = new URL(request.url);
  const name = request.url.slice(scope.length).replace(/[?#].*/, "").replace(/index\.html$/, "");
  if (FILES.includes(`${name}/`)) return Response.redirect(`${scope}${name}/${url.search}`);
  const kept = await caches.match(scope + name, name.startsWith("v-") ? {} : { cacheName: PREFIX + VERSION });
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(answer(event.request));
});
