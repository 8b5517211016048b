"""The fonts are made here, of bars. A bar's height tells in a picture which glyph was set."""

import io
import sys
from itertools import groupby
from pathlib import Path
from xml.etree import ElementTree

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PIL import Image

from tests.helpers import run, run_process, words
from tests.pdf_reading import read_pdf
from tests.test_imports import loaded_by
from xrsoccer_paper.drawing.fonts import Typeface
from xrsoccer_paper.drawing.png import to_png
from xrsoccer_paper.drawing.scripts import CUT, isolated
from xrsoccer_paper.drawing.shapes import MM_PER_POINT, Page, label
from xrsoccer_paper.drawing.text import cut, fitted, paragraph, printable, set_lines
from xrsoccer_paper.figures.output import Document

LETTERS = {"alef": "א", "bet": "ב", "beh": "ب", "two": "٢", "three": "٣", "ko": "ก", "tone": "่"}
GLYPHS = [*LETTERS, "beh.init", "beh.fina", "ornament"]
FEATURES = """
languagesystem DFLT dflt; languagesystem arab dflt; languagesystem hebr dflt;
languagesystem thai dflt;
feature init { sub beh by beh.init; } init;
feature fina { sub beh by beh.fina; } fina;
feature dlig { sub alef bet by ornament; } dlig;
markClass tone <anchor 0 0> @top;
feature mark { pos base ko <anchor 0 200> mark @top; } mark;
"""
EM = 20  # Millimetres, and a pixel is a tenth of one.


def make_font(path="own.ttf", default_weight=None):
    names = [".notdef", "space", *GLYPHS]
    builder = FontBuilder(2000)
    glyphs = {}
    for name in names:
        pen = TTGlyphPen(None)
        if name in GLYPHS:
            top = 100 * (GLYPHS.index(name) + 1)
            pen.moveTo((0, 0))
            for corner in [(0, top), (400, top), (400, 0)]:
                pen.lineTo(corner)
            pen.closePath()
        glyphs[name] = pen.glyph()
    builder.setupGlyphOrder(names)
    characters = {ord(character): name for name, character in LETTERS.items()}
    builder.setupCharacterMap(characters | {32: "space", ord("李"): ".notdef", 0x674F: "ornament"})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics({name: (600 if "." in name else 1000, 0) for name in names})
    builder.setupHorizontalHeader(ascent=1600, descent=-400)
    builder.setupNameTable({"familyName": "Bars", "styleName": "Regular", "psName": "Bars"})
    builder.setupOS2()
    builder.setupPost()
    builder.addOpenTypeFeatures(FEATURES)
    if default_weight:
        builder.setupFvar([("wght", 100, default_weight, 900, "Weight")], [])
    builder.save(path)
    return str(Path(path).resolve())


@pytest.fixture
def font():
    return Typeface(make_font()).font(EM / MM_PER_POINT, "#000000")


def bars(text, font):
    """The glyphs that a picture of the text shows, from left to right."""
    png = to_png(Page(100, 30, [label(1, 25, printable(text), font)]), 254)
    ink = Image.open(io.BytesIO(png)).convert("L").point(lambda shade: 255 if shade < 128 else 0)
    columns = [ink.crop((x, 0, x + 1, ink.height)).getbbox() for x in range(ink.width)]
    tops = [min(box[1] for box in bar) for is_ink, bar in groupby(columns, bool) if is_ink]
    return [GLYPHS[round((250 - top) / 10) - 1] for top in tops]


def order(text, font):
    return "".join(glyphs for _, glyphs, _ in font.pieces(printable(text)))


def diagram(home, away="Bo", *more, comment="", to="a.pdf"):
    record = f'[Home "{home}"]\n[Away "{away}"]\n012 {comment}\n'
    Path("a.xrs").write_text(record, encoding="utf-8")
    return words(run("diagram", "a.xrs", "-o", to, *more).stderr)


def svg_texts():
    texts = ElementTree.parse("a.svg").iterfind(".//{*}text")
    return {"".join(text.itertext()): text.get("textLength") for text in texts}


@pytest.mark.parametrize(
    ("text", "glyphs"),
    [
        ("אב", "bet alef"),
        ("بب", "beh.fina beh.init"),
        ("ب\u200cب", "beh beh"),
        ("بب ٢٣ ب", "beh two three beh.fina beh.init"),
        ("ก אב ก", "ko bet alef ko"),
    ],
)
def test_letters_are_joined_and_ordered(font, text, glyphs):
    assert bars(text, font) == glyphs.split()


def test_a_thai_tone_mark_is_lifted_onto_its_letter(font):
    assert bars("ก่", font) == [GLYPHS[GLYPHS.index("tone") + 2]]


def test_joined_letters_are_measured_as_they_are_set(font):
    assert [font.width(text) for text in ("ب", "بب")] == pytest.approx([10, 12], abs=0.01)
    assert cut("بب بب بب", font, 29) == "بب…" + CUT


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Ada אב (א 12.5) Bo", "Ada (12.5 א) בא Bo"),
        ("(אב)", "(בא)"),
        ("Bo-אב…", "Bo-…בא"),
        ('"אב"', '"בא"'),
        ("((Bo)) א [[ב]]", "((Bo)) [[ב]] א"),
        ("אב 50% א", "א 50% בא"),
        (f"{isolated('אב')} 3, {isolated('בב')} 2", "בא 3, בב 2"),
        (f"Bo ({isolated('אב')}) 3", "Bo (בא) 3"),
    ],
)
def test_numbers_and_punctuation_keep_their_places(font, text, shown):
    assert order(text, font) == shown


