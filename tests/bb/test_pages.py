"""The set-up's picture, the match sheet, the rules on the screen, and a shot's lines and badges."""

import math
import shlex
from itertools import combinations
from pathlib import Path

import pytest
from PIL import Image

from tests.helpers import EXAMPLES, run, run_json, words
from tests.pdf_reading import assert_fit_to_print, read_pdf

SET_UP = ["bb", "setup", "--kicking", "home", "--position", EXAMPLES / "set-up.toml"]
LEGAL = "--kicking away --away g14 --away h14 --away i14 --home e13 --home h11 --home k13"
KEPT = 'h21 --home h21 --away "h26 keeper"'
SHOTS = [
    f'{KEPT} --aim h+1 --dice "5 7"',
    f'{KEPT} --aim h+3 --dice "5 2 7 1 4 6"',
    f'{KEPT} --aim f+1 --dice "5 4 2 1 1 7 1 1 2 1 1 8 1 4"',
    'h6 --away h6 --home "h1 keeper" --aim h+3 --dice "5 7 2 4 4"',
    'h3 --away h3 --home "h2 keeper" --aim h+1 --dice "1 7"',
]


def numbered_squares(page):
    """Each number on the board, by the names along the edges."""

    def nearest(texts, mark, axis):
        return min(texts, key=lambda text: abs(text.centre[axis] - mark.centre[axis])).text

    columns = [text for text in page.texts if text.text in set("abcdefghijklmno")]
    rows = [text for text in page.texts if text.right < 8 and text.text.isdigit()]
    tags = [text for text in page.texts if text.size == 6]
    return {nearest(columns, tag, 0) + nearest(rows, tag, 1): tag.text for tag in tags}


def test_the_picture_of_a_set_up_numbers_the_squares_of_each_fault():
    run(*SET_UP, "--home", "j14", "-o", "a.pdf", status=1)
    [page] = read_pdf("a.pdf")
    assert numbered_squares(page) == {"j14": "2", "b11": "3", "c12": "3", "d10": "3", "i15": "4"}
    assert "1. Home has 12 players" in page.text
    assert "4. Away stands in the centre circle, on i15." in page.text
    assert len(page.squarish(5.9, 6)) == 23


def test_a_picture_changes_neither_the_status_nor_the_json_of_a_set_up():
    assert run_json(*SET_UP, "-o", "a.svg", status=1) == run_json(*SET_UP, status=1)
    assert run_json("bb", "setup", *LEGAL.split(), "-o", "b.pdf") == [{"ok": True, "faults": []}]
    [page] = read_pdf("b.pdf")
    assert "Away kicks off. The set-up is legal." in page.text and not numbered_squares(page)
    assert "needs a file" in run(*SET_UP, "-o", "-", "--format", "svg", status=2).stderr


@pytest.mark.parametrize("paper", ["a4", "letter", "a5"])
def test_the_match_sheet_has_tracks_and_a_roster_for_each_side(paper):
    run("bb", "sheet", "--match", "--paper", paper)
    [page] = read_pdf("bb-match.pdf")
    assert_fit_to_print(page)
    texts = [text.text for text in page.texts]
    counts = {"HOME": 1, "AWAY": 1, "Turn": 2, "Re-rolls used": 2, "Score": 2, "Name": 2}
    # An 8 ends the turns and the re-rolls of each half, and is a player's number.
    counts |= {"8": 10, "9": 2, "16": 2, "17": 0}
    assert {text: texts.count(text) for text in counts} == counts


@pytest.mark.parametrize("option", ["--overlays", "--square 29mm", "--paper a6"])
def test_the_match_sheet_refuses_what_does_not_suit_it(option):
    run("bb", "sheet", "--match", *option.split(), status=2)
    assert not list(Path().iterdir())


def test_the_rules_on_the_screen_are_those_of_the_reference_page():
    run("bb", "sheet")
    printed = read_pdf("bb-soccer.pdf")[-1].text.split()
    said = run("bb", "rules").stdout
    assert sorted(printed) == sorted([*said.split(), "BB", "Soccer", "Reference"])
    for ruling in (
        "the keeper saves with an agility roll.†",
        "his square, which is height 1 of his column,†",
        "Any keeper who is down counts as stunned.†",
        "A fumble into the mouth is no goal, but a ball off the board.†",
    ):
        assert ruling in words(said)


@pytest.mark.parametrize("call", SHOTS)
def test_no_disc_in_the_picture_of_a_shot_covers_another(call):
    said = run("bb", "shot", *shlex.split(call), "-o", "a.pdf").stdout
    [page] = read_pdf("a.pdf")
    players = page.squarish(5.27, 5.29)
    badges = page.squarish(3.09, 3.11)
    [ball] = page.squarish(2.69, 2.71)
    flights = sum(said.count(f"  {name} ") for name in ("Drift", "Rebound", "Fumble"))
    assert (len(players), len(badges)) == (2, flights)
    for a, b in combinations([*players, *badges, ball], 2):
        assert math.dist(a.centre, b.centre) > (a.right - a.left + b.right - b.left) / 2


@pytest.mark.parametrize("call", SHOTS[:3])
def test_no_line_crosses_the_keeper(call):
    def keeper(call):
        for name in ("a.pdf", "a.png"):
            run("bb", "shot", *shlex.split(call), "-o", name, "--force")
        [page] = read_pdf("a.pdf")
        x, y = min(page.squarish(5.27, 5.29), key=lambda disc: disc.top).centre
        with Image.open("a.png") as image:
            box = [n * image.width / page.width for n in (x - 1.6, y - 1.6, x + 1.6, y + 1.6)]
            return image.convert("L").crop(box).resize((8, 8)).tobytes()

    untouched = keeper(f'{KEPT} --aim j+3 --dice "5 4 1"')
    assert max(abs(a - b) for a, b in zip(keeper(call), untouched, strict=True)) < 30


def test_the_match_sheet_spares_the_boards_file():
    assert "Wrote bb-match.pdf" in run("bb", "sheet", "--match").stdout
    assert "Wrote bb-soccer.svg" in run("bb", "sheet", "--match", "-o", "bb-soccer.svg").stdout
