import io
import random
from pathlib import Path

import pytest
from PIL import Image, ImageDraw

from tests.helpers import CASES, EXAMPLES, run, run_json, words
from xrsoccer_paper.photo.loading import load

TWO_SHEETS = CASES / "reported" / "two-sheets.pdf"


def scanned_blank():
    """Grey paper with a shadow at its edge, two punched holes and some dust."""
    page = Image.new("RGB", (827, 1169), "#e8e8e4")
    pen = ImageDraw.Draw(page)
    pen.rectangle((0, 0, 12, 1169), "#333")
    for top in (420, 735):
        pen.ellipse((35, top, 60, top + 25), "black")
    rng = random.Random(1)
    pen.point([(rng.randrange(827), rng.randrange(1169)) for _ in range(60)], "black")
    return page


def pdf_of(first, *others):
    pdf = io.BytesIO()
    first.save(pdf, "PDF", save_all=True, append_images=others, quality=90)
    return pdf.getvalue()


def test_scan_says_which_of_several_pages_it_read():
    said = run("scan", TWO_SHEETS, "--json").stderr
    assert "This PDF has 2 pages, and page 1 was read. Choose another with --page." in said


def test_another_page_is_read_though_its_ball_hides_a_diamond():
    [found] = run_json("scan", TWO_SHEETS, "--page", 2, "--goals", 1)
    assert (found["page"], found["state"]["winner"]) == (2, "home")


def test_blank_pages_are_passed_over_unless_one_is_asked_for():
    with Image.open(EXAMPLES / "photo.jpg") as sheet:
        Path("scan.pdf").write_bytes(pdf_of(scanned_blank(), scanned_blank(), sheet))
    [found] = run_json("scan", "scan.pdf")
    assert (found["page"], found["pages"]) == (3, 3)
    assert found["lines"] == run_json("scan", EXAMPLES / "photo.jpg")[0]["lines"]
    assert "3 pages, and page 2 was read" in words(
        run("scan", "scan.pdf", "--page", 2, status=1).stderr
    )


@pytest.mark.parametrize("kind", ["match", "plain"])
def test_an_empty_pitch_is_no_blank_page(kind):
    run("sheet", "--template", kind, "-o", "sheet.png")
    with Image.open("sheet.png") as sheet:
        assert load(io.BytesIO(pdf_of(scanned_blank(), sheet.convert("RGB")))).page == 2


def test_of_blank_pages_alone_the_first_is_read():
    assert load(io.BytesIO(pdf_of(scanned_blank(), scanned_blank()))).page == 1


@pytest.mark.parametrize(
    ("path", "has"), [(TWO_SHEETS, "2 pages"), (EXAMPLES / "photo.jpg", "1 page")]
)
def test_a_page_that_is_not_there_is_refused(path, has):
    said = run("scan", path, "--page", 3, status=2).stderr
    assert f"There is no page 3: this file has {has}." in said
