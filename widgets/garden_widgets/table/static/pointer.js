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
