"""Puts the site together: a few files at its top, and a folder named for the version's contents."""

import hashlib
import json
from pathlib import Path
from zipfile import ZIP_STORED

from xrsoccer_paper.static_site.archives import Files, files_in, under, without, zipped
from xrsoccer_paper.static_site.first_screen import first_screens
from xrsoccer_paper.static_site.home_screen import home_screen_files
from xrsoccer_paper.static_site.libraries import LATE, download_libraries
from xrsoccer_paper.static_site.licences import licences
from xrsoccer_paper.static_site.pyodide import Pyodide
from xrsoccer_paper.static_site.ready_pdfs import ready_pdfs

_PACKAGE = Path(__file__).parents[1]
_SCRIPTS = _PACKAGE / "static_site" / "scripts"
_NOT_FOR_THE_ENGINE = ("cli/*", "server/*", "static_site/*/*")


def build(requirements: list[str], downloads: Path) -> Files:
    """Returns every file of the site. `downloads` is an empty folder to work in."""
    pyodide = Pyodide(downloads / "pyodide")
    pyodide.download()
    packages = pyodide.compiled(download_libraries(requirements, downloads) | own_files())
    return site_files(pyodide, packages)


def own_files() -> Files:
    return under(_PACKAGE.name, without(_NOT_FOR_THE_ENGINE, files_in(_PACKAGE)))


def site_files(pyodide: Pyodide, packages: Files) -> Files:
    """The site, given the files of site-packages."""
    contents = {
        **under("pyodide", pyodide.files()),
        **under("scripts", files_in(_SCRIPTS)),
        **under("static", files_in(_PACKAGE / "web" / "static")),
        **pyodide.compressed(_archives(packages)),
        "licences.txt": licences(packages),
    }
    top = {
        "service_worker.js": contents.pop("scripts/service_worker.js"),
        **home_screen_files(),
        **ready_pdfs(),
    }
    version = _fingerprint(contents | top | first_screens(version=""))
    top |= first_screens(version)
    listed = contents | under("..", top)
    contents["files.json"] = json.dumps({name: len(listed[name]) for name in listed}).encode()
    return under(version, contents) | top


def _archives(packages: Files) -> Files:
    """Plain zips, to be compressed whole. File by file, they would be a third larger."""
    early: Files = {}
    late: Files = {}
    for name, data in packages.items():
        if ".dist-info/" in name and not name.endswith("/METADATA"):
            continue
        archive = late if name.startswith(LATE) else early
        archive[name] = data
    return {"early.zip": zipped(early, ZIP_STORED), "late.zip": zipped(late, ZIP_STORED)}


def _fingerprint(files: Files) -> str:
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(name.encode() + hashlib.sha256(files[name]).digest())
    return digest.hexdigest()[:12]
