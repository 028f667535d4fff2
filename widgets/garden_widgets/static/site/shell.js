// Brings each page to life, and moves between pages without starting Python again.

import { closest, find } from "../dom.js";
import { askFirstQuestion } from "../first-question.js";
import "../forms.js";
import { showProgress } from "../progress.js";
import { displayOf, rememberEarly } from "./early.js";
import { joinPlatform } from "./scorm.js";
import { showStatus } from "./status.js";
import { Widgets } from "./widgets.js";

const { gardenOdds } = window;
const { root } = gardenOdds;
const { version } = document.documentElement.dataset;
const LONGEST_WAIT = 4000;
const STOPPED = "Garden Odds has stopped, perhaps for lack of memory. What was shown as saved is safe.";

/** Counts the pages shown, so that what Python says of an earlier one is ignored. */
let number = 0;
let [shownPath, isReady, holding, isPooling] = ["", false, 0, false];
let hasActed = false;
/** The latest page that Python has begun on. */
let taken = 0;
let widgets = new Widgets(() => {});
/** @type {any[]} */
let held = [];

/** @type {(message: object, buffers?: ArrayBuffer[]) => void} */
const tell = (message, buffers = []) => gardenOdds.worker?.postMessage({ number, ...message }, buffers);

const platform = document.body.hasAttribute("data-scorm") ? joinPlatform((refused) => tell({ refused })) : undefined;
const given = () => document.body.dataset.scorm ?? new URLSearchParams(location.search).get("with") ?? "";

function showWaiting() {
  const returning = document.documentElement.hasAttribute("data-returning");
  const waiting = isPooling || find(document, "#page:not([data-live])");
  const words = isPooling ? "Reading the files…" : returning ? (given() || location.hash ? "Getting ready…" : "Bringing back your work…") : `Getting ready${find(document, ".go-board") ? ". You can make your first move." : "…"}`;
  showStatus(waiting ? words : "", isReady);
}

function open() {
  const page = find(document, "#page");
  [number, shownPath, held, isPooling] = [number + 1, location.pathname, [], false];
  hasActed = false;
  widgets = new Widgets((widget, message, buffers) => {
    hasActed ||= "id" in message;
    tell({ widget, message, data: buffers?.[0] }, buffers);
  });
  tell({ open: document.body.dataset.address ?? "", display: page && displayOf(page), root, given: given(), platform: platform?.learner });
  showProgress();
  showWaiting();
}

function showHeld() {
  const [messages, page] = [held, find(document, "#page:not([data-live])")];
  held = [];
  widgets.apply(messages);
  if (hasActed) gardenOdds.noteWork();
  const shown = widgets.root;
  if (!page || !shown) return;
  const [carryOver, top] = [rememberEarly(page), scrollY];
  page.dataset.live = "";
  page.replaceChildren(shown.box);
  widgets.layOut(shown);
  scrollTo(0, top);
  carryOver((index) => {
    const [left, top, right, bottom] = shown.get("inviting")?.[index] ?? [];
    if (right) shown.send({ do: "board", value: { x: (left + right) / 2, y: (top + bottom) / 2 }, id: "early" });
  });
  showWaiting();
}

/** @param {MessageEvent} event */
function hear({ data }) {
  if (data.failed) return gardenOdds.fail(STOPPED);
  if (data.ready) {
    isReady = true;
    // Not yet, since it would take the processor from the first moves.
    if (!platform) setTimeout(keepForOffline, 2000);
    return showWaiting();
  }
  if (data.report) return tell({ refused: platform?.keep(data.report) === false });
  if (data.taken) return void (taken = data.taken);
  if (data.number !== number) return;
  if (data.problem) return gardenOdds.fail(`Something went wrong: ${data.problem}. What was shown as saved is safe.`);
  if (data.pooled !== undefined) return showPooled(data.pooled);
  held.push(...JSON.parse(data.messages));
  // Odds that come at once are waited for, so that the panels do not blink.
  if (data.hold || (data.isReceipt && holding)) return void (holding ||= setTimeout(release, 1000 * data.hold));
  release();
}

