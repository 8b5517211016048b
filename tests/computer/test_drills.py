"""Carry drills, held against the rule as the rules page words it."""

from collections import Counter
from itertools import islice, pairwise
from pathlib import Path
from typing import get_args

import pytest

from tests.computer.prover import game_after
from tests.helpers import run, run_json
from tests.pdf_reading import assert_fit_to_print, read_pdf
from tests.printed_rule import carry_by_the_page
from xrsoccer_paper.base.languages import LANGUAGES, load_language
from xrsoccer_paper.base.messages import english
from xrsoccer_paper.computer.drills import Case, drills
from xrsoccer_paper.drawing.paper import PAPERS
from xrsoccer_paper.figures.booklets import puzzle_pages
from xrsoccer_paper.figures.templates import diagram_style
from xrsoccer_paper.game.pitch import NAMES

DECIDED_BY = {
    "easy": {"nearest"},
    "normal": {"row", "side"},
    "strong": {"middle", "right", "back"},
}


def carry_drills(*options):
    return run_json("puzzles", "--kind", "carry", *options)


@pytest.mark.parametrize("level", DECIDED_BY)
def test_each_drill_has_the_answer_of_the_printed_rule_and_is_of_its_level(level):
    deciding_steps = Counter()
    for drill in carry_drills("--level", level, "--seed", 5):
        assert list(drill) == ["moves", "move", "to"]
        game = game_after(drill["moves"].split())
        report = game.play(drill["move"])
        [carry] = report.carries
        to, step = carry_by_the_page(game.yellow, carry["from"], report.player, drill["move"][-1])
        assert drill["to"] == carry["to"] == to
        deciding_steps[step] += 1
    assert deciding_steps == dict.fromkeys(DECIDED_BY[level], 12 // len(DECIDED_BY[level]))
    assert not list(Path().iterdir())


def test_a_seed_gives_its_own_drills_again_and_goal_is_the_default_kind():
    first, again, other = (carry_drills("--count", 2, "--seed", seed) for seed in (1, 1, 2))
    assert first == again != other
    call = ("puzzles", "--level", "easy", "--count", 1, "--seed", 3)
    assert run_json(*call) == run_json(*call, "--kind", "goal")
    assert "'goal', 'carry'" in run(*call, "--kind", "cary", status=2).stderr


def test_a_case_does_not_have_the_same_stuck_point_answer_or_player_twice_running():
    carries = [drill.carry for drill in islice(drills("strong", 1), 18) if drill.case == "right"]
    assert len(carries) == 6
    for earlier, later in pairwise(carries):
        assert earlier.stuck != later.stuck
        assert earlier.to != later.to
        assert earlier.made_for != later.made_for


def test_along_column_g_the_answer_names_the_side_as_it_is_on_the_sheet():
    ways = {"home": "right on the sheet, towards column m", "away": "left on the sheet"}
    found = [drill for drill in islice(drills("strong", 1), 6) if drill.case == "right"]
    assert {drill.report.player for drill in found} == set(ways)
    for drill in found:
        assert ways[drill.report.player] in english().say(drill.why)


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_answers_letter_the_steps_as_the_rules_page_does(code):
    language, _ = load_language(code)
    for case in get_args(Case):
        topic = "row" if case == "ranks" else case
        letter = language.words[f"drill.step_{case}"]
        assert language.words[f"rules.{topic}_heading"].startswith(f"{letter}. ")


@pytest.mark.parametrize("level", DECIDED_BY)
def test_the_points_in_view_are_enough_to_find_the_answer(level):
    for drill in islice(drills(level, 2), 6):
        yellow_in_view = [NAMES[point] for point in drill.in_view if not drill.stuck.free[point]]
        stuck = NAMES[drill.stuck.ball]
        to, _ = carry_by_the_page(yellow_in_view, stuck, drill.stuck.turn, drill.move[-1])
        assert to == NAMES[drill.to]
        assert drill.to in drill.in_view


def test_a_task_is_drawn_the_same_wherever_the_ball_goes():
    drill = next(drills("normal", 1))
    style = diagram_style(english())
    task, answer = puzzle_pages([drill], 1, style, PAPERS["a4"])
    elsewhere = drill.carry._replace(to=drill.report.start)
    assert elsewhere != drill.carry
    misled = drill._replace(report=drill.report._replace(carries=(elsewhere,)))
    other_task, other_answer = puzzle_pages([misled], 1, style, PAPERS["a4"])
    assert task == other_task
    assert answer != other_answer


@pytest.mark.parametrize(("paper", "pages"), [("a4", 2), ("letter", 2), ("a5", 6)])
def test_the_answers_come_last_and_say_why(paper, pages):
    found = carry_drills(
        "--level", "strong", "--count", 6, "--seed", 1, "--paper", paper, "-o", "drills.pdf"
    )
    printed = read_pdf("drills.pdf")
    assert len(printed) == pages
    for page in printed:
        assert_fit_to_print(page)
    texts = [" ".join(page.text.split()) for page in printed]
    tasks = " ".join(texts[: pages // 2])
    answers = " ".join(texts[pages // 2 :])
    assert tasks.count("carried?") == 6
    assert "Lift" not in tasks
    assert all(f"to {drill['to']}, by step" in answers for drill in found)
    for reason in ("towards column g", "on the sheet", "goes back", "step E", "step F", "step G"):
        assert answers.count(reason) == 2
