// Fetches and unpacks Python here, while the worker is busy starting on the part that it has.

import bundle from "../bundle.js";

const { gardenOdds } = window;
const whole = Object.values(bundle.sizes).reduce((sum, size) => sum + size);
let got = 0;

/** @param {string} name */
async function download(name) {
  const reply = await fetch(new URL(`../${name}`, import.meta.url));
  if (!reply.ok || !reply.body) throw new Error(`${name}: ${reply.status}`);
  const counting = new TransformStream({
    transform(chunk, stream) {
      // The rest of the bar is for starting.
      document.querySelector("#status progress")?.setAttribute("value", `${(0.8 * (got += chunk.length)) / whole}`);
      stream.enqueue(chunk);
    },
  });
  return new Response(reply.body.pipeThrough(counting)).blob();
}

// Each is unpacked in the order in which it is needed.
async function main() {
  const downloads = ["python.bin", "stdlib.bin", "app.bin"].map((name) => ({ name, packed: download(name) }));
  await Promise.all([
    ...downloads.map(({ packed }) => packed),
    (async () => {
      for (const { name, packed } of downloads) {
        const data = await new Response((await packed).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
        gardenOdds.worker?.postMessage({ file: name, data }, [data]);
      }
    })(),
  ]);
}

if (gardenOdds.worker) main().catch(() => gardenOdds.fail());
