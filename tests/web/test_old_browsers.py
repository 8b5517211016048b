"""No Safari 15.0 runs here, so the scripts and styles are searched for what came after it.

`tsc` keeps the language itself to ES2021. The versions are those of MDN's compatibility data.
"""

import re

import pytest

from tests.helpers import ROOT

PACKAGE = ROOT / "xrsoccer_paper"
COMMENT = re.compile(r"/\*.*?\*/|^\s*//[^\n]*|\{#.*?#\}", re.DOTALL | re.MULTILINE)
TOO_NEW = {
    "js": (
        r"AbortSignal\.|requestSubmit|\.submitter|Popover|showModal|showPicker|structuredClone"
        r"|checkVisibility|randomUUID|BroadcastChannel|navigator\.locks|\.inert\b|URL\.(canP|p)arse"
        r"|\.at\(|hasOwn\(|findLast|\(\?<[=!]|:has\("
    ),
    "css": (
        r":has\(|:popover|:modal|@container|@layer|light-dark\(|\(width\s*[<>]|^\s*&"
        r"|\d(dv|lv|cq)[hwib]\b|(?<!height: 100)(?<!--screen: 100)svh|overflow-wrap: anywhere"
        r"|(?<![\w-])(translate|rotate|scale):|align-items: end"
    ),
    "html": r"popover|<dialog|\binert\b|importmap",
}
# The site says that a browser without them is too old: see static_site/pages/obstacles.js.
ASKED_FOR_FIRST = ("scripts", "navigator.locks")


def sources(extension):
    paths = sorted(PACKAGE.rglob(f"*.{extension}"))
    return {path: COMMENT.sub("", path.read_text("utf-8")) for path in paths}


@pytest.mark.parametrize("extension", TOO_NEW)
def test_nothing_is_too_new_for_safari_15(extension):
    found = [
        (path.name, use[0])
        for path, text in sources(extension).items()
        for use in re.finditer(TOO_NEW[extension], text, re.MULTILINE)
        if (path.parent.name, use[0]) != ASKED_FOR_FIRST
    ]
    assert found == []


def test_user_select_has_its_prefix():
    for path, text in sources("css").items():
        assert text.count("user-select") == 2 * text.count("-webkit-user-select"), path.name
