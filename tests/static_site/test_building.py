import json
import re
import shutil
import sys
import tomllib
from importlib import metadata
from pathlib import Path

import pytest

from tests.helpers import ROOT
from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.static_site import libraries, programs, site
from xrsoccer_paper.static_site.__main__ import main
from xrsoccer_paper.static_site.archives import files_in, unzipped


def refusal(folder, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["build", str(folder)])
    with pytest.raises(SystemExit) as ended:
        main()
    return ended.value.code


@pytest.mark.parametrize("program", ["npm", "node", "pip"])
def test_a_missing_program_is_named(program, tmp_path, monkeypatch):
    monkeypatch.setattr(programs, "find_spec", lambda name: None)
    monkeypatch.setattr(shutil, "which", lambda name: None if name == program else name)
    said = refusal(tmp_path / "site", monkeypatch)
    assert said.startswith(f"error: Building the site needs {program}, which was not found. Inst")
    assert not (tmp_path / "site").exists()


def test_a_folder_in_use_and_a_file_are_refused_before_any_download(tmp_path, monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda name: None)
    (tmp_path / "index.html").write_text("mine")
    assert "holds other files. Give a new or an empty folder." in refusal(tmp_path, monkeypatch)
    assert "index.html is a file." in refusal(tmp_path / "index.html", monkeypatch)
    assert files_in(tmp_path) == {"index.html": b"mine"}


def test_a_program_that_fails_is_quoted(monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda name: sys.executable)
    with pytest.raises(Fault, match="npm failed, and said:\nno network"):
        programs.run("npm", "-c", "raise SystemExit('no network')")


def test_the_libraries_follow_from_the_metadata(monkeypatch):
    declared = [
        "markdown-it-py>=4",
        "openpyxl<3.2,>=3.1",
        "uharfbuzz>=0.45; sys_platform != 'win32'",
        "waitress>=3",
        "numpy; extra == 'photo'",
    ]
    monkeypatch.setattr(metadata, "requires", lambda name: declared)
    wanted = ["markdown-it-py>=4", "openpyxl<3.2,>=3.1", "uharfbuzz>=0.45"]
    assert libraries.requirements() == wanted


class PyodideThatChangesNothing:
    def files(self):
        return {"pyodide.mjs": b""}

    def compressed(self, files):
        return files


def version_of(files):
    [listing] = [name for name in files if name.endswith("/files.json")]
    return listing.removesuffix("/files.json")


@pytest.fixture
def assemble(monkeypatch):
    monkeypatch.setattr(site, "ready_pdfs", lambda: {"paper/a.pdf": b"%PDF"})
    return lambda packages: site.site_files(PyodideThatChangesNothing(), packages)


def test_the_version_follows_the_contents(assemble, monkeypatch):
    first = assemble({"flask/app.pyc": b"1"})
    assert assemble({"flask/app.pyc": b"1"}) == first
    other_code = assemble({"flask/app.pyc": b"2"})
    monkeypatch.setattr(site, "first_screens", lambda version: {"index.html": b"new"})
    other_page = assemble({"flask/app.pyc": b"1"})
    assert len({version_of(files) for files in (first, other_code, other_page)}) == 3


def test_each_file_of_a_library_finds_its_place(assemble, tmp_path):
    names = ["flask/app.pyc", "openpyxl/cell.pyc", "flask-3.dist-info/licenses/LICENSE.txt"]
    files = assemble(dict.fromkeys(names, b"Some terms."))
    version = version_of(files)
    for archive, name in [("early.zip", "flask/app.pyc"), ("late.zip", "openpyxl/cell.pyc")]:
        (tmp_path / archive).write_bytes(files[f"{version}/{archive}"])
        assert list(unzipped(tmp_path / archive)) == [name]
    assert b"flask-3\n=======\n\nSome terms.\n" in files[f"{version}/licences.txt"]


def test_the_built_site_lists_every_file_with_its_size(built_site):
    [listing] = built_site.resolve().glob("*/files.json")
    sizes = json.loads(listing.read_bytes())
    listed = {(listing.parent / name).resolve(): size for name, size in sizes.items()}
    present = {path.resolve() for path in built_site.rglob("*") if path.is_file()}
    assert {path.name for path in present - listed.keys()} == {"files.json", "built_files.txt"}
    assert listed == {path: path.stat().st_size for path in listed}


def test_the_built_site_links_the_licence_of_every_library(built_site, monkeypatch):
    project = tomllib.loads(Path(ROOT, "pyproject.toml").read_text("utf-8"))["project"]
    monkeypatch.setattr(metadata, "requires", lambda name: project["dependencies"])
    names = [re.match(r"[\w-]+", line)[0].replace("-", "_") for line in libraries.requirements()]
    link = re.search(r'href="(\w+/licences.txt)"', (built_site / "en.html").read_text("utf-8"))
    text = (built_site / link[1]).read_text("utf-8-sig").lower()
    titles = re.findall(r"(?m)^(\w+)[ -][\d.]+\n===", text)
    assert {*names, "pyodide", "python", "werkzeug", "markupsafe", "et_xmlfile"} <= set(titles)
