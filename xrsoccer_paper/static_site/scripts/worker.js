// Runs static_site/engine.py under Pyodide, so that the page never waits for Python.
//
// Each message brings a port for its reply. The first starts Python, and the others are questions.
import { PAGES, VERSION } from "./places.js";

/** This also names the database in the browser, so it must never change. */
const FOLDER = "/games";
const STORING = `xrsoccer ${FOLDER}`;

/** @type {any} */
let pyodide;
/** @type {any} */
let engine;
let hasLateCode = false;

addEventListener("message", async ({ data, ports: [port] }) => {
  try {
    // Each tab has an engine, and the lock lets only one of them at the files at a time.
    port.postMessage(await (data ? navigator.locks.request(STORING, () => reply(data)) : start()));
  } catch (error) {
    port.postMessage({ error: String(error) });
  }
});

async function start() {
  const earlyCode = download("early.zip.zst");
  const { loadPyodide } = await import(`${VERSION}pyodide/pyodide.mjs`);
  pyodide = await Promise.race([refusalOfWebAssembly(), loadPyodide()]);
  install(await earlyCode);
  pyodide.FS.mkdir(FOLDER);
  pyodide.FS.mount(pyodide.FS.filesystems.IDBFS, {}, FOLDER);
  engine = pyodide.pyimport("xrsoccer_paper.static_site.engine").Engine(FOLDER, PAGES);
  return {};
}

/** If the browser is too old or short of memory, Pyodide only logs that, and waits for ever. */
function refusalOfWebAssembly() {
  const { instantiateStreaming } = WebAssembly;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...values) => {
      const instance = instantiateStreaming(...values);
      instance.catch(reject);
      return instance;
    };
  });
}

/** @param {string} name */
async function download(name) {
  const response = await fetch(VERSION + name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response.arrayBuffer();
}

/** @param {ArrayBuffer} archive */
function install(archive) {
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  const packed = pyodide.toPy(new Uint8Array(archive));
  const zip = pyodide.pyimport("compression.zstd").decompress(packed);
  pyodide.unpackArchive(zip.toJs(), "zip", { extractDir });
  packed.destroy();
  zip.destroy();
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
}

/**
 * Loading brings what other tabs have stored, and drops whatever a failed request has left.
 * @param {Question} question
 * @returns {Promise<Outcome>}
 */
async function reply(question) {
  if (!(await synchronise("load"))) return {};
  try {
    const { answer, hasChangedFiles } = askPython(question);
    if (hasChangedFiles && !(await synchronise("store"))) return {};
    return { answer, hasStored: hasChangedFiles };
  } catch (error) {
    if (hasLateCode || /** @type {any} */ (error).type !== "ModuleNotFoundError") throw error;
    install(await download("late.zip.zst"));
    hasLateCode = true;
    return reply(question);
  }
}

/** @param {Question} question */
function askPython({ method, url, headers, body }) {
  const pythonHeaders = pyodide.toPy(headers);
  const pythonBody = pyodide.toPy(new Uint8Array(body));
  try {
    const result = engine.answer(method, url, pythonHeaders, pythonBody);
    const [status, pairs, bytes, hasChangedFiles] = result.toJs();
    result.destroy();
    return { answer: { status, headers: pairs, body: bytes.buffer }, hasChangedFiles };
  } finally {
    pythonHeaders.destroy();
    pythonBody.destroy();
  }
}

/**
 * Makes the folder and the browser's database the same, and tells whether that has worked.
 * @param {"load" | "store"} direction
 * @returns {Promise<boolean>}
 */
function synchronise(direction) {
  return new Promise((resolve) => {
    pyodide.FS.syncfs(direction === "load", (/** @type {unknown} */ error) => resolve(!error));
  });
}
