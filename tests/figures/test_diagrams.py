import math
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.helpers import EXAMPLES, cases, record_of, run, words
from tests.pdf_reading import Mark, assert_fit_to_print, read_pdf
from xrsoccer_paper.base.messages import english
from xrsoccer_paper.drawing.fonts import Typeface
from xrsoccer_paper.drawing.paper import PAPERS
from xrsoccer_paper.figures.diagrams.choosing import split_up
from xrsoccer_paper.figures.diagrams.figure import Figure
from xrsoccer_paper.figures.diagrams.framing import Framing
from xrsoccer_paper.figures.diagrams.pages import alone, on_paper
from xrsoccer_paper.figures.diagrams.scene import stretch
from xrsoccer_paper.figures.templates import DIAGRAMS, load_template
from xrsoccer_paper.game.pitch import GATES

FIRST, FULL = EXAMPLES / "first-game.xrs", EXAMPLES / "full-game.xrs"
STYLE = load_template("diagram", DIAGRAMS, Typeface(), english())


def svg(*args, **options):
    return ElementTree.fromstring(
        run("diagram", *args, "-o", "-", "--format", "svg", **options).stdout_bytes
    )


def texts(root):
    return ["".join(text.itertext()) for text in root.findall(".//{*}text")]


def distance(point, start, end):
    along = sum((p - s) * (e - s) for p, s, e in zip(point, start, end, strict=True))
    along = min(1, max(0, along / math.dist(start, end) ** 2))
    return math.dist(point, [s + along * (e - s) for s, e in zip(start, end, strict=True)])


def assert_every_number_can_be_read(figure):
    scene, layers = figure.scene, figure.layers
    at, symbols = layers.view.at, layers.symbols
    assert len(layers.spots) == len(scene.moves) and all(layers.spots)
    pills = [Mark(*spot.box[:2], spot.box.right, spot.box.bottom) for spot in layers.spots]
    assert not any(a.overlaps(b) for a, b in combinations(pills, 2))
    vital = [(scene.position.ball, "ball"), *((gate, "gate") for gate in GATES if gate in at)]
    for point, symbol in [*vital, *((point, "yellow") for point in scene.new_yellow)]:
        x, y = at[point]
        for pill in pills:
            nearest = (min(max(x, pill.left), pill.right), min(max(y, pill.top), pill.bottom))
            assert math.dist(nearest, (x, y)) >= symbols.size(symbol) / 2
    for move, spot in zip(scene.moves, layers.spots, strict=True):
        anchor = spot.root or spot.box.centre
        gaps = {
            m.number: min(distance(anchor, at[a], at[b]) for a, b in m.parts) for m in scene.moves
        }
        assert gaps.pop(move.number) < 0.01
        assert min(gaps.values(), default=1) > 0.3


@pytest.mark.parametrize("case", cases("games"), ids=lambda case: case["moves"][:11])
def test_every_move_of_a_split_game_has_a_number_that_can_be_read(case):
    record = record_of(case)
    played = len(record.game.moves)
    figures = [diagram.figure(STYLE) for diagram in split_up(record, 1, played, 12)]
    on_paper(figures, "", PAPERS["a4"])
    assert [move for figure in figures for move in figure.scene.moves] == record.game.moves
    for figure in figures:
        assert figure.layers.view.spacing >= 7.5 - 1e-6 and not figure.warnings
        assert_every_number_can_be_read(figure)


def test_a_crowded_figure_falls_back_on_leaders():
    figure = Figure(stretch(record_of(cases("games")[0]), 240, 300), STYLE, Framing())
    alone(figure, 90)
    assert any(spot.root for spot in figure.layers.spots)
    assert_every_number_can_be_read(figure)


def test_numbers_with_no_room_get_a_warning():
    call = ("diagram", FULL, "--range", "230-", "--width", 44, "--caption", "", "-o", "a.svg")
    assert "no room to number" in run(*call).stderr


@pytest.mark.parametrize("options", ["--paper a4", "--paper letter --per-page 6", "--paper a5"])
def test_pages_of_figures_are_fit_to_print(options):
    run("diagram", FULL, "--range", "241-", "--split", 12, *options.split(), "-o", "a.pdf")
    pages = read_pdf("a.pdf")
    for page in pages:
        assert_fit_to_print(page)
        assert page.text.count("ball") == 1
    printed = [text.text for page in pages for text in page.texts]
    assert all({f"{n}", f"{n}."} <= set(printed) for n in range(241, 319))  # Pill and caption.


def test_early_figures_go_four_to_a_page():
    run("diagram", FULL, "--range", "1-16", "--split", 4, "-o", "a.pdf")
    [page] = read_pdf("a.pdf")
    assert "Figure 4" in page.text


