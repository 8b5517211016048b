"""The print page's files."""

import html
import re
from pathlib import Path

import pypdfium2
import pytest

from tests.web.asking import organiser


def pages_of(response):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(response.data)]


def pdf_address(page):
    return html.unescape(re.search(r'href="(/print.pdf[^"]*)"', page.text)[1])


@pytest.mark.parametrize("kind", ["match", "bb"])
def test_copies_are_whole_and_in_order(kind):
    teacher = organiser()
    one = pages_of(teacher.get(f"/print.pdf?kind={kind}"))
    address = pdf_address(teacher.get(f"/print?kind={kind}&copies=3&goals=11"))
    assert pages_of(teacher.get(address)) == one * 3


@pytest.mark.parametrize("copies", ["0", "101", "-1", "two"])
def test_other_numbers_of_copies_are_refused(copies):
    assert organiser().get(f"/print.pdf?copies={copies}").status_code == 400


def test_the_pdf_keeps_its_pages_language_when_another_tab_changes_it():
    teacher = organiser()
    address = pdf_address(teacher.get("/print?lang=de"))
    teacher.get("/?lang=pl")
    assert "Datum" in pages_of(teacher.get(address))[0]


def test_the_organisers_own_language_is_printed_and_its_path_is_not_shown():
    Path("own.toml").write_text('format = 1\n[common]\ndate = "Dag"\n[diagram]\nlanguage = "nl"\n')
    teacher = organiser(language="own.toml")
    address = pdf_address(teacher.get("/print"))
    assert "language=nl" in address
    assert "Dag" in pages_of(teacher.get(address))[0]
