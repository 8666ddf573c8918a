// Runs WORK/main.py under the Pyodide in FOLDER: node python.mjs FOLDER WORK

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, work] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
const pyodide = await loadPyodide({ indexURL: folder });
pyodide.mountNodeFS("/mounted", work);
pyodide.FS.chdir("/mounted");
try {
  pyodide.runPython(readFileSync(join(work, "main.py"), "utf8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
