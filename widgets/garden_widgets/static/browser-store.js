// Keeps a lesson's work in the browser's storage, and never writes over what another tab has kept.

import { onReturn, storageKey } from "./dom.js";

/** @import { Model, Send } from './dom.js' */

/**
 * Gives a function that says whether the storage has all that Python has.
 * @type {(model: Model, send: Send, signal: AbortSignal) => () => boolean}
 */
export function keepWork(model, send, signal) {
  const key = storageKey(model.get("storage_key"));
  let [known, revision, blocked] = ["", Number(model.get("revision")), false];
  const isHeard = () => model.get("revision") >= revision;
  /** @param {string} text */
  const report = (text) => {
    send("restore", { text, since: known, revision: ++revision });
    known = text;
  };
  /** @param {(stored: string) => void} use */
  const withStorage = (use) => {
    try {
      use(localStorage.getItem(key) ?? "");
    } catch {
      blocked = true;
      send("restore", { blocked: true });
    }
  };
  const sync = () =>
    blocked ||
    signal.aborted ||
    withStorage((stored) => {
      const work = model.get("work");
      if (!isHeard()) return;
      if (stored && stored !== known && stored !== work) return report(stored);
      if (work && work !== stored) localStorage.setItem(key, work);
      known = work;
    });
  for (const name of ["work", "revision"]) model.on(`change:${name}`, sync);
  onReturn(sync, signal);
  addEventListener("pointerdown", sync, { signal, capture: true });
  withStorage(report);
  return isHeard;
}
