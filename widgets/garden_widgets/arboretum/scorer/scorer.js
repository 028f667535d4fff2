// The scorer's browser side. As at the table, Python sends HTML and this sends back commands.

const SKELETON = `
  <div class="go-bar" data-region="bar"></div>
  <div class="go-scoring">
    <div data-region="notice" role="alert"></div><div data-region="players"></div><div data-region="result"></div>
  </div>
  <dialog class="go-dialog" data-region="dialog" aria-label="Garden Odds"></dialog>`;

function show(region, html) {
  const isDialog = region.localName === "dialog";
  if (isDialog && !html) region.close();
  morph(region, html);
  if (isDialog && html && !region.open && region.isConnected) region.showModal();
}

export default {
  initialize({ model }) {
    model.on("msg:custom", (message) => message.download && download(message));
  },

  render({ model, el: page }) {
    const send = (name, value, buffers) => model.send({ do: name, value }, undefined, buffers);
    page.classList.add("go-table", "go-theme", "go-scorer");
    page.dataset.lmSuppressShortcuts = "true";
    page.innerHTML = SKELETON;
    for (const region of page.querySelectorAll("[data-region]")) {
      const update = () => show(region, model.get(region.dataset.region));
      model.on(`change:${region.dataset.region}`, update);
      update();
    }
    let opener;
    page.addEventListener("click", ({ target }) => {
      const button = target.closest("button[data-do]");
      if (button?.dataset.do === "target") opener = button.closest(".go-entry");
      if (target.localName === "dialog") send("dialog");
      else if (button?.dataset.do === "pick_file") page.querySelector("[type=file]").click();
      else if (button) send(button.dataset.do, button.dataset.value);
    });
    page.addEventListener("input", ({ target: box }) => {
      if (box.dataset.seat) send("typed", { seat: box.dataset.seat, name: box.name, text: box.value });
    });
    page.addEventListener("change", ({ target }) => upload(target, send));
    page.addEventListener("cancel", ({ target }) => target.localName === "dialog" && send("dialog"), true);
    // The button that opened the picker has often been redrawn by the time that it closes.
    const refocus = () => page.contains(document.activeElement) || opener?.querySelector(".go-slot")?.focus({ preventScroll: true });
    page.addEventListener("close", () => setTimeout(refocus), true);
  },
};
