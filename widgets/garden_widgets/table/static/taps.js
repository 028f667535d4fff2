// The second half of a double tap lands on whatever came next: another player's card or dice, say.
// One guard for the whole document drops it, before any widget hears of it.

const REPEATS = "step back look_on look_back frame run edit undo".split(" ");
const NEAR = 40;
const DOUBLE_TAP = 500;
// On a slow network, what is under the finger can change long after the tap.
const TO_SEE_A_CHANGE = 400;
const WATCH_FOR = 1500;

const controlOf = (element) => element?.closest?.("[data-do], canvas, summary, a, dialog");
const meaningOf = (control) => [control?.localName, control?.dataset.do, control?.dataset.value].join();

function mayRepeat(control) {
  if (control.localName === "canvas") return Boolean(control.closest(".go-grid")?.querySelector(".go-again"));
  return REPEATS.includes(control.dataset.do) || control.localName === "input";
}

function guardTaps() {
  if (window.gardenOddsGuardsTaps) return;
  window.gardenOddsGuardsTaps = true;
  let last, byFinger, dropping;

  function watch(tap, under) {
    const now = meaningOf(controlOf(document.elementFromPoint(tap.x, tap.y)));
    if (now !== under) tap.until = Math.max(tap.until, performance.now() + TO_SEE_A_CHANGE);
    if (tap === last && performance.now() < tap.at + WATCH_FOR) requestAnimationFrame(() => watch(tap, now));
  }

  function isUnmeant(event, control) {
    // It ignores every press while it fades in, so that one too many cannot show the next hand.
    if (control.matches(".go-slow") && control.getAnimations().length) return true;
    // Not every browser counts a finger's taps.
    const near = last && Math.hypot(event.clientX - last.x, event.clientY - last.y) < NEAR;
    const second = byFinger ? near && performance.now() < last.until : event.detail > 1;
    return second && !(meaningOf(control) === last?.meaning && mayRepeat(control));
  }

  const on = (type, listener) => addEventListener(type, listener, { capture: true });
  const drop = (event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  on("pointerdown", (event) => (byFinger = event.pointerType === "touch"));
  on("mousedown", (event) => {
    const control = event.target.closest?.(".go-theme") && controlOf(event.target);
    // In a form or a dialog, a double click on words selects them.
    const onWords = !byFinger && control !== event.target && control?.matches("form, dialog") && !event.target.closest("button");
    dropping = Boolean(control) && !onWords && isUnmeant(event, control);
    if (dropping) return drop(event);
    if (!control) return;
    const at = performance.now();
    last = { x: event.clientX, y: event.clientY, at, until: at + DOUBLE_TAP, meaning: meaningOf(control) };
    if (byFinger) watch(last, last.meaning);
  });
  on("click", (event) => {
    const byKey = !event.detail;
    const early = byKey && event.target.matches?.(".go-slow") && event.target.getAnimations().length;
    if (byKey ? early : dropping) drop(event);
  });
}

guardTaps();
