// Answers made with the hands. They are plain form controls; this adds dragging, arrow keys and sorting.

import { closest, find, findAll } from "./dom.js";

/** @type {(event: PointerEvent) => Element | null} */
const under = ({ clientX, clientY }) => document.elementFromPoint(clientX, clientY);

/** @type {(box: HTMLInputElement, changes: { checked?: boolean, value?: string }) => void} */
function change(box, changes) {
  Object.assign(box, changes).dispatchEvent(new Event("input", { bubbles: true }));
}

/** @type {(sheet: HTMLElement, move: (event: PointerEvent) => void, end?: (event: PointerEvent) => void) => void} */
function untilReleased(sheet, move, end) {
  const released = new AbortController();
  const { signal } = released;
  sheet.addEventListener("pointermove", move, { signal });
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, (event) => (released.abort(), end?.(/** @type {PointerEvent} */ (event))), { signal });
  }
}

/** @type {(sheet: HTMLElement, first: HTMLInputElement) => void} */
function paint(sheet, first) {
  const [group, checked] = [first.closest(".go-shade, .go-lane"), first.type === "radio" || !first.checked];
  let hasLeft = false;
  /** @param {Event} event */
  const dropClick = (event) => event.preventDefault();
  untilReleased(
    sheet,
    (event) => {
      const box = under(event);
      if (!(box instanceof HTMLInputElement && group?.contains(box)) || (box === first && !hasLeft)) return;
      // Ending where it began would otherwise count as a tap too.
      if (!hasLeft) first.addEventListener("click", dropClick);
      if (!hasLeft && first.type === "checkbox") change(first, { checked });
      hasLeft = true;
      if (box.checked !== checked) change(box, { checked });
    },
    () => setTimeout(() => first.removeEventListener("click", dropClick)),
  );
}

/** @type {(grid: HTMLElement, from: HTMLElement, key: string) => boolean} */
function moveInGrid(grid, from, key) {
  const [boxes, across] = [findAll(grid, "input"), findAll(grid, "tbody tr:first-child input").length];
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[key];
  boxes[boxes.indexOf(from) + (step ?? 0)]?.focus();
  return Boolean(step);
}

// A grid is one stop for Tab.
/** @type {(grid: HTMLElement, stop?: HTMLElement) => void} */
function setTabStop(grid, stop) {
  findAll(grid, "input").forEach((box, n) => (box.tabIndex = (stop ? box === stop : n === 0) ? 0 : -1));
}

/** @type {(venn: HTMLElement, chip: HTMLElement | null) => void} */
function pick(venn, chip) {
  for (const button of findAll(venn, ".go-chip button:enabled")) button.ariaPressed = `${button.parentElement === chip}`;
}

/** @type {(venn: HTMLElement) => HTMLElement | null} */
const nextToSort = (venn) => find(venn, '[data-place=""] .go-chip');

/** @type {(venn: HTMLElement, region: HTMLElement) => void} */
function put(venn, region) {
  const button = find(venn, "[aria-pressed=true]");
  const chip = button?.parentElement;
  if (!chip) return;
  region.append(chip);
  change(/** @type {HTMLInputElement} */ (find(chip, "input")), { value: region.dataset.place });
  const next = nextToSort(venn);
  pick(venn, next);
  const onward = next ? `Next: ${find(next, "button")?.ariaLabel}.` : "All are sorted.";
  Object.assign(find(venn, "[role=status]") ?? {}, { textContent: `${button.ariaLabel}. ${region.ariaLabel}. ${onward}` });
}

/** @type {(sheet: HTMLElement, venn: HTMLElement, chip: HTMLElement, start: PointerEvent) => void} */
function drag(sheet, venn, chip, start) {
  /** @type {(event: PointerEvent) => number[]} */
  const moved = (event) => [event.clientX - start.clientX, event.clientY - start.clientY];
  const zoom = chip.currentCSSZoom ?? 1;
  untilReleased(
    sheet,
    (event) => (chip.style.translate = moved(event).map((by) => `${by / zoom}px`).join(" ")),
    (event) => {
      chip.style.translate = "";
      const region = event.type === "pointerup" && Math.hypot(...moved(event)) > 12 && closest(under(event), "[data-place]");
      if (!region || !venn.contains(region) || region === chip.parentElement) return;
      pick(venn, chip);
      put(venn, region);
    },
  );
}

// Python's page may be a move behind the student's hands.
/** @param {HTMLElement} sheet */
export function arrange(sheet) {
  for (const grid of findAll(sheet, ".go-shade")) setTabStop(grid, findAll(grid, ":focus")[0]);
  for (const venn of findAll(sheet, ".go-venn")) {
    for (const chip of findAll(venn, ".go-chip")) {
      const region = find(venn, `[data-place="${CSS.escape(`${chip.querySelector("input")?.value}`)}"]`);
      if (region !== chip.parentElement) region?.append(chip);
    }
    pick(venn, findAll(venn, ".go-chip").find((chip) => chip.dataset.key === picked.get(venn)) ?? nextToSort(venn));
  }
}

/**
 * The thing that was chosen out of turn, until it is put somewhere.
 * @type {WeakMap<HTMLElement, string | undefined>}
 */
const picked = new WeakMap();

/** @param {HTMLElement} sheet */
export function followHands(sheet) {
  sheet.addEventListener("pointerdown", (event) => {
    const [box, venn] = [closest(event.target, ":is(.go-shade, .go-lane) input:enabled"), closest(event.target, ".go-venn")];
    const chip = closest(event.target, ".go-chip:has(:enabled[type=button])");
    if (box instanceof HTMLInputElement) paint(sheet, box);
    if (venn && chip) drag(sheet, venn, chip, event);
  });
  sheet.addEventListener("click", ({ target, detail }) => {
    const [venn, chip, region] = [".go-venn", ".go-chip", ".go-circles [data-place]"].map((selector) => closest(target, selector));
    // A double tap would put the next thing there too.
    if (!venn || detail > 1) return;
    // A tap on a sorted thing picks it up, unless the student has just picked another.
    const isPlacing = region && (!chip || (picked.get(venn) && !region.contains(find(venn, "[aria-pressed=true]"))));
    picked.set(venn, isPlacing ? undefined : chip?.dataset.key);
    if (isPlacing) put(venn, region);
    else if (chip) pick(venn, chip);
  });
  sheet.addEventListener("keydown", (event) => {
    const grid = closest(event.target, ".go-shade");
    if (grid && moveInGrid(grid, /** @type {HTMLElement} */ (event.target), event.key)) event.preventDefault();
  });
  sheet.addEventListener("focusin", ({ target }) => {
    const grid = closest(target, ".go-shade");
    if (grid) setTabStop(grid, /** @type {HTMLElement} */ (target));
  });
}
