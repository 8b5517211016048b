"""An annotated game reads like a book."""

import re
from pathlib import Path

import pytest

from tests.helpers import EXAMPLES, run
from tests.pdf_reading import assert_fit_to_print, read_pdf

ANNOTATED, FIRST = EXAMPLES / "annotated.xrs", EXAMPLES / "first-game.xrs"


def texts(*args):
    svg = run("diagram", *args, "--format", "svg").stdout
    return [re.sub("<[^>]*>", "", text) for text in re.findall("<text.*?</text>", svg)]


def test_a_booklet_draws_each_variation_beside_its_move():
    assert not run("diagram", ANNOTATED, "--split", "5,6,16", "-o", "a.pdf").stderr
    pages = read_pdf("a.pdf")
    headings = re.findall(
        r"(?:Figure \d |Variation )?Moves? [\d–]+", " ".join(p.text for p in pages)
    )
    assert headings == [
        *("Figure 1 Moves 1–5", "Move 5", "Variation Moves 5–6"),
        *("Figure 2 Move 6", "Move 6", "Variation Move 6"),
        *("Figure 3 Moves 7–16", "Move 16", "Variation Move 16"),
        "Figure 4 Moves 17–19",
    ]
    for page in pages:
        assert_fit_to_print(page)


def test_a_comment_is_a_paragraph_and_a_variation_too_where_it_has_no_figure():
    lines = texts(ANNOTATED, "--range", "6-7")
    at = lines.index("Bo turns away one step too soon.")
    assert lines[at - 1 : at + 3] == [
        "6. 332?",
        lines[at],
        "Variation: 6.\xa0333 One more step wins the game.",
        "7. 712",
    ]


def test_then_draws_other_moves():
    lines = texts(FIRST, "--upto", 4, "--then", "177 222")
    assert (
        any(line.startswith("Variation  Moves 5–6") for line in lines)
        and "5. 177   6. 222" in lines
    )


def test_a_crop_shows_the_gate_when_a_goal_is_at_stake():
    assert "1" in texts(FIRST, "--range", 5) and "1" not in texts(FIRST, "--range", 2)


def test_a_crop_is_exact_and_warns_of_a_cut_move():
    lines = texts(FIRST, "--range", "3-4", "--crop", "k14-c3", "--caption", "")
    assert [line for line in lines if re.fullmatch("[a-m]", line)] == list("cdefghijk")
    assert {"3", "14"} <= set(lines) and not {"2", "15"} & set(lines)
    said = run("diagram", FIRST, "--crop", "f9-m19", "-o", "a.svg").stderr
    assert "the crop cuts moves 2, 3, 4, 5, 6, 7, 8, 9 and 1 more." in said


def test_an_arrow_is_drawn_and_the_legend_can_go():
    svg = run(
        "diagram", FIRST, "--range", 1, "--arrow", "a18-a19", "--no-legend", "--format", "svg"
    ).stdout
    assert svg.count("#2E9E5B") == 2 and ">19<" in svg and ">ball<" not in svg


@pytest.mark.parametrize(
    ("options", "status", "says"),
    [
        ("--split 5,20", 2, "Choose among moves 1 to 19."),
        ("--crop c3", 2, "as in c3-k14"),
        ("--crop c3-k14 --mark a1=A", 2, "leaves out a1"),
        ("--arrow g10-g10", 2, "as in g10-g13"),
        ("--upto 1 --then 222,666", 1, "--then:1:5: error: move 3"),
    ],
)
def test_a_wrong_option_says_what_would_work(options, status, says):
    assert says in run("diagram", FIRST, *options.split(), "-o", "a.svg", status=status).stderr
    assert not list(Path().iterdir())
