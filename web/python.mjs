// Runs WORK/main.py under the Pyodide in FOLDER: node python.mjs FOLDER WORK

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, work] = process.argv.slice(2);
// An exported site gives Pyodide's files different names.
const ending = existsSync(join(folder, "pyodide.mjs")) ? "mjs" : "js";
const load = (name) => import(pathToFileURL(join(folder, `${name}.${ending}`)));
const pyodide = await (await load("pyodide")).loadPyodide({
  indexURL: folder,
  createPyodideModule: (await load("pyodide.asm")).default,
  // Bytecode is much smaller without its column numbers. A traceback still has its lines.
  env: { PYTHONNODEBUGRANGES: "1" },
});
pyodide.mountNodeFS("/mounted", work);
pyodide.FS.chdir("/mounted");
try {
  pyodide.runPython(readFileSync(join(work, "main.py"), "utf8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
