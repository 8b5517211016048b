"""Sheets, read back from their files."""

import re
from pathlib import Path
from xml.etree import ElementTree

import pypdfium2
import pytest
import reportlab
from PIL import Image

from tests.helpers import EXAMPLES, run, run_process
from tests.pdf_reading import assert_fit_to_print, read_pdf, steps
from xrsoccer_paper import Rules
from xrsoccer_paper.figures.sheets.examples import RULES, scene_of
from xrsoccer_paper.figures.templates import SHEETS

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4), "a5": (148, 210)}
LONG_NAME = "Александра Łucja Dvořáková-Παπαδοπούλου " * 3
VERA = Path(reportlab.__file__).parent / "fonts" / "Vera.ttf"


def sheet(*args):
    run("sheet", *args)
    return read_pdf("pitch.pdf")


def gaps_between_points(page):
    """Across and down, for a page with one pitch."""
    marks = page.squarish(0.6, 0.95)
    return [steps(axis) for axis in zip(*(mark.centre for mark in marks), strict=True)]


@pytest.mark.parametrize("template", ["match", "plain"])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_pitch_is_13_by_19_evenly_spaced_points(template, paper):
    [page] = sheet("--template", template, "--paper", paper)
    dots = page.squarish(0.85, 0.95)
    gates = page.squarish(3.55, 3.65)
    assert (len(dots), len(gates)) == (13 * 19 - 6, 6)
    across, down = map(steps, zip(*(mark.centre for mark in dots + gates), strict=True))
    assert (len(across), len(down)) == (12, 18)
    assert across + down == pytest.approx([across[0]] * 30, abs=0.01)
    assert across[0] >= 10


@pytest.mark.parametrize("template", SHEETS)
@pytest.mark.parametrize("paper", PAPERS)
def test_every_template_is_fit_to_print(template, paper):
    rules = ("--after-carry", "continue", "--third-part-carry", "next")
    pages = sheet("--template", template, "--paper", paper, "--home", LONG_NAME, *rules)
    for page in (pages[0], pages[-1]):
        assert (page.width, page.height) == pytest.approx(PAPERS[paper], abs=0.01)
        assert_fit_to_print(page)
        dots = page.squarish(0.3, 0.95)
        assert not [text.text for text in page.texts for dot in dots if text.overlaps(dot)]


@pytest.mark.parametrize(
    ("template", "spacing", "mm"),
    [("match", "8", 8), ("plain", "0,7cm", 7), ("plain", "0.5in", 12.7), ("pocket", "5mm", 5)],
)
def test_the_spacing_is_true(template, spacing, mm):
    [page] = sheet("--template", template, "--spacing", spacing)
    across, down = gaps_between_points(page)
    within_a_pitch = [gap for gap in across + down if gap < 2 * mm]
    assert within_a_pitch == pytest.approx([mm] * (60 if template == "pocket" else 30), abs=0.05)


def test_a_spacing_that_does_not_fit_is_refused_with_the_largest_that_does():
    largest = re.search(r"fits is (\S+mm)", run("sheet", "--spacing", 20, status=2).stderr)[1]
    assert not Path("pitch.pdf").exists()
    run("sheet", "--spacing", float(largest[:-2]) + 0.1, status=2)
    assert_fit_to_print(sheet("--spacing", largest)[0])


@pytest.mark.parametrize(("count", "is_turned"), [(2, True), (4, False), (6, True), (9, False)])
def test_several_to_a_page(count, is_turned):
    [page] = sheet("--per-page", count)
    assert (page.width > page.height, page.text.count("19")) == (is_turned, 2 * count)
    assert_fit_to_print(page)


def test_the_default_paper_follows_the_locale(monkeypatch):
    assert sheet()[0].width == pytest.approx(210)
    monkeypatch.setenv("LC_PAPER", "en_US.UTF-8")
    assert sheet()[0].width == pytest.approx(215.9)
    assert sheet("--paper", "8x10in")[0].height == pytest.approx(254)


def test_the_match_sheet_follows_the_house_rules():
    [usual] = sheet()
    [other] = sheet("--goals", 3, "--after-carry", "continue", "--third-part-carry", "next")
    assert "first to 11 goals" in usual.text and "That ends your move" in usual.text
    assert "first to 3 goals" in other.text and "draw the rest of your move" in other.text
    assert "After a third line" in other.text and "After a third line" not in usual.text
    assert len(usual.squarish(6, 7)) - len(other.squarish(6, 7)) == 2 * 8


def test_a_score_sheet_has_large_slots_for_a_full_game():
    pages = sheet("--template", "scoresheet")
    numbers = {text.text for page in pages for text in page.texts}
    assert numbers >= set(map(str, range(1, 331)))
    sizes = [(mark.right - mark.left, mark.bottom - mark.top) for mark in pages[0].outlines]
    slots = [(width, height) for width, height in sizes if min(width, height) > 5]
    assert len(slots) >= 110 and all(width >= 30 and height >= 8 for width, height in slots)


def test_each_picture_of_the_rules_shows_its_rule():
    scenes = {name: scene_of(example) for name, example in RULES.items()}
    assert [name for name, scene in scenes.items() if scene.fault] == ["covered"]
    assert scenes["covered"].fault.code == "covers-line"
    assert scenes["yellow"].new_yellow and not scenes["yellow"].moves[-1].carries
    assert scenes["carry"].moves[-1].carries
    assert scenes["goal"].position.winner == "home"
    assert scenes["goal"].position.rules == Rules(goals=1)


