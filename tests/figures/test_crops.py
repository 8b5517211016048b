"""What a figure takes in, and the free lines in place of the drawn ones."""

import re
from itertools import islice, product

import pytest

from tests.helpers import EXAMPLES, cases, read, record_of, run
from tests.pdf_reading import read_pdf
from xrsoccer_paper.base.messages import english
from xrsoccer_paper.computer.puzzles import puzzles
from xrsoccer_paper.drawing.paper import PAPERS
from xrsoccer_paper.drawing.shapes import Paths, all_runs, ungrouped
from xrsoccer_paper.figures.booklets import puzzle_pages
from xrsoccer_paper.figures.diagrams.choosing import diagrams_of, with_variations
from xrsoccer_paper.figures.diagrams.diagram import Diagram
from xrsoccer_paper.figures.diagrams.figure import Figure
from xrsoccer_paper.figures.diagrams.framing import Framing
from xrsoccer_paper.figures.diagrams.pages import on_paper
from xrsoccer_paper.figures.diagrams.scene import stretch
from xrsoccer_paper.figures.templates import diagram_style
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.game import Game
from xrsoccer_paper.game.rules import Rules
from xrsoccer_paper.game.setup import Setup
from xrsoccer_paper.game.window import Window
from xrsoccer_paper.records.record import Record

FIRST, FULL = EXAMPLES / "first-game.xrs", EXAMPLES / "full-game.xrs"
STYLE = diagram_style(english())
LONG_GAME = record_of(cases("games")[0])


def paths_in(shapes, colour):
    lines = (shape for shape in ungrouped(shapes) if isinstance(shape, Paths) and shape.pen)
    return [path for s in lines if s.pen.colour == STYLE.colour(colour) for path in s.paths]


def test_a_variation_has_the_crop_and_the_scale_of_its_move():
    comment = "Run for the open field. " * 12
    record = read(f"064 636 556 053 235 (5. 177 {{{comment}}} 6. 222)")[0].record
    diagrams = with_variations([Diagram(stretch(record, 1, 5))], "Variation")
    figures = [diagram.figure(STYLE) for diagram in diagrams]
    on_paper(figures, "", PAPERS["a4"])
    played, instead = (figure.layers.view for figure in figures[1:])
    assert played.window == instead.window and played.spacing == instead.spacing


def test_no_crop_cuts_a_gate():
    seen = set()
    for number in range(1, len(LONG_GAME.game.moves)):
        window = Figure(stretch(LONG_GAME, number, number), STYLE, Framing()).window
        seen |= {sum(map(window.holds, gate)) for gate in pitch.ATTACKED_BY.values()}
    assert seen == {0, 3}


def test_spare_room_does_not_loosen_a_crop():
    figure = Figure(stretch(read(FIRST.read_text())[0].record, 17, 19), STYLE, Framing())
    on_paper([figure], "", PAPERS["a4"])
    assert figure.layers.view.window == Window(range(5, 13), range(12, 19))  # f13 to m19.


def test_a_crop_without_the_ball_gets_a_warning():
    call = ("diagram", FULL, "--range", "150-150", "-o", "a.svg", "--crop")
    assert "the crop leaves out the ball, which is on e7." in run(*call, "f1-m9").stderr
    assert not run(*call, "e1-m9").stderr


@pytest.mark.parametrize("flip", [False, True])
def test_the_free_lines_are_all_that_are_not_drawn(flip):
    figure = Figure(stretch(LONG_GAME, 151, 150).with_free_lines(), STYLE, Framing(flip))
    shapes, _ = figure.draw(90)
    at, ball = figure.layers.view.at, figure.scene.ball
    assert all(p in at for p in pitch.POINTS if pitch.steps_between(p, ball) <= 3)
    drawn = {frozenset(part) for move in LONG_GAME.game.moves[:150] for part in move.parts}
    free = [
        (a, b)
        for a, b in product(at, at)
        if a < b and pitch.steps_between(a, b) == 1 and frozenset((a, b)) not in drawn
        if not (a in pitch.GATES and b in pitch.GATES)
    ]

    def line(a, b):
        """Its middle, and which way it leans."""
        lean = (a[0] - b[0]) * (a[1] - b[1])
        return round(a[0] + b[0], 2), round(a[1] + b[1], 2), (lean > 0.01) - (lean < -0.01)

    inside = figure.layers.view.box.inset(-0.01)
    shown = [
        line(*path)
        for path in paths_in(shapes, "free")
        if all(inside.left < x < inside.right and inside.top < y < inside.bottom for x, y in path)
    ]
    assert free and sorted(shown) == sorted(line(at[a], at[b]) for a, b in free)
    assert not paths_in(shapes, "past") + paths_in(shapes, "muted")


def test_free_shows_a_whole_game_as_its_last_position():
    svg = run("diagram", FULL, "--upto", 150, "--free", "--format", "svg").stdout
    assert re.findall(">([a-m])<", svg) == list("bcdefgh")
    assert "After move 150" in svg and ">free line<" in svg and STYLE.colour("home") not in svg
    assert "takes no --free" in run("diagram", FULL, "--free", "-o", "a.gif", status=2).stderr


def test_only_a_crowded_puzzle_shows_its_free_lines():
    sparse, crowded = islice(puzzles("normal", 3), 2)
    for puzzle, task in ((sparse, "none on a grey one"), (crowded, "each on a dashed one")):
        pages = puzzle_pages([puzzle], 3, STYLE, PAPERS["a4"])
        assert task in " ".join(text.strip() for text, _ in all_runs(pages[0].shapes))
        assert [bool(paths_in(page.shapes, "free")) for page in pages] == [puzzle is crowded] * 2


@pytest.mark.usefixtures("little_effort")
def test_an_analysis_heads_each_move_with_its_number():
    run("analyse", FIRST, "--upto", 5, "-o", "a.pdf")
    assert "6. 333" in read_pdf("a.pdf")[0].text


@pytest.mark.parametrize("flip", [False, True])
def test_a_line_that_leaves_the_crop_points_outwards(flip):
    record = read("000")[0].record  # From g10 to g13.
    f9_to_h11 = Window(range(5, 8), range(8, 11))
    figure = Figure(stretch(record, 2, 1), STYLE, Framing(flip, crop=f9_to_h11))
    shapes, _ = figure.draw(90)
    view = figure.layers.view
    x, y = view.at[pitch.POINT_NAMED["g11"]]
    stub = 0.3 * view.spacing
    assert ((x, y), (x, y + stub if flip else y - stub)) in paths_in(shapes, "past")


def test_a_variation_is_flipped_and_cropped_like_its_game():
    record = read("064 636 556 053 235 (5. 177)")[0].record
    framing = Framing(flip=True, crop=Window(range(2, 11), range(2, 14)))
    diagrams = with_variations([Diagram(stretch(record, 1, 5), framing)], "Variation")
    assert [(each.framing.flip, each.framing.crop) for each in diagrams] == [
        (True, framing.crop)
    ] * 3


def test_a_set_up_is_cropped_to_all_its_lines():
    far_line = (pitch.POINT_NAMED["a3"], pitch.POINT_NAMED["b3"])
    start = Setup([far_line], pitch.POINT_NAMED["g10"], "home").proof(Rules()).position()
    [diagram] = diagrams_of(Record(Game(start)), fault=None, span=None, split=None)
    assert diagram.figure(STYLE).window == Window(range(8), range(2, 11))  # a3 to h11.
