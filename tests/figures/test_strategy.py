"""The strategy sheet: what its words say of its pictures is true, and longer words fit."""

import json
from pathlib import Path

import pytest

from tests.helpers import EXAMPLES, run
from tests.pdf_reading import assert_fit_to_print, read_pdf
from xrsoccer_paper.base.messages import english
from xrsoccer_paper.computer.tactics import Tactics
from xrsoccer_paper.figures.sheets.examples import IDEAS, scene_of
from xrsoccer_paper.game.pitch import NAMES, coordinates


def before(idea, number):
    return Tactics(scene_of(IDEAS[idea]).game.after(number - 1).position)


def rows_gained(idea):
    moves = scene_of(IDEAS[idea]).moves
    return [abs(coordinates(move.ball)[1] - coordinates(move.start)[1]) for move in moves]


def test_every_move_in_a_picture_is_legal():
    assert [idea for idea, example in IDEAS.items() if scene_of(example).fault] == []


def test_home_gains_three_rows_and_away_two():
    assert rows_gained("forward") == rows_gained("block") == [3, 2]


def test_after_the_block_every_reply_starts_aside_or_backwards():
    assert {move[0] for move in before("block", 4).moves} == set("01267")


def test_the_ball_goes_to_the_middle_column():
    assert NAMES[scene_of(IDEAS["middle"]).ball] == "g17"


def test_the_wall_takes_away_the_step_aside_behind_the_ball():
    replies = before("wall", 4).moves
    assert {"324", "334"} <= replies.keys()
    assert not [move for move in replies if move[:2] in ("36", "52", "56")]


def test_the_careless_move_allows_a_goal_and_the_other_is_safe():
    played = IDEAS["danger"].moves.split()
    assert played[0] == "012" and played[1] in before("danger", 2).goals
    assert (before("danger", 1).allows("012"), before("danger", 1).allows("011")) == (1, None)
    assert all(move in english().words["strategy.danger"] for move in ("012", "011"))


def test_the_goal_is_forced_and_there_was_no_quicker_one():
    tactics = before("force", 3)
    move = IDEAS["force"].moves.split()[-1]
    assert move in tactics.forcing and not tactics.goals
    assert move in english().words["strategy.force"]


@pytest.mark.parametrize("paper", ["a3", "a4", "letter", "legal", "a5", "121x171mm"])
def test_words_that_are_35_percent_longer_fit(paper):
    lines = ['layout = "strategy"', "[words]"]
    for key, words in english().words.items():
        if key.startswith("strategy."):
            longer = f"{words} {words[: round(len(words) * 0.35)]}"
            lines.append(f"{key.partition('.')[2]} = {json.dumps(longer)}")
    Path("long.toml").write_text("\n".join(lines))
    assert "warning" not in run("sheet", "--template", "long.toml", "--paper", paper).stderr.lower()
    [page] = read_pdf("pitch.pdf")
    assert_fit_to_print(page)
    assert "6. Force a goal" in page.text


def test_one_page_of_ideas_backs_a_page_of_pitches():
    run(
        "sheet", "--pairs", EXAMPLES / "pairs.csv", "--template", "pocket", "--template", "strategy"
    )
    assert ["Go forward" in page.text for page in read_pdf("pitch.pdf")] == [False, True]
