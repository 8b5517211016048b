"""Imports point only downwards, and each library is known to one place."""

import ast
import subprocess
import sys

from tests.helpers import ROOT, process_environment

PACKAGE = ROOT / "xrsoccer_paper"
LAYERS = ["cli", "bb", "referee", "computer", "figures", "records", "game", "drawing", "base"]
MAY_IMPORT = {layer: set(LAYERS[index:]) for index, layer in enumerate(LAYERS)}
MAY_IMPORT |= {"bb": {"bb", "drawing", "base"}, "game": {"game", "base"}}


def imports():
    for path in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom):
                assert not node.level, f"{path} has a relative import"
                names = [f"{node.module}.{alias.name}" for alias in node.names]
            else:
                names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
            for name in names:
                yield path.relative_to(PACKAGE).as_posix(), name.split(".")


def test_imports_point_downwards():
    upwards = [
        (file, ".".join(name))
        for file, name in imports()
        if "/" in file and name[0] == "xrsoccer_paper" and name[1] != "__version__"
        if name[1] not in MAY_IMPORT[file.split("/")[0]]
    ]
    assert not upwards


def test_each_library_is_imported_in_one_place():
    def users(library):
        return {file for file, name in imports() if name[0] == library}

    assert users("reportlab") == {"drawing/pdf.py"}
    assert users("svgwrite") == {"drawing/svg.py"}
    assert users("pypdfium2") == {"drawing/png.py"}
    assert {file.split("/")[0] for file in users("click")} == {"cli"}


def test_check_loads_nothing_of_the_other_commands():
    code = (
        "import atexit, sys; atexit.register(lambda: print(*sys.modules));"
        "from xrsoccer_paper.cli.main import main; main()"
    )
    call = [sys.executable, "-c", code, "check", "--moves", "012"]
    loaded = subprocess.check_output(call, env=process_environment(), text=True).split()
    layers = {name.split(".")[1] for name in loaded if name.startswith("xrsoccer_paper.")}
    assert layers == {"api", "cli", "referee", "records", "game", "base"}
