// Says whether the work is saved: in each bar's mark, and in a banner once a reply is late.

const UNNOTICED = 300;
const LATE = 3000;
const WORDS = {
  none: "Not saved yet. Still waiting for an answer to your last click.",
  stored: "Not saved yet. What you typed is kept in this browser, and will be sent again.",
  unstored: "Not saved yet, and this browser cannot keep what you typed. Copy it before you leave.",
};

/**
 * @typedef {object} Saving
 * @property {number} [since] When the oldest message with no reply was made.
 * @property {boolean} failing Python has the work, and cannot store it. It says why on the page.
 * @property {keyof WORDS} input What has become of any typed input that has no reply.
 */

/** @type {HTMLElement | undefined} */
let banner;
let timer = 0;

/** @param {Saving} saving */
export function showSaving(saving) {
  const waited = saving.since === undefined ? 0 : Date.now() - saving.since;
  const state = waited >= LATE ? "late" : saving.failing ? "failing" : waited >= UNNOTICED ? "saving" : "saved";
  const root = document.documentElement;
  if (root.dataset.saving !== state) root.dataset.saving = state;
  if (state === "late" || banner) {
    banner ??= Object.assign(document.createElement("p"), { className: "go-unsent", role: "alert", popover: "manual" });
    if (!banner.isConnected) document.body.append(banner);
    const words = state === "late" ? WORDS[saving.input] : "";
    if (banner.textContent !== words) banner.textContent = words;
    banner.togglePopover?.(Boolean(words)); // So that it is above any dialog.
  }
  clearTimeout(timer);
  if (saving.since !== undefined && waited < LATE) timer = setTimeout(showSaving, (waited < UNNOTICED ? UNNOTICED : LATE) - waited, saving);
}
