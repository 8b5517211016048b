import re
import shlex
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.helpers import run
from tests.pdf_reading import assert_fit_to_print, read_pdf

EVERY_SQUARE = sorted(f"{column}{row}" for column in "abcdefghijklmno" for row in range(1, 27))


def sheet(*args):
    run("bb", "sheet", *args)
    return read_pdf("bb-soccer.pdf")


def squares_on(page, size):
    """The names that stand inside a square of `size`."""
    frames = page.squarish(size - 0.05, size + 0.05)
    names = (text for text in page.texts if re.fullmatch(r"[a-o]\+?\d+", text.text))
    return [name.text for name in names if any(frame.overlaps(name) for frame in frames)]


@pytest.mark.parametrize(("size", "paper"), [(29, "a4"), (34, "letter")])
def test_the_tiled_board_has_every_square_once_at_true_size(size, paper):
    assembly, *tiles, home_goal, away_goal, aids, _ = sheet("--square", size, "--paper", paper)
    assert sorted(name for tile in tiles for name in squares_on(tile, size)) == EVERY_SQUARE
    assert all(re.search(r"page (\w+)", tile.text)[1] in assembly.text for tile in tiles)
    assert len(squares_on(home_goal, size)) == len(squares_on(away_goal, size)) == 7 * 4
    assert len(aids.squarish(size - 0.05, size + 0.05)) == 8
    for page in (assembly, tiles[0], tiles[-1], home_goal, aids):
        assert_fit_to_print(page)


def test_the_overlays_are_the_penalty_areas_and_the_circle():
    home, away, circle, *_ = pages = sheet("--overlays")
    assert set(squares_on(home, 29)) == {f"{f}{r}" for f in "efghijk" for r in (1, 2, 3, 4)}
    assert set(squares_on(away, 29)) == {f"{f}{r}" for f in "efghijk" for r in (23, 24, 25, 26)}
    expected = {f"{f}{r}" for f in "fghij" for r in (13, 14)} | {
        f"{f}{r}" for f in "ghi" for r in (12, 15)
    }
    assert set(squares_on(circle, 29)) == expected
    for page in pages[:3]:
        assert_fit_to_print(page)


@pytest.mark.parametrize("paper", ["a4", "letter", "a5"])
def test_the_usual_pages_are_fit_to_print(paper):
    pages = sheet("--paper", paper)
    assert len(pages) == 5 and "House rule" in pages[-1].text and "Martin Howard" in pages[-1].text
    for page in pages:
        assert_fit_to_print(page)


def test_a_square_that_does_not_fit_is_refused_with_the_largest():
    assert "to 37mm" in run("bb", "sheet", "--square", "4cm", status=2).stderr
    assert not list(Path().iterdir())


@pytest.mark.parametrize(
    "call",
    [
        "h3 --away h3 --dice '1 7'",
        "--range bomb --dice '5 4 6 6 6 6'",
        "--range quick --dice '1 1'",
    ],
)
def test_the_picture_of_a_shot_holds_the_whole_way(call):

    said = run("bb", "shot", "--aim", "f+1", *shlex.split(call), "-o", "shot.svg").stdout
    svg = ElementTree.parse("shot.svg").getroot()
    assert said.splitlines()[0] in "".join(svg.itertext())
    width, height = map(float, svg.get("viewBox").split()[2:])
    starts = [
        start
        for path in svg.findall(".//{*}path")
        for start in re.findall(r"[ML](\S+) ([\d.-]+)", path.get("d"))
    ]
    assert all(0 <= float(x) <= width and 0 <= float(y) <= height for x, y in starts)


def test_each_goal_is_lettered_as_seen_from_the_board():
    def lowest_squares(page):
        names = [text for text in page.texts if re.fullmatch(r"[a-o]\+1", text.text)]
        return "".join(name.text[0] for name in sorted(names, key=lambda name: name.left))

    _, home_goal, away_goal, *_ = sheet()
    assert lowest_squares(home_goal) == "kjihgfe"
    assert lowest_squares(away_goal) == "efghijk"


def test_a_flap_names_the_tile_that_goes_on_it():
    first_tile = sheet("--square", 29, "--paper", "a4")[1]
    texts = {text.text for text in first_tile.texts}
    assert {"Board, page A1", "A2", "B1 goes on this flap"} <= texts
