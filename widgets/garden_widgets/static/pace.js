// Shows a student what their teacher has decided. The server enforces it, whatever this does.

import { find, TEACHER_ACTED } from "./dom.js";

/** @typedef {{ paused: boolean, question: number, elsewhere: string, kept: boolean, gathered: number, version: string }} Room */

/** @type {{ root: string, room?: Room }} */
const { root, room: first } = JSON.parse(`${find(document, "script[data-facts]")?.dataset.facts}`);
let known = first;

/** @type {(html: string) => HTMLElement} */
function add(html) {
  document.body.insertAdjacentHTML("beforeend", html);
  return /** @type {HTMLElement} */ (document.body.lastElementChild);
}

/** Closing it first gives the focus back. @param {Element | null} dialog */
function takeAway(dialog) {
  if (dialog instanceof HTMLDialogElement) dialog.close();
  dialog?.remove();
}

/** @param {boolean} paused */
function showPause(paused) {
  const shown = find(document, ".go-paused");
  if (!paused) return takeAway(shown);
  if (shown) return;
  const dialog = /** @type {HTMLDialogElement} */ (add('<dialog class="go-watch go-paused" aria-label="Paused"><h2 tabindex="-1" autofocus>Paused</h2><p>Look at your teacher. Your work is safe.</p></dialog>'));
  // A second Esc closes a dialog, even if the first was refused.
  dialog.onclose = () => dialog.isConnected && dialog.showModal();
  dialog.showModal();
  // A question must stay within reach.
  const question = /** @type {HTMLDialogElement | null} */ (find(document, ".go-asked[open]"));
  question?.close();
  question?.showModal();
}

let asked = 0;

/** @param {number} number */
function showQuestion(number) {
  if (number !== asked) takeAway(find(document, ".go-asked"));
  if (number && number !== asked) {
    const dialog = /** @type {HTMLDialogElement} */ (add('<dialog class="go-watch go-pooled go-asked" tabindex="-1" aria-label="Your teacher’s question"><button>Close</button><iframe title="Your teacher’s question"></iframe></dialog>'));
    find(dialog, "iframe")?.setAttribute("src", `${root}asked`);
    find(dialog, "button")?.addEventListener("click", () => dialog.close());
    dialog.showModal();
    dialog.focus(); // On Close, the next space that a student typed would press it.
  }
  asked = number;
  const [button, place] = [find(document, ".go-reopen"), find(document, ".go-paused") ?? find(document, ".go-strip")];
  if (button?.parentElement !== place || !number) button?.remove();
  if (!number || button?.isConnected) return;
  const onclick = () => /** @type {HTMLDialogElement | null} */ (find(document, ".go-asked"))?.showModal();
  place?.insertBefore(Object.assign(document.createElement("button"), { className: "go-reopen", textContent: "The question", onclick }), find(place, "[role=status]"));
}

/** @param {Room} room */
function heed(room) {
  const isFetched = room.kept || (known && room.gathered > known.gathered);
  if (room.elsewhere && isFetched && !document.hidden) return location.assign(root + room.elsewhere);
  // A warning about the connection must stay on top.
  if (find(document, "[open] > #go-watch-title")) return;
  showPause(room.paused);
  showQuestion(room.question);
  if (room.version !== known?.version) dispatchEvent(new Event(TEACHER_ACTED));
  known = room;
}

addEventListener("garden-odds-room", (event) => heed(/** @type {CustomEvent} */ (event).detail));
if (first) heed(first);
