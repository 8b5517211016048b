"""Imports point only downwards, and each library is known to one place."""

import ast
import subprocess
import sys
from functools import cache

import pytest

from tests.helpers import ROOT, process_environment

PACKAGE = ROOT / "xrsoccer_paper"
LAYERS = [
    "cli",
    "static_site",
    "server",
    "web",
    "app",
    "bb",
    "tournament",
    "spreadsheets",
    "photo",
    "articles",
    "figures",
    "computer",
    "reports",
    "records",
    "game",
    "drawing",
    "base",
]
MAY_IMPORT = {layer: set(LAYERS[index:]) for index, layer in enumerate(LAYERS)}
MAY_IMPORT["bb"] = {"bb", "drawing", "base"}
MAY_IMPORT["game"] = {"game", "base"}


@cache
def imports():
    """Each import in the package, as the importing file and the words of the dotted name."""
    found = []
    for path in PACKAGE.rglob("*.py"):
        file = path.relative_to(PACKAGE).as_posix()
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom):
                assert not node.level, f"{path} has a relative import"
                found += [(file, [*node.module.split("."), alias.name]) for alias in node.names]
            elif isinstance(node, ast.Import):
                found += [(file, alias.name.split(".")) for alias in node.names]
    return found


def users(library):
    return {file for file, name in imports() if name[0] == library}


def layers_using(library):
    return {file.split("/")[0] for file in users(library)}


def test_imports_point_downwards():
    upwards = [
        (file, ".".join(name))
        for file, name in imports()
        if "/" in file and name[0] == "xrsoccer_paper" and name[1] != "__version__"
        if name[1] not in MAY_IMPORT[file.split("/")[0]]
    ]
    assert upwards == []


def test_each_library_is_imported_in_one_place():
    assert users("reportlab") == {"drawing/pdf.py", "drawing/fonts.py", "drawing/columns.py"}
    assert layers_using("cv2") | layers_using("numpy") == {"photo"}
    assert users("openpyxl") == users("python_calamine") == {"base/workbooks.py"}
    assert users("chardet") == {"base/lines.py"}
    assert users("bidi") == {"drawing/scripts.py"}
    assert users("svgwrite") == {"drawing/svg.py"}
    assert {file for file in users("PIL") if not file.startswith("photo/")} == {"drawing/gif.py"}
    assert users("pypdfium2") == {"drawing/png.py"}
    assert layers_using("click") == {"cli"}
    assert layers_using("flask") == {"static_site", "server", "web"}
    assert layers_using("werkzeug") == {"static_site", "web"}
    assert layers_using("jinja2") <= {"web", "articles", "figures"}
    assert users("waitress") == {"server/serving.py"}
    assert users("segno") == {"drawing/qr.py"}
    assert users("ifaddr") == {"server/network.py"}
    assert users("multiprocessing") == users("concurrent") == {"server/workers.py"}


def test_the_pages_load_nothing_of_a_server():
    code = "import sys, xrsoccer_paper.web.app; print(*sys.modules)"
    call = [sys.executable, "-c", code]
    loaded = subprocess.check_output(call, env=process_environment(), text=True).split()
    assert "flask" in loaded
    assert not {"waitress", "ifaddr", "multiprocessing", "xrsoccer_paper.server"} & set(loaded)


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
    slow |= {"spreadsheets", "tournament", "sqlite3", "computer.search", "flask"}
    assert "records.checking" in loaded and not slow & loaded


def test_a_plain_sheet_loads_nothing_for_tables_or_dialogues():
    loaded = {name.removeprefix("xrsoccer_paper.") for name in loaded_by("sheet")}
    assert "figures.sheets.pad" in loaded
    assert not {"spreadsheets", "tournament", "cli.sheet_dialogue"} & loaded


def test_the_list_of_commands_loads_nothing_of_the_server():
    assert not {"flask", "waitress", "segno", "webbrowser"} & set(loaded_by("--help"))


@pytest.mark.parametrize("call", ["check --moves 012", "sheet", "referee", "diagram --moves 012"])
def test_a_command_that_reads_no_file_does_not_load_chardet(call):
    assert "chardet" not in loaded_by(*call.split())
