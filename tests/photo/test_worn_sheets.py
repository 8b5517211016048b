"""A reading may be wrong only where it says so."""

import io
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps

from tests.helpers import run, run_json
from tests.photo.simulator import photo, printed
from tests.photo.test_scan import drawn, names, scanned
from xrsoccer_paper.game.pitch import POINT_NAMED
from xrsoccer_paper.game.points import parse_lines
from xrsoccer_paper.photo.loading import load
from xrsoccer_paper.photo.reading import read_sheet

GAME = "g10:012444667535"


def place(name):
    return printed()[1][POINT_NAMED[name]]


@pytest.mark.parametrize(
    ("kind", "seed"),
    [
        ("folded", 103),
        ("shadowed", 107),
        ("photocopied", 103),
        ("mirrored", 104),
        ("scribbled", 101),
        ("doodled", 101),
        ("shaky", 110),
    ],
)
def test_a_worn_sheet_reads_exactly(kind, seed):
    jpeg, lines = photo(kind, seed)
    assert set(read_sheet(load(io.BytesIO(jpeg)).image)[0].lines) == lines


@pytest.mark.parametrize("mirror", [ImageOps.mirror, ImageOps.flip])
def test_a_mirror_image_is_straightened_as_it_is_read(mirror):
    reading, straightened = read_sheet(mirror(drawn((GAME, 40))))
    assert names(reading.lines) == names(parse_lines(GAME))
    grey = straightened.convert("L")
    assert grey.getpixel((9 * 96, int(9.5 * 96))) < 100  # i10-i11
    assert grey.getpixel((5 * 96, int(9.5 * 96))) > 200  # e10-e11


def test_a_crease_as_dark_as_the_pencil_is_no_line():
    image, (x, _) = drawn((GAME, 150)), place("c1")
    ImageDraw.Draw(image).line((x - 8, 0, x + 8, image.height), (150,) * 3, 3)
    answer = scanned(image)
    assert (answer["lines"], answer["doubtful"]) == (names(parse_lines(GAME)), [])


def test_a_scribbled_line_is_left_out_and_named():
    image = drawn((f"{GAME} g11-f11", 40))
    zigzag = np.linspace(place("g11"), place("f11"), 12)[2:-2] + [(0, 16), (0, -16)] * 4
    ImageDraw.Draw(image).line(zigzag.ravel().tolist(), (40,) * 3, 3)
    answer = scanned(image)
    assert (answer["lines"], answer["doubtful"]) == (names(parse_lines(GAME)), ["f11-g11"])


def test_a_gap_is_doubtful_though_a_goal_could_explain_its_loose_ends():
    answer = scanned(drawn(("g10:000 g14:00000", 40)))
    assert "g13-g14" in set(answer["doubtful"]) - set(answer["lines"])


def test_printed_lines_that_join_nothing_are_doubted_and_kept_however_many():
    lines = [f"{file}{rank}-{file}{rank + 1}" for file in "bdfhjl" for rank in (3, 6, 12, 15, 18)]
    lines = [line for line in lines if line not in ("f18-f19", "h18-h19")]
    Path("a.xrs").write_text(f'[DrawnLines "{" ".join(lines)}"]\n[Ball "g10"]\n[Turn "home"]\n')
    run("sheet", "--from", "a.xrs", "-o", "sheet.png")
    Image.open("sheet.png").save("a.jpg")
    [answer] = run_json("scan", "a.jpg", "--ball", "g10", "--by", "home")
    assert answer["lines"] == answer["doubtful"] == names(parse_lines(" ".join(lines)))


@pytest.mark.parametrize(
    ("kind", "seed"),
    [
        pytest.param("scan", 101, id="a full rank is no crease"),
        pytest.param("shadowed", 224, id="a shadow's edge is no line"),
        pytest.param("shadowed", 105, id="the rules find a line in a shadow's edge"),
        pytest.param("rings", 243, id="a line that was poorly rubbed out"),
    ],
)
def test_lines_are_told_from_what_looks_like_them(kind, seed):
    jpeg, lines = photo(kind, seed)
    assert set(read_sheet(load(io.BytesIO(jpeg)).image)[0].lines) == lines
