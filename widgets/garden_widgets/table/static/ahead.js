// Python may send the step that a click leads to before it is made. The click then shows it at
// once, and whatever Python answers takes its place.

const ONLY_POINTING = ["aim", "press", "finger", "preview", "point", "touch"];

async function prepared(ahead, widgets) {
  const spare = await widgets.get_model(ahead.canvas);
  await spare.get("_canvas_manager").currentProcessing;
  const regions = Object.entries(ahead.regions).map(([name, html]) => [name, { html, nodes: parse(html) }]);
  return { button: ahead.button, spare, picture: await createImageBitmap(spare.canvas), regions: new Map(regions) };
}

// Gives the function that sends commands to Python, and one that tells which is foreseen.
function lookAhead(page, model, showEarly) {
  let offer, sent = 0;
  model.on("change:ahead", async () => {
    showEarly((offer = null));
    const [ahead, sentBefore] = [model.get("ahead"), sent];
    const ready = ahead.button && (await prepared(ahead, model.widget_manager));
    if (ahead === model.get("ahead") && sent === sentBefore) offer = ready;
  });

  // On a small computer, Python's answer would compete with the frame that shows it.
  const held = [];
  const release = () => held.splice(0).forEach((message) => model.send(message));

  const foresees = (name, value) => offer?.spare.comm_live && offer.button[0] === name && offer.button[1] === (value ?? "");
  const send = (name, value, buffers) => {
    release();
    const taken = foresees(name, value) && offer;
    if (!ONLY_POINTING.includes(name)) (offer = null), (sent += 1);
    if (!taken) return model.send({ do: name, value }, undefined, buffers);
    held.push({ do: name, value, early: true });
    afterFrame(release);
    showEarly(taken.regions);
    const board = page.closest(".go-grid").querySelector("canvas").getContext("2d");
    board.clearRect(0, 0, board.canvas.width, board.canvas.height);
    board.drawImage(taken.picture, 0, 0);
  };
  return { send, foresees };
}
