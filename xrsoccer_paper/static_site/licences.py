"""The licences of what the site carries, as one text."""

import re
import sysconfig
from pathlib import Path

from xrsoccer_paper.static_site import pyodide
from xrsoccer_paper.static_site.archives import Files

_LICENCE_FILE = re.compile(r"(.+)\.dist-info/.*(LICEN[CS]E|COPYING|NOTICE|AUTHORS).*", re.I)


def licences(libraries: Files) -> bytes:
    sections = [_pyodide_notice(), _python_notice()]
    for name, data in sorted(libraries.items()):
        if found := _LICENCE_FILE.fullmatch(name):
            sections.append(_section(found[1], data.decode("utf-8", "replace")))
    # With the mark, a browser knows the encoding whatever the host says.
    return "\n\n".join(sections).encode("utf-8-sig")


def _pyodide_notice() -> str:
    """Its npm package holds no licence's text. The MPL asks to say where text and source are."""
    return _section(
        f"Pyodide {pyodide.VERSION}",
        "Pyodide is under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/\n"
        f"Its source is at https://github.com/pyodide/pyodide/tree/{pyodide.VERSION}\n",
    )


def _python_notice() -> str:
    text = (
        "Pyodide holds Python, whose licence and those of the libraries in it are at\n"
        f"https://docs.python.org/{pyodide.PYTHON}/license.html\n"
        "Here its standard library is compiled, and some modules are left out.\n\n"
    )
    own_copy = Path(sysconfig.get_path("stdlib"), "LICENSE.txt")
    if own_copy.exists():
        text += own_copy.read_text("utf-8")
    return _section(f"Python {pyodide.PYTHON}", text)


def _section(title: str, text: str) -> str:
    return f"{title}\n{'=' * len(title)}\n\n{text.strip()}\n"
