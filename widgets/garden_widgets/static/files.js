// Files to and from the browser.

/** @import { Model, Send } from './dom.js' */

/** @param {{ model: Model }} widget */
export function takeDownloads({ model }) {
  model.on("msg:custom", ({ download: name, text }) => {
    if (!name) return;
    const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
}

/** @type {(input: HTMLInputElement, send: Send) => Promise<void>} */
export async function upload(input, send) {
  const file = input.files?.[0];
  if (!file) return;
  // A large message would be dropped in silence, so Python is sent only its size.
  const data = file.size > Number(input.dataset.limit) ? new ArrayBuffer(1) : await file.arrayBuffer();
  const boxes = [...(input.form?.querySelectorAll("input") ?? [])].filter((box) => box.checked);
  input.value = "";
  send("upload", [file.name, file.size, Object.fromEntries(boxes.map((box) => [box.name, box.value]))], [data]);
}
