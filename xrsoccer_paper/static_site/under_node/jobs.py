"""The steps of the build that need the browser's own version of Python. Each converts a file."""

import marshal
from collections.abc import Callable
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile

_HEADER = MAGIC_NUMBER + bytes(12)  # The rest describes the source, which is left out.
# These rely on their docstrings or assertions. The others are compiled as by `python -OO`.
_KEPT_WHOLE = ("xrsoccer_paper/", "pyodide/", "_pyodide/", "reportlab/", "openpyxl/")


def to_bytecode(name: str, data: bytes) -> tuple[str, bytes]:
    if not name.endswith(".py"):
        return name, data
    code = compile(data, name, "exec", optimize=0 if name.startswith(_KEPT_WHOLE) else 2)
    return f"{name}c", _HEADER + marshal.dumps(code)


def to_zstandard(name: str, data: bytes) -> tuple[str, bytes]:
    zstd = import_module("compression.zstd")  # New in Python 3.14.
    return f"{name}.zst", zstd.compress(data, level=19)


def apply(job: Callable[[str, bytes], tuple[str, bytes]]) -> None:
    with ZipFile("/folder/given.zip") as given, ZipFile("/folder/result.zip", "w") as result:
        for name in given.namelist():
            result.writestr(*job(name, given.read(name)))
