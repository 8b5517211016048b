"""Runs under Pyodide, since only the same version of Python can make its bytecode."""

import marshal
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile

_HEADER = MAGIC_NUMBER + bytes(12)  # The rest describes the source, which is left out.
# These keep their docstrings and assertions, which they use. Elsewhere they are a megabyte.
_KEPT_WHOLE = ("xrsoccer_paper/", "pyodide/", "_pyodide/", "reportlab/", "openpyxl/")


def bytecode(name: str, source: bytes) -> bytes:
    level = 0 if name.startswith(_KEPT_WHOLE) else 2
    return _HEADER + marshal.dumps(compile(source, name, "exec", optimize=level))


if __name__ == "__main__":
    with ZipFile("/folder/sources.zip") as sources, ZipFile("/folder/compiled.zip", "w") as result:
        for name in sources.namelist():
            if name.endswith(".py"):
                result.writestr(name + "c", bytecode(name, sources.read(name)))
            else:
                result.writestr(name, sources.read(name))
