// Runs a Python file in Pyodide, under Deno. The folder that is given appears there as /work.
// If it has a stdlib.zip, that takes the place of Pyodide's own.

import { loadPyodide } from "pyodide";

/* global Deno */
const [folder, program, settings] = Deno.args;
const own = [...Deno.readDirSync(folder)].some(({ name }) => name === "stdlib.zip");
const python = await loadPyodide({ env: JSON.parse(settings), ...(own && { stdLibURL: `${folder}/stdlib.zip` }) });
python.mountNodeFS("/work", folder);
try {
  python.runPython(Deno.readTextFileSync(program));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  Deno.exit(1);
}
