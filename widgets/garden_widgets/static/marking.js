// Saves a teacher's marks and comments as they are made, so that leaving the page loses none.

import { find } from "./dom.js";

for (const form of document.forms) {
  const status = find(form, ".marking [role=status]");
  if (!status) continue;
  let [isChanged, isSaving] = [false, false];
  const post = () => fetch(form.action, { method: "POST", body: new FormData(form), headers: { "X-Live": "1" }, keepalive: true }).catch(() => undefined);
  form.addEventListener("input", async () => {
    [isChanged, status.textContent] = [true, "Saving…"];
    if (isSaving) return;
    let reply;
    for (isSaving = true; isChanged; ) {
      isChanged = false;
      reply = await post();
    }
    [isSaving, status.textContent] = [false, reply?.status === 204 ? "✓ Saved" : "Not saved. Press Save to try again."];
  });
  addEventListener("pagehide", () => isChanged && post());
}