def test_templates_take_turns_and_a_repeated_page_is_stored_once():
    run("sheet", "--template", "match", "--template", "rules", "--pages", 50)
    document = pypdfium2.PdfDocument(Path("pitch.pdf").read_bytes())
    is_rules = [
        "Calling a move" in document[n].get_textpage().get_text_range() for n in (0, 1, 98, 99)
    ]
    assert (len(document), is_rules) == (100, [False, True, False, True])
    assert Path("pitch.pdf").stat().st_size < 150_000


def test_pairs_fill_the_cells_in_turn():
    first, second = sheet("--pairs", EXAMPLES / "pairs.csv", "--per-page", 2)
    assert all(name in first.text for name in ("Ada", "Bo", "Cleo", "Dev"))
    assert "Łucja" in second.text and "Ελένη" in second.text and "Ada" not in second.text


def test_one_page_of_rules_backs_a_page_of_pairs():
    assert (
        len(sheet("--pairs", EXAMPLES / "pairs.csv", "--template", "pocket", "--template", "rules"))
        == 2
    )


def test_a_game_so_far():
    [page] = sheet("--from", EXAMPLES / "first-game.xrs", "--upto", 17)
    assert "Move 18: Bo to play" in page.text and "The first goal wins" in page.text
    assert len(page.squarish(2.5, 2.9)) == 1  # The yellow point.
    assert_fit_to_print(page)
    assert "--upto 7" in run("sheet", "--from", EXAMPLES / "disputed.xrs", status=1).stderr


def test_the_three_formats_agree():
    [page] = sheet("--home", "<b>&amp;\x1b")
    run("sheet", "--home", "<b>&amp;\x1b", "-o", "a.svg")
    run("sheet", "-o", "a.png")
    svg = ElementTree.parse("a.svg").getroot()
    assert (svg.get("width"), svg.get("height"), svg.get("viewBox")) == (
        "210mm",
        "297mm",
        "0 0 210 297",
    )
    texts = ["".join(text.itertext()) for text in svg.findall(".//{*}text")]
    assert "<b>&amp;\\u001b" in texts
    assert "".join("".join(texts).split()) == "".join("".join(t.text for t in page.texts).split())
    dots = next(
        path.get("d") for path in svg.findall(".//{*}path") if path.get("fill") == "#8C8C8C"
    )
    in_svg = [float(n) + 10.5 for centre in re.findall(r"M(\S+) (\S+?)m", dots) for n in centre]
    in_pdf = [n for mark in page.squarish(0.85, 0.95) for n in mark.centre]
    assert in_svg == pytest.approx(in_pdf, abs=0.01)
    with Image.open("a.png") as image:
        assert image.size == pytest.approx((2480, 3508), abs=1)


@pytest.mark.parametrize("format", ["pdf", "svg", "png"])
def test_the_same_call_gives_the_same_bytes(format):
    call = ("sheet", "--template", "rules", "--paper", "a5", "-o", "-", "--format", format)
    first, second = (run_process(*call, env={"PYTHONHASHSEED": seed}).stdout for seed in "12")
    assert first == second != b""


def test_a_pdf_has_a_title_and_its_fonts_and_is_not_to_be_scaled():
    sheet()
    data = Path("pitch.pdf").read_bytes()
    assert pypdfium2.PdfDocument(data).get_metadata_value("Title") == "xrSoccer sheet: match"
    assert b"/PrintScaling /None" in data and b"/FontFile2" in data and b"Helvetica" not in data


def test_several_pages_of_svg_become_numbered_files():
    assert "a-01.svg to a-10.svg" in run("sheet", "--pages", 10, "-o", "a.svg").stdout
    assert len(list(Path().glob("a-*.svg"))) == 10


def test_a_character_that_the_font_lacks_gets_a_warning():
    assert run("sheet", "--home", "Zoe\u0308 Жук").stderr == ""
    assert "--font" in run("sheet", "--home", "李").stderr


def test_open_sans_fills_in_behind_a_users_font():
    assert run("sheet", "--font", VERA, "--home", "Ada Жук").stderr == ""
    assert "Ada Жук" in read_pdf("pitch.pdf")[0].text
    assert b"Vera" in Path("pitch.pdf").read_bytes()


@pytest.mark.parametrize("length", [0, 100, 20_000, -15_000])
def test_a_file_that_is_no_whole_font_is_refused_and_the_earlier_sheet_stays(length):
    Path("bad.ttf").write_bytes(VERA.read_bytes()[:length])
    Path("pitch.pdf").write_bytes(b"%PDF-earlier")
    assert (
        "bad.ttf: error: This is not a TrueType"
        in run("sheet", "--font", "bad.ttf", status=1).stderr
    )
    assert Path("pitch.pdf").read_bytes() == b"%PDF-earlier"


@pytest.mark.parametrize(
    ("call", "status", "says"),
    [
        ("--paper a11", 2, "letter"),
        ("--paper a9", 2, "37 by 52 mm"),
        ("--paper 20x28", 2, "from 70"),
        ("--spacing wide", 2, "8mm"),
        ("--spacing 1", 2, "from 2.6mm"),
        ("--per-page 3", 2, "'9'"),
        ("--pages 1001", 2, "1000"),
        ("--template matsh", 2, "Did you mean match?"),
        ("--template rules --per-page 9", 2, "smaller --per-page"),
        ("--upto 3", 2, "--from"),
        ("-o missing/a.pdf", 1, "folder does not exist"),
        ("--pages 2 -o - --format svg", 2, "standard output takes one"),
    ],
)
def test_bad_input_names_what_would_work(call, status, says):
    assert says in run("sheet", *call.split(), status=status).stderr
    assert not list(Path().iterdir())
