"""What an article's PDF really holds."""

import random
import re
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pypdfium2
import pypdfium2.raw as pdfium
import pytest

from tests.drawing.test_letters import make_font
from tests.helpers import ROOT, process_environment, run, run_process
from tests.pdf_reading import assert_fit_to_print, read_pdf

CLUB_NIGHT = ROOT / "examples" / "club-night.xrs"
FULL_GAME = ROOT / "examples" / "full-game.xrs"
MOVES = "064 636 556 053 235 332 712 703 007 111 177 113 610 713 300 546 102 575"
HEADING_SIZE = 12
FOOT = 17  # The page's number stands in this much of its height.


def article(*records, paper="a4", options=()):
    run("article", *records, "-o", "a.pdf", "--paper", paper, *options)
    return read_pdf("a.pdf")


def written(text, name="game.xrs"):
    Path(name).write_text(text, encoding="utf-8")
    return name


def wordy_game(seed):
    """Returns a record with prose of many lengths, and all of its words, which are distinct."""
    chance = random.Random(seed)
    words = []

    def prose(most):
        new = [f"w{len(words) + index}x" for index in range(chance.randint(1, most))]
        words.extend(new)
        return " ".join(new)

    text = ""
    for move in MOVES.split():
        comment = prose(chance.choice([8, 40, 250]))
        if chance.random() < 0.3:
            comment += f"\n\n- {prose(30)}\n- {prose(5)}"
        if chance.random() < 0.4:
            comment += f"\n\n# {prose(3)}"
        text += f"{move} {{{comment}}}\n"
    return written(f"{text}67 {{{prose(5)}}}"), words


def body(page):
    return [text for text in page.texts if text.bottom < page.height - FOOT]


def assert_well_filled(pages):
    for page in pages[:-1]:
        assert max(text.bottom for text in body(page)) > 0.55 * page.height


def styles(path):
    """Returns the font's name and the slant of each text on the first page."""
    page = pypdfium2.PdfDocument(Path(path).read_bytes())[0]
    texts = page.get_objects([pdfium.FPDF_PAGEOBJ_TEXT], textpage=page.get_textpage())
    return {
        text.extract().strip(): (text.get_font().get_base_name(), round(text.get_matrix().c, 2))
        for text in texts
    }


@pytest.mark.parametrize("paper", ["a4", "a5"])
@pytest.mark.parametrize("record", [CLUB_NIGHT, FULL_GAME])
def test_the_examples_fill_their_pages_and_are_fit_to_print(record, paper):
    pages = article(record, paper=paper, options=["--lang", "pl"])
    assert_well_filled(pages)
    for page in pages:
        assert_fit_to_print(page)
    numbers = re.findall(r"Diagram (\d+)", " ".join(page.text for page in pages))
    assert len(numbers) > 5
    assert numbers == [str(number) for number in range(1, len(numbers) + 1)]


@pytest.mark.parametrize("paper", ["a4", "a5", "letter", "a6", "297x210mm"])
@pytest.mark.parametrize("seed", range(3))
def test_no_word_is_lost_and_no_heading_is_stranded(seed, paper):
    record, words = wordy_game(seed)
    pages = article(record, paper=paper)
    texts = [text.text for page in pages for text in page.texts]
    assert re.findall(r"w\d+x", " ".join(texts)) == words
    assert any(text.size == HEADING_SIZE for page in pages for text in page.texts)
    for page in pages:
        for heading in (text for text in page.texts if text.size == HEADING_SIZE):
            column = heading._replace(right=heading.left + 70, top=heading.bottom, bottom=1000)
            assert any(column.overlaps(text) for text in body(page))
    if paper != "a6":  # A figure needs most of so small a page.
        assert_well_filled(pages)


def test_words_stand_beside_a_figure_on_a5_and_below_it_on_a4():
    def comment_and_letter(paper):
        [page] = article(written("064 {Left.}"), paper=paper)
        found = {text.text: text for text in page.texts}
        return found["Left."], found["g"]

    comment, letter = comment_and_letter("a5")
    assert comment.left > letter.right and comment.bottom < letter.top
    comment, letter = comment_and_letter("a4")
    assert comment.left < letter.left and comment.top > letter.bottom


