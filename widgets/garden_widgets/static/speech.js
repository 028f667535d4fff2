// Reads a question aloud. Only a voice on this device is used, so no words leave it.

import { closest, findAll } from "./dom.js";

const SPOKEN = ".go-spoken, .go-asking, .go-options label, .go-lane[role] > span, .go-notice, .go-hints p";

function voice() {
  const local = globalThis.speechSynthesis?.getVoices().filter((each) => each.localService && each.lang.startsWith("en")) ?? [];
  return local.find((each) => each.default) ?? local[0];
}

const offer = () => document.documentElement.toggleAttribute("data-voice", Boolean(voice()));

// A voice would take 3/4 for a date.
/** @type {(part: HTMLElement) => string} */
const wordsOf = (part) => `${part.textContent}`.replace(/(\d)\/(\d)/g, "$1 over $2").replace("✓", "");

/** @type {(sheet: HTMLElement, signal: AbortSignal) => void} */
export function readAloud(sheet, signal) {
  offer();
  globalThis.speechSynthesis?.addEventListener("voiceschanged", offer, { signal });
  sheet.addEventListener("click", ({ target }) => {
    const [card, chosen] = [closest(target, ".go-speak")?.closest("section"), voice()];
    if (!chosen || !closest(target, "button")) return;
    // Any button stops it, since the page is about to change.
    const wasSpeaking = speechSynthesis.speaking;
    speechSynthesis.cancel();
    for (const part of card && !wasSpeaking ? findAll(card, SPOKEN) : []) {
      speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(wordsOf(part)), { voice: chosen, lang: chosen.lang }));
    }
  });
}
