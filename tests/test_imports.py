"""Imports point only downwards, and each library is known to one place."""

import ast
import subprocess
import sys

import pytest

from tests.helpers import ROOT, process_environment

PACKAGE = ROOT / "xrsoccer_paper"
LAYERS = [
    "cli",
    "web",
    "bb",
    "club",
    "photo",
    "app",
    "figures",
    "computer",
    "reports",
    "records",
    "game",
]
LAYERS += ["drawing", "base"]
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

    assert users("reportlab") == {"drawing/pdf.py", "drawing/fonts.py"}
    assert {file.split("/")[0] for file in users("cv2") | users("numpy")} == {"photo"}
    assert users("openpyxl") == users("python_calamine") == {"base/workbooks.py"}
    assert users("ftfy") == {"base/lines.py"}
    assert users("bidi") == {"drawing/scripts.py"}
    assert users("svgwrite") == {"drawing/svg.py"}
    assert {file for file in users("PIL") if not file.startswith("photo/")} == {"drawing/gif.py"}
    assert users("pypdfium2") == {"drawing/png.py"}
    assert {file.split("/")[0] for file in users("click")} == {"cli"}
    assert {file.split("/")[0] for file in users("flask")} == {"web"}
    assert users("waitress") == users("werkzeug") == users("jinja2") == {"web/app.py"}
    assert users("segno") == {"drawing/qr.py"}
    assert users("ifaddr") == {"web/site.py"}


def test_no_command_imports_another():
    crossings = [
        (file, name)
        for file, name in imports()
        if name[1:3] == ["cli", "commands"] and not file.startswith(f"cli/commands/{name[3]}")
    ]
    assert not crossings


def loaded_by(*args):
    code = (
        "import atexit, sys; atexit.register(lambda: print(*sys.modules));"
        "from xrsoccer_paper.cli.main import main; main()"
    )
    call = [sys.executable, "-c", code, *args]
    return subprocess.check_output(call, env=process_environment(), text=True, input="").split()


def test_check_loads_nothing_that_is_slow():
    loaded = {name.removeprefix("xrsoccer_paper.") for name in loaded_by("check", "--moves", "012")}
    slow = {"bb", "drawing", "photo", "reportlab", "svgwrite", "openpyxl", "networkx", "PIL"}
    slow |= {"club", "computer.search", "flask"}
    assert "records.checking" in loaded and not slow & loaded


def test_the_list_of_commands_loads_nothing_of_the_server():
    assert not {"flask", "waitress", "segno", "webbrowser"} & set(loaded_by("--help"))


@pytest.mark.parametrize("call", ["check --moves 012", "sheet", "app", "diagram --moves 012"])
def test_a_command_that_reads_no_file_does_not_load_ftfy(call):
    assert "ftfy" not in loaded_by(*call.split())
