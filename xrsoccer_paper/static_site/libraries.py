"""This package's dependencies, as wheels for Pyodide."""

import re
from importlib import metadata
from pathlib import Path

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.static_site import pyodide
from xrsoccer_paper.static_site.archives import Files, unzipped, without, zipped
from xrsoccer_paper.static_site.programs import run

# Loaded after the first page. Not uharfbuzz, which reportlab looks for once, with the first font.
LATE = ("openpyxl", "et_xmlfile", "python_calamine", "networkx")
# These serve a terminal, a server, PNG and GIF, or have no wheel for Pyodide.
_LEFT_OUT = {"colorama", "ifaddr", "pillow", "pypdfium2", "python-bidi", "waitress"}
_UNUSED_FILES = (
    "*/tests/*",
    "*.pyi",
    "charset_normalizer*",  # reportlab reads XML with it.
    "markupsafe/_speedups*",
    "reportlab/fonts/*",
    "reportlab/graphics/*",
    "ttf_opensans/ttf/*ExtraBold*",
    "ttf_opensans/ttf/*Light*",
    "ttf_opensans/ttf/*SemiBold*",
    "wcwidth/table_grapheme_overrides/_known_*",  # One for each make of terminal.
    "werkzeug/debug/*",
)
# reportlab imports PIL at its top, but uses it only for pictures, which our PDFs do not have.
_EMPTY_PILLOW = {
    "PIL/__init__.py": b"",
    "PIL/Image.py": b"",
    "pillow-999.dist-info/METADATA": b"Metadata-Version: 2.1\nName: pillow\nVersion: 999\n",
    "pillow-999.dist-info/WHEEL": b"Wheel-Version: 1.0\n",
}


def requirements() -> list[str]:
    """What the installed package asks for, as far as a browser needs it."""
    try:
        declared = metadata.requires("xrsoccer-paper") or []
    except metadata.PackageNotFoundError:
        cause = "The site is built from the installed package, and it is not installed."
        raise Fault("not-installed", cause, "In the clone, run: pip install .") from None
    wanted = []
    for line in declared:
        # pip would test the condition against this computer, and not against the browser.
        requirement, _, condition = line.partition(";")
        name = re.split(r"[^\w.-]", requirement)[0]
        if name not in _LEFT_OUT and "extra" not in condition:
            wanted.append(requirement.strip())
    return wanted


def download_libraries(wanted: list[str], folder: Path) -> Files:
    """The files of these and of what they need in turn, as they would stand in site-packages."""
    made_here = folder / "made_here"
    # MarkupSafe has no wheel for Pyodide, but any of its wheels works without the compiled part.
    _download(["--no-deps", "markupsafe"], "win_amd64", made_here)
    (wheel,) = made_here.iterdir()
    name, version, *_ = wheel.name.split("-")
    wheel.rename(made_here / f"{name}-{version}-py3-none-any.whl")
    (made_here / "pillow-999-py3-none-any.whl").write_bytes(zipped(_EMPTY_PILLOW))

    _download(["--find-links", str(made_here), *wanted], pyodide.PLATFORM, folder / "wheels")
    files: Files = {}
    for wheel in sorted((folder / "wheels").iterdir()):
        files |= unzipped(wheel)
    return without(_UNUSED_FILES, files)


def _download(arguments: list[str], platform: str, folder: Path) -> None:
    target = ["--python-version", pyodide.PYTHON, "--implementation", "cp", "--platform", platform]
    run("pip", "download", "--only-binary", ":all:", *target, "--dest", folder, *arguments)
