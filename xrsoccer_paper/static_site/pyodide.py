"""Pyodide, which is Python for browsers: its files, and what the build runs in it."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_STORED

from xrsoccer_paper.static_site.archives import Files, unzipped, without, zipped
from xrsoccer_paper.static_site.programs import run

VERSION = "314.0.8"
PYTHON = "3.14"
PLATFORM = "pyemscripten_2026_0_wasm32"  # The tag of the wheels that this version loads.
_RUNNER = Path(__file__).parent / "under_node" / "run.mjs"
# The larger parts of the standard library that are for programmers, processes and mail.
_UNUSED_MODULES = (
    "_pyrepl/*",
    "bdb.py",
    "doctest.py",
    "imaplib.py",
    "mailbox.py",
    "multiprocessing/*",
    "pdb.py",
    "pickletools.py",
    "smtplib.py",
    "unittest/*",
    "xmlrpc/*",
)


class Pyodide:
    """The npm package, installed below `folder`."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._package = folder / "node_modules" / "pyodide"

    def download(self) -> None:
        options = ["--no-save", "--no-audit", "--no-fund", "--ignore-scripts"]
        run("npm", "install", *options, "--prefix", self._folder, f"pyodide@{VERSION}")

    def files(self) -> Files:
        """What a browser loads."""
        names = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"]
        files = {name: (self._package / name).read_bytes() for name in names}
        lock = json.loads((self._package / "pyodide-lock.json").read_bytes())
        files["pyodide-lock.json"] = json.dumps(lock | {"packages": {}}).encode()
        standard_library = without(_UNUSED_MODULES, unzipped(self._package / "python_stdlib.zip"))
        files["python_stdlib.zip"] = zipped(self.compiled(standard_library))
        return files

    def compiled(self, files: Files) -> Files:
        """The files with bytecode in place of each module, which spares a phone many seconds."""
        return self._apply("to_bytecode", files)

    def compressed(self, files: Files) -> Files:
        """Each file as NAME.zst, which unpacks several times as fast as .xz."""
        return self._apply("to_zstandard", files)

    def _apply(self, job: str, files: Files) -> Files:
        with TemporaryDirectory() as name:
            folder = Path(name)
            (folder / "given.zip").write_bytes(zipped(files, ZIP_STORED))
            run("node", _RUNNER, self._package, folder, job)
            return unzipped(folder / "result.zip")
