// What the pointer and the focus are on. Python hears only when that changes.

// Gives a function that finds the middle of the inviting thing under an event, or else the mouse.
function followPointer(canvas, model, send, signal) {
  const on = (type, listener) => canvas.addEventListener(type, listener, { signal });
  let last, mouse, byFinger;
  // Its middle, since on an edge Python might find the box next door.
  const middleAt = ({ clientX, clientY }) => {
    const box = canvas.getBoundingClientRect();
    const [x, y] = [(clientX - box.left) / box.width, (clientY - box.top) / box.height];
    const found = model.get("inviting").findLast(([left, top, right, bottom]) => left <= x && x < right && top <= y && y < bottom);
    return found && [(found[0] + found[2]) / 2, (found[1] + found[3]) / 2];
  };
  const noteDevice = (event) => {
    const finger = event.pointerType === "touch";
    mouse = finger || event.type === "pointerleave" ? null : event;
    if (model.get("tracking") && byFinger !== finger) send("touch", (byFinger = finger));
  };
  const move = (event) => {
    noteDevice(event);
    const middle = event.type === "pointerleave" ? undefined : middleAt(event);
    canvas.style.cursor = middle ? "pointer" : "";
    if (middle?.join() === last || event.pointerType === "touch" || !model.get("tracking")) return;
    last = middle?.join();
    if (middle) send("point", { x: middle[0], y: middle[1], dragging: event.buttons === 1 });
    else send("preview");
  };
  on("pointermove", move);
  on("pointerleave", move);
  on("pointerdown", noteDevice);
  model.on("change:inviting", () => (last = undefined));
  return (event = mouse) => event && middleAt(event)?.join(" ");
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

// Python gets the next page ready for what is under the pointer or the focus, or else the main button.
function reportAim(page, canvas, pointedAt, model, send, signal) {
  const MOVES = ".go-choices [data-do], [data-do=step]";
  const commandOf = (button) => (button && !button.ariaDisabled ? [button.dataset.do, button.dataset.value ?? ""] : null);
  let last, timer;
  const hint = (name, aim) => {
    last = `${aim}`;
    try {
      if (aim) send(name, aim);
    } catch {
      // The kernel has gone, and this is only a hint.
    }
  };
  const report = () => {
    const among = (state) => page.querySelector(`:is(${MOVES})${state}`);
    const spot = pointedAt();
    const aim = spot ? ["board", spot] : commandOf(among(":hover") ?? among(":focus") ?? among(".go-primary"));
    if (`${aim}` !== last) hint("aim", aim);
  };
  const soon = () => {
    clearTimeout(timer);
    timer = setTimeout(report, 60);
  };
  for (const type of ["pointerover", "focusin"]) page.addEventListener(type, soon, { signal });
  canvas.addEventListener("pointermove", soon, { signal });
  // A click on a button counts only when it is released, and so does a tap anywhere.
  const pressed = (event) => {
    const byFinger = event.pointerType === "touch";
    const spot = byFinger && event.target === canvas && pointedAt(event);
    hint(byFinger ? "finger" : "press", spot ? ["board", spot] : commandOf(event.target.closest(MOVES)));
  };
  for (const part of [page, canvas]) part.addEventListener("pointerdown", pressed, { signal });
  model.on("change:speech", () => ((last = undefined), soon()));
  soon();
}