def test_each_goal_count_stays_after_its_name():
    assert diagram("אב", "בב", "--font", make_font()) == ""
    [page] = read_pdf("a.pdf")
    [score] = [mark for mark in page.texts if mark.text == "0,"]
    line = sorted(mark for mark in page.texts if abs(mark.bottom - score.bottom) < 1)
    assert [sorted(mark.text) for mark in line if mark.text][:3] == [
        ["א", "ב"],
        [",", "0"],
        ["ב", "ב"],
    ]
    diagram("אב", comment="{בא} 456", to="a.svg")
    assert {"1. 012", "בא\u200e", "2. 456"} <= svg_texts().keys()
    assert "אב\u200e’s gate" in svg_texts()
    diagram("אב", to="a.txt")
    assert "אב 0, Bo 0" in Path("a.txt").read_text(encoding="utf-8")


def test_a_sentence_that_runs_both_ways_gets_a_warning():
    assert 'The words of "אב h12 בא" run both ways' in diagram("A", "B", "--caption", "אב h12 בא")
    assert "both ways" not in diagram("אב", "Bo", "--caption", "Ada אב 12 בא Bo")


def test_shaped_letters_give_the_same_bytes_each_time():
    call = ("sheet", "--font", make_font(), "--home", "بب", "-o", "-", "--format", "pdf")
    first, second = (run_process(*call, env={"PYTHONHASHSEED": seed}) for seed in "12")
    assert first.stdout == second.stdout != b"" == first.stderr


def test_bidi_is_loaded_only_for_letters_from_right_to_left():
    assert "bidi" not in loaded_by("sheet", "--font", make_font(), "--home", "Żółć ก่")
    assert "bidi" in loaded_by("sheet", "--font", "own.ttf", "--home", "אב")


def test_without_bidi_a_plain_name_is_still_turned_and_gets_a_warning(font, monkeypatch):
    monkeypatch.setitem(sys.modules, "bidi", None)
    assert order("Ada אבב בא Bo", font) == "Ada אב בבא Bo"
    assert "python-bidi" in run("sheet", "--font", make_font(), "--home", "אב").stderr
    assert "python-bidi" not in run("sheet", "--home", "Żółć", "-o", "other.pdf").stderr


def test_without_a_shaper_letters_stand_apart_and_get_a_warning(font, monkeypatch):
    monkeypatch.setitem(sys.modules, "uharfbuzz", None)
    assert bars("بب אב", font) == ["bet", "alef", "beh", "beh"]
    assert "uharfbuzz" in run("sheet", "--font", make_font(), "--home", "بب").stderr


def test_a_character_that_is_mapped_to_the_empty_box_is_lacking():
    said = run("sheet", "--font", make_font(), "--home", "李杏").stderr
    assert "The font lacks 李 (U+674E)." in said


@pytest.mark.parametrize(("weight", "warns"), [(100, True), (300, True), (400, False)])
def test_a_variable_font_that_prints_thin_gets_a_warning(weight, warns):
    said = run("sheet", "--font", make_font(default_weight=weight)).stderr
    assert ('"Bars" is a variable font' in said) == warns


def test_every_hyphen_prints():
    assert run("sheet", "--home", "Anne\u2010Marie Lee\u2011Oh").stderr == ""
    assert "Anne-Marie Lee-Oh" in read_pdf("pitch.pdf")[0].text


def test_an_svg_holds_a_line_to_its_width_only_where_that_is_known():
    def length(caption, *more):
        diagram("A", "B", "--caption", caption, *more, to="a.svg")
        return svg_texts()[isolated(caption)]

    assert float(length("Żółć")) > 0 and float(length("杏", "--font", make_font())) > 0
    assert [length("李"), length("بب"), length("بب", "--font", "own.ttf")] == [None] * 3


def test_chinese_that_the_font_lacks_gets_room_for_square_characters(font):
    assert font.width("王小明") == pytest.approx(3 * EM, abs=0.01)


def test_a_name_that_is_cut_on_a_sheet_gets_a_warning():
    said = words(run("sheet", "--home", "Wolfeschlegelstein" * 9, "--pages", 3).stderr)
    assert said.count('Cut short to fit: "Wolfeschlegelstein') == 1 and "lacks" not in said
    assert run("sheet", "--home", "Ada…").stderr == ""


@pytest.mark.parametrize("format", ["pdf", "svg"])
def test_a_name_that_is_cut_in_a_diagram_gets_a_warning(format):
    assert diagram("n" * 30, to=f"a.{format}") == ""
    assert diagram("n" * 31, to=f"a.{format}").endswith(f'Cut short to fit: "{"n" * 27}…".')
    assert CUT.encode() not in Path(f"a.{format}").read_bytes()


def test_a_comment_that_is_cut_gets_a_warning():
    assert "Cut short" in diagram("A", comment="{" + "word " * 1100 + "}", to="a.svg")


def test_any_drawing_reports_its_cuts():
    font = Typeface().font(6, "#000000")
    wrapped = paragraph(f"Won by {cut('Maximilian', font, 7)} today", font, 90)
    shapes = [fitted(0, 5, "Bartholomew", font, 7), *set_lines(wrapped, 0, 9)]
    said = Document([Page(99, 99, shapes)], "", ["Earlier."]).all_warnings()
    assert list(map(str, said)) == ["Earlier.", 'Cut short to fit: "Bart…" and "Won by Maxi…".']
