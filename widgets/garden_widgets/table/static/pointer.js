// What the pointer and the focus are on. Python hears only when that changes.

function followPointer(canvas, model, send, signal) {
  const on = (type, listener) => canvas.addEventListener(type, listener, { signal });
  let last = -1;
  const move = (event) => {
    const box = canvas.getBoundingClientRect();
    const [x, y] = [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
    const inside = ([left, top, right, bottom]) => left <= x && x < right && top <= y && y < bottom;
    const index = event.type === "pointerleave" ? -1 : model.get("inviting").findLastIndex(inside);
    canvas.style.cursor = index < 0 ? "" : "pointer";
    if (index === last || event.pointerType === "touch" || !model.get("tracking")) return;
    last = index;
    if (index < 0) return send("preview");
    // Its middle, since on an edge Python might find the box next door.
    const [left, top, right, bottom] = model.get("inviting")[index];
    send("point", { x: (left + right) / 2, y: (top + bottom) / 2, dragging: event.buttons === 1 });
  };
  on("pointermove", move);
  on("pointerleave", move);
  on("pointerdown", (event) => model.get("tracking") && send("touch", event.pointerType === "touch"));
  model.on("change:inviting", () => (last = -1));
}

function previewButtons(page, model, send, signal) {
  let last;
  const report = (button) => {
    const action = button?.dataset.value;
    if (action === last || !model.get("tracking")) return;
    last = action;
    send("preview", action);
  };
  const on = (type, listener) => page.addEventListener(type, listener, { signal });
  on("pointermove", (event) => event.pointerType !== "touch" && report(event.target.closest(".go-move")));
  on("pointerout", (event) => event.relatedTarget?.closest?.(".go-move") || report(null));
  // The focus follows the game for everyone, but it is only a keyboard's way of pointing.
  let byKeys = false;
  addEventListener("keydown", () => (byKeys = true), { signal, capture: true });
  addEventListener("pointerdown", () => (byKeys = false), { signal, capture: true });
  const reportFocus = () => byKeys && report(page.querySelector(".go-move:focus"));
  on("focusin", reportFocus);
  // After a move, the same button may still hold the focus, and now lead somewhere else.
  model.on("change:position", () => {
    last = undefined;
    setTimeout(reportFocus);
  });
}

// Python gets the next page ready for the button under the pointer or the focus, or else the main one.
function reportAim(page, model, send, signal) {
  const MOVES = ".go-choices [data-do], [data-do=step]";
  let last, timer;
  const hint = (name, button) => {
    try {
      if (button && !button.ariaDisabled) send(name, [button.dataset.do, button.dataset.value ?? ""]);
    } catch {
      // The kernel has gone, and this is only a hint.
    }
  };
  const report = () => {
    const among = (state) => page.querySelector(`:is(${MOVES})${state}`);
    const button = among(":hover") ?? among(":focus") ?? among(".go-primary");
    if (button !== last) hint("aim", (last = button));
  };
  const soon = () => {
    clearTimeout(timer);
    timer = setTimeout(report, 60);
  };
  for (const type of ["pointerover", "focusin"]) page.addEventListener(type, soon, { signal });
  page.addEventListener("pointerdown", ({ target }) => hint("press", (last = target.closest(MOVES))), { signal });
  model.on("change:speech", () => ((last = undefined), soon()));
  soon();
}