def test_on_a5_the_captions_line_up_and_no_line_ends_in_a_dot():
    pages = article(CLUB_NIGHT, paper="a5", options=["--lang", "pl"])
    texts = [text for page in pages for text in page.texts]
    assert len({round(text.left) for text in texts if text.text.startswith("Diagram")}) == 1
    assert [text.text for text in texts if text.text.strip().endswith("·")] == []


def test_a_move_stays_with_its_number_in_a_narrow_column():
    pages = article(FULL_GAME, paper="a5", options=["--lang", "pl"])
    texts = [text for page in pages for text in page.texts]
    moves = [pair for pair in pairwise(texts) if re.fullmatch(r"\d+\.", pair[0].text.strip())]
    assert len(moves) == 318
    assert all(number.left < digits.left for number, digits in moves)


def test_the_contents_and_the_running_heads_lead_to_each_game():
    titles = ["Alpha", "Beta", "Gamma"]
    text = CLUB_NIGHT.read_text(encoding="utf-8")
    files = [written(text.replace("One step short", title), f"{title}.xrs") for title in titles]
    pages = article(*files, paper="a5", options=["--title", "Three games"])
    starts = {
        text.text: number
        for number, page in enumerate(pages, 1)
        for text in page.texts
        if text.size == 14
    }
    assert list(starts) == titles and len(set(starts.values())) == 3
    for title, number in starts.items():
        assert f"{title} {number} Ada" in pages[0].text
    assert [text.text for text in pages[-1].texts[:2]] == ["Three games", "Gamma"]
    assert [int(page.texts[-1].text) for page in pages] == list(range(1, len(pages) + 1))


def test_emphasis_has_faces_of_its_own():
    article(written("064 {plain *leaning* **heavy** ***both***}"))
    found = styles("a.pdf")
    faces = [found[word][0].split("-")[1] for word in ("plain", "leaning", "heavy", "both")]
    assert faces == ["Regular", "Italic", "Bold", "BoldItalic"]


def test_emphasis_slants_the_users_font():
    record = written("064 {بب x *ب* y}")
    [page] = article(record, options=["--font", make_font()])
    slants = [slant for name, slant in styles("a.pdf").values() if "OpenSans" not in name]
    assert 0.2 in slants and 0 in slants
    assert_fit_to_print(page)


def test_markup_stays_text_and_a_missing_letter_is_named():
    record = written('[Home "<b>A&amp;"]\n064 {<font size="40">big</font> 中}')
    result = run("article", record, "-o", "a.pdf")
    [page] = read_pdf("a.pdf")
    assert "<b>A&amp;" in page.text and '<font size="40">big</font>' in page.text
    assert "中 (U+4E2D)" in result.stderr


def test_too_small_a_paper_is_refused():
    result = run("article", CLUB_NIGHT, "-o", "a.pdf", "--paper", "70x70mm", status=2)
    assert "Use a larger --paper" in result.stderr
    assert not Path("a.pdf").exists()


def test_the_same_call_gives_the_same_bytes_even_with_an_empty_pillow():
    run_process("article", CLUB_NIGHT, "-o", "a.pdf", env={"PYTHONHASHSEED": "1"}, check=True)
    # As in the browser, where reportlab has no graphics either.
    code = (
        "import sys, types; pillow = sys.modules['PIL'] = types.ModuleType('PIL');"
        "pillow.Image = sys.modules['PIL.Image'] = types.ModuleType('Image');"
        "sys.modules['reportlab.graphics'] = sys.modules['pypdfium2'] = None;"
        "from xrsoccer_paper.cli.main import main; main()"
    )
    call = [sys.executable, "-c", code, "article", CLUB_NIGHT, "-o", "b.pdf"]
    subprocess.run(call, env=process_environment(PYTHONHASHSEED="2"), check=True)
    assert Path("a.pdf").read_bytes() == Path("b.pdf").read_bytes()
