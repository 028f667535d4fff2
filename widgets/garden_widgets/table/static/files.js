// Files to and from the browser.

function download({ download: name, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function upload(input, send) {
  const file = input.files?.[0];
  if (!file) return;
  // A large message would be dropped in silence, so Python is sent only its size.
  const data = file.size > input.dataset.limit ? new ArrayBuffer(1) : await file.arrayBuffer();
  const ticked = Object.fromEntries([...(input.form?.querySelectorAll(":checked") ?? [])].map((box) => [box.name, box.value]));
  input.value = "";
  send("upload", [file.name, file.size, ticked], [data]);
}