function release() {
  clearTimeout(holding);
  holding = 0;
  showHeld();
}

function keepForOffline() {
  try {
    navigator.serviceWorker?.register(`${root}sw.js`).catch(() => {});
  } catch {
    // It needs HTTPS or localhost, and leave to store things. The site works without it.
  }
}

/** @param {HTMLFormElement} form */
async function pool(form) {
  const chosen = [...(form.querySelector("input")?.files ?? [])];
  isPooling = true;
  showWaiting();
  try {
    tell({ pool: await Promise.all(chosen.map(async (file) => ({ name: file.name, data: await file.arrayBuffer() }))) });
  } catch {
    showPooled('<p class="problem" role="alert">A file could not be read. Choose them again.</p>');
  }
}

/** @param {string} html */
function showPooled(html) {
  isPooling = false;
  showWaiting();
  Object.assign(find(document, "#pooled") ?? {}, { innerHTML: html });
}

let trips = 0;

/** @type {(url: URL, isNew: boolean) => Promise<void>} */
async function go(url, isNew) {
  const trip = ++trips;
  const reply = await fetch(url).catch(() => undefined);
  const next = new DOMParser().parseFromString(reply?.ok ? await reply.text().catch(() => "") : "", "text/html");
  if (trip !== trips) return;
  // Another version's page is loaded whole, so that two are never mixed.
  if (next.documentElement.dataset.version !== version || find(document, "#status[data-state=failed]")) return isNew ? location.assign(url) : location.reload();
  widgets.close();
  if (isNew) history.replaceState({ top: scrollY }, "");
  if (isNew) history.pushState(null, "", url);
  for (const unwanted of next.querySelectorAll("script, link, noscript")) unwanted.remove();
  document.title = next.title;
  find(document, "#styles")?.replaceWith(find(next, "#styles") ?? "");
  document.body = next.body;
  delete document.documentElement.dataset.saving;
  gardenOdds.early = undefined;
  gardenOdds.begin();
  // A screen reader announces a page that is loaded, but not one that is swapped in.
  const main = Object.assign(find(document, "main") ?? document.body, { tabIndex: -1, ariaLabel: next.title });
  main.focus({ preventScroll: true });
  scrollTo(0, history.state?.top ?? 0);
  if (!history.state) document.getElementById(url.hash.slice(1))?.scrollIntoView();
  open();
  // Python cannot be interrupted, so if it is still solving the last page's game, it is started again.
  const opened = number;
  if (isReady) setTimeout(() => number === opened && taken !== opened && location.reload(), LONGEST_WAIT);
}

addEventListener("click", (event) => {
  const link = closest(event.target, "a[href]");
  if (!(link instanceof HTMLAnchorElement) || link.target || link.download || closest(link, "#status")) return;
  const url = new URL(link.href);
  const isPlain = !(event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (!isPlain || !url.href.startsWith(root) || !url.pathname.endsWith("/") || url.pathname === location.pathname) return;
  event.preventDefault();
  go(url, true);
});
/** @type {(url: URL, isStillWanted: () => boolean) => void} */
function goWhenReady(url, isStillWanted) {
  if (!isStillWanted()) return;
  if (isReady || find(document, "#status[data-state=failed]")) go(url, true);
  else setTimeout(goWhenReady, 100, url, isStillWanted);
}

askFirstQuestion(goWhenReady);
addEventListener("popstate", () => {
  // A link that is pasted into its own page changes only the fragment, and the table opens it.
  if (/^#(\d|today$)/.test(location.hash)) return;
  if (document.body.dataset.address || location.pathname !== shownPath) go(new URL(location.href), false);
});
addEventListener("submit", (event) => {
  if (!(event.target instanceof HTMLFormElement && event.target.id === "pool") || event.defaultPrevented) return;
  event.preventDefault();
  pool(event.target);
});

// These are relative, and the address is about to change under them.
for (const link of document.head.querySelectorAll("link")) link.setAttribute("href", link.href);
if (gardenOdds.worker) {
  gardenOdds.worker.onmessage = hear;
  open();
}
