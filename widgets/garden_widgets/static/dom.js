// What every page's script needs.

/** @typedef {import("@anywidget/types").AnyModel} Model */
/** @typedef {(command: string, value?: unknown, buffers?: ArrayBuffer[]) => void} Send */

/** @type {(model: Model) => Send} */
export const sender = (model) => (command, value, buffers) => model.send({ do: command, value }, undefined, buffers);

/** @type {(root: ParentNode, selector: string) => HTMLElement | null} */
export const find = (root, selector) => root.querySelector(selector);

/** @type {(root: ParentNode, selector: string) => HTMLElement[]} */
export const findAll = (root, selector) => [.../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(selector))];

/** @type {(from: EventTarget | null, selector: string) => HTMLElement | null} */
export const closest = (from, selector) => (from instanceof Element ? from.closest(selector) : null);

/** @type {(event: Event) => HTMLInputElement} */
export const fieldOf = (event) => /** @type {HTMLInputElement} */ (event.target);

// Any sooner, and the browser would still be putting that frame on the screen.
/** @type {(then: () => void) => void} */
export const afterFrame = (then) => void requestAnimationFrame(() => setTimeout(then, 16));

// Under JupyterHub, everyone who uses this browser shares its storage.
/** @type {(name: string) => string} */
export const storageKey = (name) => name + (location.pathname.match(/\/user\/[^/]+/)?.[0] ?? "");

export const TEACHER_ACTED = "garden-odds-teacher";

// Whenever the store may have moved on without this page.
/** @type {(then: () => void, signal: AbortSignal) => void} */
export function onReturn(then, signal) {
  addEventListener("focus", then, { signal });
  addEventListener(TEACHER_ACTED, then, { signal });
  document.addEventListener("visibilitychange", () => document.hidden || then(), { signal });
}

// In Voila or on the static site, as against a cell of a notebook.
export const isWholePage = () => document.body.matches("[data-voila], [data-address]");
