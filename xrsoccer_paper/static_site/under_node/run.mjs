// node run.mjs PYODIDE FOLDER JOB: runs a job of jobs.py under Pyodide, with FOLDER as /folder.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [pyodideFolder, folder, job] = process.argv.slice(2);
try {
  const { loadPyodide } = await import(pathToFileURL(`${pyodideFolder}/pyodide.mjs`).href);
  // A fixed seed makes the same bytecode each time, and it is smaller without tracebacks' columns.
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
  pyodide.mountNodeFS("/folder", folder);
  pyodide.runPython(readFileSync(new URL("jobs.py", import.meta.url), "utf8"));
  pyodide.runPython(`apply(${job})`);
} catch (error) {
  console.error(String(error)); // Node would quote a megabyte of Pyodide's source.
  process.exitCode = 1;
}
