// node compile.mjs PYODIDE FOLDER: runs compile.py under Pyodide, with FOLDER as /folder.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [pyodideFolder, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${pyodideFolder}/pyodide.mjs`).href);
// A fixed seed makes the same bytecode each time.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/folder", folder);
try {
  pyodide.runPython(readFileSync(new URL("compile.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(error.message); // Node would quote a megabyte of Pyodide's source.
  process.exitCode = 1;
}
