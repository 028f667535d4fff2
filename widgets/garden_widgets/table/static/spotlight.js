// On a phone, a walkthrough's words and buttons stay in place and the board scrolls between them.

const stepIn = (region) => ({ ...region.querySelector("[data-step]")?.dataset });

function followStep(page, before, { step, lit }) {
  if (!step || (step === before.step && lit === before.lit)) return;
  // A notebook is not scrolled just because a cell has been run.
  if (!before.step && !document.body.dataset.voila) return;
  afterFrame(() => {
    const words = page.querySelector("[data-region=story]");
    if (getComputedStyle(words).position === "sticky") return lit && showLit(page, words, lit);
    if (before.step && step !== before.step) words.firstChild?.scrollIntoView({ block: "nearest" });
  });
}

function showLit(page, words, lit) {
  const canvas = page.closest(".go-grid")?.querySelector("canvas");
  if (!canvas) return;
  const [top, bottom] = lit.split(" ").map((widths) => widths * canvas.clientWidth);
  const below = page.querySelector(".go-play").offsetHeight + bottom - canvas.clientHeight;
  canvas.style.scrollMarginBlock = `${words.offsetHeight - top}px ${below}px`;
  canvas.scrollIntoView({ block: "nearest" });
  canvas.style.scrollMarginBlock = "";
}
