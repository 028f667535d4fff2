// Runs the scripts that Jupyter runs, for the widgets of hosts/browser/surfaces.py.

import sheet from "../lesson.js";
import scorer from "../scorer.js";
import table from "../table.js";

/** @typedef {(widget: number, message: object, buffers?: ArrayBuffer[]) => void} Post */

/** @type {Record<string, any>} */
const SCRIPTS = { sheet, scorer, table };

/** @type {(tag: string, classes: string, ...children: Element[]) => HTMLElement} */
function element(tag, classes, ...children) {
  const made = Object.assign(document.createElement(tag), { className: classes });
  made.append(...children);
  return made;
}

// As much of anywidget's model as the scripts use.
class Widget {
  /** @type {Record<string, any>} */
  state = { outbox: "", dialog: "" };
  /** @type {Record<string, ((...given: any[]) => void)[]>} */
  #listeners = {};
  /** @type {((() => void) | undefined)[]} */
  #cleanUps = [];
  #rendered = false;

  /**
   * @param {string} kind
   * @param {(message: object, buffers?: ArrayBuffer[]) => void} post
   */
  constructor(kind, post) {
    this.post = post;
    this.script = SCRIPTS[kind]?.();
    this.canvas = kind === "table" ? /** @type {HTMLCanvasElement} */ (element("canvas", "go-board")) : undefined;
    this.el = element("div", kind === "column" ? "go-lesson go-theme go-whole-page" : "");
    this.box = this.canvas ? element("div", "go-table go-theme", element("div", "go-grid", this.canvas, this.el)) : this.el;
    this.#cleanUps.push(this.script?.initialize({ model: this }));
  }

  /** @param {string} name */
  get(name) {
    return this.state[name];
  }

  /** @type {(event: string, listener: (...given: any[]) => void) => void} */
  on(event, listener) {
    (this.#listeners[event] ??= []).push(listener);
  }

  /** @type {(event: string, ...given: any[]) => void} */
  fire(event, ...given) {
    for (const listener of this.#listeners[event] ?? []) listener(...given);
  }

  /** @type {(message: object, callbacks?: unknown, buffers?: ArrayBuffer[]) => void} */
  send(message, callbacks, buffers) {
    this.post(message, buffers);
  }

  render() {
    if (!this.#rendered) this.#cleanUps.push(this.script?.render({ model: this, el: this.el }));
    this.#rendered = true;
  }

  /** @type {(size: { width: number, height: number }, calls: [string, any[]][]) => void} */
  draw(size, calls) {
    const pen = /** @type {any} */ (this.canvas?.getContext("2d"));
    if (this.canvas && (this.canvas.width !== size.width || this.canvas.height !== size.height)) Object.assign(this.canvas, size);
    for (const [name, given] of calls) {
      if (name === "set") pen[given[0]] = given[1];
      else pen[name](...given);
    }
  }

  close() {
    for (const cleanUp of this.#cleanUps) cleanUp?.();
    this.box.remove();
  }
}

export class Widgets {
  /** @type {Map<number, Widget>} */
  #all = new Map();
  /** @type {Widget | undefined} */
  root;

  /** @param {Post} post */
  constructor(post) {
    this.post = post;
  }

  /**
   * Every change of a batch is made before any script hears of one.
   * @param {[string, number, ...any[]][]} messages
   */
  apply(messages) {
    /** @type {Map<string, () => void>} */
    const news = new Map();
    for (const [order, id, first, second] of messages) {
      const widget = this.#all.get(id);
      if (order === "create") this.#all.set(id, new Widget(first, (message, buffers) => this.post(id, message, buffers)));
      else if (!widget) continue;
      else if (order === "draw") widget.draw(first, second);
      else if (order === "send") news.set(`${news.size}`, () => widget.fire("msg:custom", first));
      else if (order === "close") news.set(`${news.size}`, () => (widget.close(), this.#all.delete(id)));
      else if (order === "page") this.root = widget;
      else {
        Object.assign(widget.state, first);
        for (const name of Object.keys(first)) news.set(`${id} ${name}`, () => widget.fire(`change:${name}`));
      }
    }
    if (this.root?.box.isConnected) this.layOut(this.root);
    for (const tell of news.values()) tell();
  }

  /** @param {Widget} parent */
  layOut(parent) {
    parent.render();
    if (!parent.get("children")) return;
    const children = /** @type {number[]} */ (parent.get("children")).flatMap((id) => this.#all.get(id) ?? []);
    for (const old of [...parent.el.children]) if (!children.some(({ box }) => box === old)) old.remove();
    children.forEach((child, at) => {
      if (parent.el.children[at] !== child.box) parent.el.insertBefore(child.box, parent.el.children[at] ?? null);
      this.layOut(child);
    });
  }

  close() {
    for (const widget of this.#all.values()) widget.close();
    this.#all.clear();
  }
}
