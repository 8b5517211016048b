// node under_node.mjs VERSION CLONE CODE: runs Python code on a built site's Pyodide and archives.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [version, clone, code] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${version}/pyodide/pyodide.mjs`).href);
const pyodide = await loadPyodide();
const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
for (const name of ["early.zip.zst", "late.zip.zst"]) {
  const packed = pyodide.toPy(new Uint8Array(readFileSync(`${version}/${name}`)));
  const zip = pyodide.pyimport("compression.zstd").decompress(packed);
  pyodide.unpackArchive(zip.toJs(), "zip", { extractDir });
}
pyodide.FS.mkdir("/games");
pyodide.FS.writeFile("walking.py", readFileSync(`${clone}/tests/static_site/walking.py`));
try {
  pyodide.runPython(code);
} catch (error) {
  console.error(error.message); // Node would quote a megabyte of Pyodide's source.
  process.exitCode = 1;
}
