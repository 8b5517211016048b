"""The PDFs that are committed in paper/."""

import re
from pathlib import Path

import pytest

from tests.helpers import ROOT, run
from tests.pdf_reading import assert_fit_to_print, read_pdf
from xrsoccer_paper.base.languages import LANGUAGES
from xrsoccer_paper.drawing.paper import paper_name
from xrsoccer_paper.static_site.ready_pdfs import pdfs_in

PDFS = [pdf for language in LANGUAGES for pdf in pdfs_in(language)]
for_each_pdf = pytest.mark.parametrize("pdf", PDFS, ids="-".join)


def texts(path):
    return [page.text for page in read_pdf(path)]


@for_each_pdf
def test_its_text_is_current(pdf, empty_folder):
    Path("fresh.pdf").write_bytes(pdf.draw())
    assert texts(ROOT / pdf.path) == texts("fresh.pdf"), "renew it: python docs/renew_pdfs.py"


@for_each_pdf
def test_it_is_the_match_sheet_to_one_goal_and_then_the_rules(pdf, empty_folder):
    templates = ["--template", "match", "--template", "rules"]
    run("sheet", *templates, "--goals", 1, "--lang", pdf.language, "--paper", pdf.paper)
    Path("ready.pdf").write_bytes(pdf.draw())
    assert texts("ready.pdf") == texts("pitch.pdf")
    pages = read_pdf("ready.pdf")
    assert [paper_name(page.width, page.height) for page in pages] == [pdf.paper.title()] * 2
    for page in pages:
        assert_fit_to_print(page)


def test_the_readme_links_them_all_before_its_first_command():
    opening, *_ = (ROOT / "README.md").read_text("utf-8").split("```")
    committed = {f"paper/{path.name}" for path in (ROOT / "paper").iterdir()}
    assert set(re.findall(r"\((paper/.*?)\)", opening)) == committed
    assert committed == {pdf.path for pdf in PDFS}
    assert [pdf.language for pdf in PDFS if pdf.paper == "letter"] == ["en", "es", "fr"]