def test_a_whole_game_is_numbered_only_if_it_is_short():
    assert texts(svg(FIRST)).count("19") == 2  # The row and the move.
    assert texts(svg(FULL)).count("19") == 1
    assert "Cleo 9, Dev 11 After move 318 · Dev wins" in map(words, texts(svg(FULL)))


def test_split_by_goal_ends_a_figure_at_every_goal():
    record = record_of(cases("games")[1])
    scenes = [diagram.scene for diagram in split_up(record, 1, len(record.game.moves), "goal")]
    assert sum(bool(scene.moves[-1].goal) for scene in scenes) == sum(record.position.score)
    assert max(len(scene.moves) for scene in scenes) <= 16


def test_split_svgs_are_numbered_files_with_captions():
    run("diagram", FIRST, "--split", 10, "-o", "a.svg")
    second = " ".join(texts(ElementTree.parse("a-2.svg").getroot()))
    assert "Figure 2" in second and "carry m19–l19" in second and "goal g19" in second


def test_cropping_and_flipping():
    def letters(*options):
        return "".join(
            text
            for text in texts(svg(FIRST, "--range", "16-17", *options))
            if len(text) == 1 and text.isalpha()
        )

    assert letters("--full-pitch") == "abcdefghijklm"
    assert letters().endswith("jklm") and "a" not in letters()
    assert letters("--flip") == letters()[::-1]


@pytest.mark.parametrize("width", [45, 80, 170])
def test_text_stays_readable_at_any_width(width):
    assert svg(FIRST, "--width", width).get("width") == f"{width}mm"
    run("diagram", FIRST, "--width", width, "-o", "a.pdf")
    [page] = read_pdf("a.pdf")
    assert page.width == pytest.approx(width, abs=0.01)
    assert all(text.size >= 6 and 0 < text.left < text.right < width for text in page.texts)


def test_captions_marks_and_comments_stay_text():
    shown = texts(svg(FIRST, "--range", "1-3", "--caption", "</text><b>&", "--mark", "m1=<A>"))
    assert "</text><b>&" in shown and "<A>" in shown
    assert "<i>\\u0007" in map(words, texts(svg("--moves", "012 {<i>\a}")))


def test_a_caption_too_long_for_the_page_is_cut_with_a_warning():
    moves = f"012 {{{'word ' * 1000}}} 444 {{{'more ' * 1000}}}"
    assert "cut short" in run("diagram", "--moves", moves, "--paper", "a5", "-o", "a.pdf").stderr
    assert_fit_to_print(read_pdf("a.pdf")[0])


def test_a_faulty_record_is_drawn_up_to_its_fault():
    figure = svg(EXAMPLES / "disputed.xrs", status=1)
    assert "Move 8 is not legal." in " ".join(texts(figure))
    assert any(path.get("stroke") == "#D1001F" for path in figure.findall(".//{*}path"))


def test_a_flipped_text_diagram_turns_its_rose_too():
    assert run("diagram", "--moves", "012", "--flip").stdout.splitlines()[1].endswith("3  4  5")


def test_the_text_diagram():
    board = run("diagram", "--moves", "147 522 {then Home}", "--range", "2", "--ascii").stdout
    assert [row[:57].rstrip() for row in board.splitlines()[5:]] == [
        "11  .   .   .   .   .   .   .   .   .   .   .   .   .  11",
        "                          /   X |",
        "10  .   .   .   .   .   .===.===O   .   .   .   .   .  10",
        "",
        " 9  .   .   .   .   .   .   .   .   .   .   .   .   .  9",
        "",
        " 8  .   .   .   .   .   .   .   .   .   .   .   .   .  8",
        "Move 2 - Home 0, Away 0 - Home to move",
        "2. 522 then Home",
    ]


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ("--range 10-30", "at most 1-19"),
        ("--range 9-3", "earlier move first"),
        ("--split 0", "or goal"),
        ("--mark h12", "h12=A"),
        ("--mark z1=A", "a1 to m19"),
        ("--width 20", "smallest --width"),
        ("--width 300 --paper a4", "largest --width"),
    ],
)
def test_bad_input_names_what_would_work(options, says):
    assert says in run("diagram", FIRST, *options.split(), "-o", "a.svg", status=2).stderr
    assert not list(Path().iterdir())


def test_a_range_that_ends_with_the_game_says_who_resigned():
    said = run("diagram", "--moves", '[Resigned "home"] 012 444', "--range", "1-2").stdout
    assert "Moves 1–2 · Home 0, Away 0 · Home resigned" in said.splitlines()


@pytest.mark.parametrize("format", ["txt", "html"])
def test_an_own_goal_is_called_one(format):
    def said(moves):
        return words(run("diagram", "--moves", moves, "-o", "-", "--format", format).stdout)

    assert "own goal h19, restart g10" in said("000 000 002 0")
    assert "own goal" not in said("000 000 000")
