"""A game as a GIF, and widths in pixels."""

from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageSequence

from tests.helpers import EXAMPLES, read, run, words
from xrsoccer_paper.base.messages import english
from xrsoccer_paper.drawing.png import images
from xrsoccer_paper.drawing.shapes import all_runs
from xrsoccer_paper.figures.request import Request, diagram
from xrsoccer_paper.figures.templates import diagram_style

FIRST = EXAMPLES / "first-game.xrs"
MOVES = ("diagram", "--moves", "012 444 667")


def frames(path="a.gif"):
    with Image.open(path) as gif:
        return [(f.convert("RGB"), f.info["duration"]) for f in ImageSequence.Iterator(gif)]


def document(text, **request):
    (game,) = read(text)
    return diagram(game.record, game.fault, Request(**request), "gif", diagram_style(english()))


def headings(text, **request):
    pages = document(text, **request).pages
    assert len({page[:2] for page in pages}) == 1
    return [[text for text, _ in all_runs(page.shapes)][:3] for page in pages]


@pytest.mark.parametrize(
    ("options", "delay"), [("", 1000), ("--delay 0.29", 290), ("--delay 500ms", 500)]
)
def test_a_frame_for_each_move_and_a_pause(options, delay):
    assert "a.gif, 4 frames" in run(*MOVES, *options.split(), "-o", "a.gif").stdout
    assert [shown for _, shown in frames()] == [delay, delay, delay, delay + 3000]
    with Image.open("a.gif") as gif:
        assert (gif.width, gif.info["loop"]) == (480, 0)


def test_a_range_starts_before_its_first_move():
    assert headings(FIRST.read_text(), span=(18, None)) == [
        ["Ada 0, Bo 0", "After move 17", ""],
        ["Ada 0, Bo 0", "After move 18", "Bo · 575"],
        ["Ada 1, Bo 0", "After move 19 · Ada wins", "Ada · 67 · goal g19"],
    ]


def test_a_faulty_record_ends_on_its_fault():
    *_, last_move, fault = headings((EXAMPLES / "disputed.xrs").read_text())
    assert (last_move[2], fault[2]) == ("Ada · 165", "Move 8 is not legal.")
    run("diagram", EXAMPLES / "disputed.xrs", "--range", "7-", "-o", "a.gif", status=1)
    assert len(frames()) == 3


def test_a_set_up_is_the_first_frame():
    shown = headings((EXAMPLES / "position.xrs").read_text() + "1. 333")
    assert [lines[1] for lines in shown] == ["Position", "After move 1 · Away to move"]


def test_a_caption_stands_above_the_score():
    assert headings("012", caption="Look")[0] == ["Look", "Home 0, Away 0", "Before the first move"]
    assert "Home 0, Away 0" not in headings("012", caption="")[0]


def test_frames_show_their_pages_and_nothing_of_the_frame_before():
    drawn = document(FIRST.read_text(), span=(16, 19))
    Path("a.gif").write_bytes(drawn.files("gif")[0])
    for (frame, _), page in zip(frames(), images(drawn.pages, 480), strict=True):
        assert frame.getpixel((0, 0)) == (255, 255, 255)
        assert ImageChops.difference(frame, page).convert("L").getextrema()[1] < 30


def test_the_same_call_replaces_a_gif_with_the_same_bytes():
    run(*MOVES, "-o", "a.gif")
    before = Path("a.gif").read_bytes()
    run(*MOVES, "-o", "a.gif")
    assert Path("a.gif").read_bytes() == before == run(*MOVES, "--format", "gif").stdout_bytes


@pytest.mark.parametrize("name", ["a.gif", "a.png"])
@pytest.mark.parametrize("width", [200, 333, 600, 601])
def test_a_width_is_exact_to_the_pixel(name, width):
    run("diagram", "--moves", "012", "--width", f"{width}px", "-o", name)
    with Image.open(name) as picture:
        assert picture.width == width


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--delay 1 -o a.png", "takes no --delay. Leave it out, or write a .gif"),
        ("--width 600px -o a.svg", "write a .gif or .png"),
        ("--width 600 -o a.gif", "written as 600px"),
        ("--width 20px -o a.gif", "from 200px to 3000px"),
        ("--width 600.5px -o a.png", "a whole number"),
        ("--width 3000px --paper 100x1500 -o a.png", "tall a page is 1632px"),
        ("--delay 0 -o a.gif", "from 0.02 to 60 seconds"),
        ("--delay 500 -o a.gif", "500ms"),
        ("--split 2 -o a.gif", "takes no --split"),
        ("--paper a4 -o a.gif", "takes no --paper"),
        ("--per-page 2 -o a.gif", "takes no --per-page"),
        ("--range 9 -o a.gif", "at most 1-3"),
    ],
)
def test_a_wrong_call_says_what_would_work(options, message):
    assert message in words(run(*MOVES, *options.split(), status=2).stderr)
    assert not list(Path().iterdir())
