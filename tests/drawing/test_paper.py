import ctypes
import plistlib
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.helpers import run
from tests.pdf_reading import read_pdf
from xrsoccer_paper.drawing import paper
from xrsoccer_paper.drawing.paper import PAPERS, local_paper, paper_name, parse_paper


@pytest.fixture
def default_on(monkeypatch):
    """The default paper's name on a system, whose setting is in the file `setting`."""
    monkeypatch.delenv("LC_PAPER")
    monkeypatch.delenv("LANG")
    monkeypatch.setattr(paper, "_PAPERSIZE_FILE", "setting")
    monkeypatch.setattr(paper, "_MAC_PREFERENCES", "setting")

    def default(platform, **environment):
        with monkeypatch.context() as patch:
            patch.setattr(sys, "platform", platform)
            for name, value in environment.items():
                patch.setenv(name, value)
            return paper_name(*local_paper())

    return default


def test_the_a_sizes_are_those_of_iso_216():
    sides = [1189, 841, 594, 420, 297, 210, 148, 105, 74]
    assert [parse_paper(f"A{n}") for n in range(8)] == list(zip(sides[1:], sides, strict=False))


@pytest.mark.parametrize(("name", "width"), [("a0", 841), ("a6", 105), ("a7", 74)])
def test_a_sheet_fits_the_largest_and_the_smallest(name, width):
    run("sheet", "--template", "plain", "--paper", name)
    assert read_pdf("pitch.pdf")[0].width == pytest.approx(width, abs=0.01)


def test_a_paper_has_its_name_either_way_round():
    sizes = [(210, 297), (297, 210), parse_paper("11x8.5in"), PAPERS["legal"], (210, 296)]
    assert [paper_name(*size) for size in sizes] == ["A4", "A4", "Letter", "Legal", None]


@pytest.mark.parametrize(
    ("environment", "setting", "expected"),
    [
        ({}, None, "A4"),
        ({"LANG": "en_US.UTF-8"}, None, "Letter"),
        ({"LANG": "en_US.UTF-8"}, "# letter\n\na5\n", "A5"),
        ({"LANG": "en_US.UTF-8"}, "folio\n", "Letter"),
        ({"LC_PAPER": "es_MX"}, "a5", "Letter"),
        ({"LC_ALL": "pl_PL", "LC_PAPER": "en_US"}, "a5", "A4"),
        ({"PAPERSIZE": "Legal", "LC_ALL": "pl_PL"}, "a5", "Legal"),
        ({"PAPERSIZE": "folio"}, "a5", "A5"),
    ],
)
def test_the_first_setting_decides(default_on, environment, setting, expected):
    if setting:
        Path("setting").write_text(setting)
    assert default_on("linux", **environment) == expected


@pytest.mark.parametrize(
    ("locale", "lang", "expected"),
    [
        ("en_PL", "en_US", "A4"),
        ("en_US@rg=plzzzz", "en_US", "A4"),
        ("en_GB@rg=cazzzz", "en_GB", "Letter"),
        ("zh-Hans_US", "en_GB", "Letter"),
    ],
)
def test_the_region_of_macos_comes_before_lang(default_on, locale, lang, expected):
    Path("setting").write_bytes(plistlib.dumps({"AppleLocale": locale}, fmt=plistlib.FMT_BINARY))
    assert default_on("darwin", LANG=lang) == expected


def test_damaged_preferences_are_passed_over(default_on):
    Path("setting").write_bytes(b"<?xml version='1.0'?><plist><dict")
    assert default_on("darwin", LANG="en_US") == "Letter"


@pytest.mark.parametrize(
    ("country", "lang", "expected"),
    [("PL", "en_US", "A4"), ("US", "pl_PL", "Letter"), ("", "en_US", "Letter")],
)
def test_the_region_of_windows_comes_before_lang(default_on, monkeypatch, country, lang, expected):
    kernel = SimpleNamespace(GetUserDefaultGeoName=lambda into, _: setattr(into, "value", country))
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    assert default_on("win32", LANG=lang) == expected
