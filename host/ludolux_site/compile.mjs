// node compile.mjs PYODIDE SOURCES SITE: runs compiling.py in Pyodide, as bytecode suits only the
// Python that made it.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [pyodide, sources, site] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${pyodide}/pyodide.mjs`).href);
const python = await loadPyodide();
python.mountNodeFS("/sources", sources);
python.mountNodeFS("/site", site);
try {
  python.runPython(readFileSync(new URL("compiling.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
