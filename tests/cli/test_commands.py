"""check, convert, judge and carry, and what all commands share."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.helpers import (
    COMMAND,
    EXAMPLES,
    cases,
    process_environment,
    record_of,
    run,
    run_json,
    run_process,
    words,
)
from xrsoccer_paper import Rules
from xrsoccer_paper.app.dispute import Dispute, settle_carry
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.notation import parse_move
from xrsoccer_paper.game.pitch import POINT_NAMED

CLUB = """
[Home "Ada"] [Away "Bo"] [Goals "1"] 000 000 206 00
[Home "bo"] [Away "Cy"] 012
[Home "Cy"] [Away "Ada"] 012 654
"""


def test_check_gives_the_promised_json():
    Path("club.xrs").write_text('[home "Ada"]\n\n1. 012 2. 654')
    [game] = run_json("check", "club.xrs", status=1)
    assert "move 1" in game["error"].pop("message")
    assert game == {
        "file": "club.xrs",
        "game": 1,
        "ok": False,
        "tags": {"Home": "Ada"},
        "titles": [],
        "moves": [
            {
                "number": 1,
                "player": "home",
                "move": "012",
                "parts": [["g10", "g11"], ["g11", "h12"], ["h12", "i12"]],
                "new_yellow": [],
                "carries": [],
                "goal": None,
                "ball": "i12",
                "score": {"home": 0, "away": 0},
            }
        ],
        "state": {
            "ball": "i12",
            "turn": "away",
            "score": {"home": 0, "away": 0},
            "yellow": [],
            "winner": None,
        },
        "error": {"code": "covers-line", "line": 3, "column": 11, "move": 2, "part": 1},
        "warnings": [],
    }


def test_many_games_give_a_line_each_and_a_total():
    assert run("check", "-", input=CLUB, status=1).stdout.splitlines() == [
        "<stdin>, game 1: Ada 1:0 Bo, 4 moves, Ada won",
        "<stdin>, game 2: bo 0:0 Cy, 1 move, unfinished",
        "<stdin>, game 3: Cy 0:0 Ada, 1 move, FAULT at move 2",
        "3 games: 2 legal, 1 with a fault.",
    ]


def test_standings_leave_out_a_game_with_a_fault():
    assert run("check", "-", "--standings", input=CLUB, status=1).stdout.splitlines()[:4] == [
        "Rank  Player   Won  Lost  Unfinished    Bh    SB   For  Against",
        "   1  Ada        1     0           0     0     0     1        0",
        "   2  Bo         0     1           1     1     0     0        1",
        "   3  Cy         0     0           1     0     0     0        0",
    ]


def test_standings_warn_of_missing_names_and_goals():
    said = run("check", "--moves", "000 000 206 00", "--standings").stderr
    assert "has no name" in said and "--goals N" in said


def test_verbose_gives_every_verdict():
    assert run("check", "--moves", "012 444", "--verbose").stdout.count("is legal") == 2


def test_a_command_that_needs_one_game_says_so():
    assert "holds 3 games" in run("diagram", "-", input=CLUB, status=2).stderr
    assert "bo 0, Cy 0" in run("diagram", "-", "--game", 2, input=CLUB).stdout
    assert "holds 3 games" in run("check", "-", "--game", 4, input=CLUB, status=2).stderr


@pytest.mark.parametrize(
    ("form", "moves"),
    [("compass", "1. N-NE-E  2. S-S-S"), ("points", "1. g11-h12-i12  2. i11-i10-i9")],
)
def test_convert(form, moves):
    assert run("convert", "--moves", "012 444", "--to", form).stdout.endswith(f"\n\n{moves}\n")


@pytest.mark.parametrize(
    "call",
    [
        "check",
        "check missing.xrs",
        "check . ",
        "check - --moves 012",
        "check - --encoding hex",
        "check - --goals 12",
        "chekc",
        "judge 012 --ball z9 --by home",
        "judge 012 --ball g9 --by home --drawn a1-b3",
        "judge 012 --ball g9 --by home --drawn f1-g1",
        "carry a1 --by home --last 9",
        "sheet -o pitch.doc",
        "sheet -o -",
        "sheet -o a.pdf --format svg",
    ],
)
def test_a_wrong_call_has_status_2(call):
    assert "rror" in run(*call.split(), status=2).stderr
    assert not list(Path().iterdir())


def test_judge_says_what_it_took_to_be_free():
    said = words(run("judge", "012", "--ball", "g10", "--by", "home").stdout)
    assert "This takes g10-g11, g11-h12 and h12-i12 to be free" in said
    [refused] = run_json(
        "judge", "012", "--ball", "g10", "--by", "home", "--yellow", "h12", status=1
    )
    assert (refused["error"]["code"], refused["error"]["part"]) == ("covers-line", 2)


@pytest.mark.parametrize("case", cases("games")[:8], ids=lambda case: case["moves"][:11])
def test_true_answers_to_judges_questions_give_the_true_verdict(case):
    game = record_of(case).game
    while game.moves:
        report = game.undo()
        position = game.position

        def truthfully(question, position=position, after=report.after.free):
            question = str(question)
            points = [POINT_NAMED[name] for name in question.split()[1].split("-")]
            if len(points) == 2:
                return not position.free[points[0]] & 1 << pitch.STEP.index(points[1] - points[0])
            return bool(after[points[0]]) == question.startswith("Has")

        # Under `continue`, a point may turn yellow only after the question about it.
        if not (report.carries and position.rules.after_carry == "continue") and not report.goal:
            dispute = Dispute(position.ball, position.turn, position.rules, [], [])
            ruling = dispute.judge(parse_move(report.digits), truthfully)
            assert (ruling.ball, sorted(ruling.new_yellow)) == (
                report.ball,
                sorted(report.new_yellow),
            )


def test_judge_takes_a_straight_run_of_lines():
    call = ("judge", "003", "--ball", "h9", "--by", "home", "--drawn", "f13-j9")
    assert "h11-i10" in run(*call, status=1).stdout


def test_no_moves_are_a_game_before_its_first_move():
    assert run_json("check", "--moves", "")[0]["state"]["ball"] == "g10"


def test_judge_stops_asking_once_a_line_is_drawn():
    asked = []
    dispute = Dispute(pitch.CENTRE, "home", Rules(), [], [])
    ruling = dispute.judge(
        parse_move("012"), lambda text: asked.append(str(text)) or len(asked) == 2
    )
    assert (asked, ruling.part) == (["Is g10-g11 drawn?", "Is g11-h12 drawn?"], 2)


def test_carry_asks_about_the_candidates_in_their_order():
    asked = []
    settle_carry(
        POINT_NAMED["g11"], "home", 1, [], lambda text: asked.append(str(text)) or len(asked) < 3
    )
    assert asked == ["Is h11 yellow?", "Is f11 yellow?", "Is g12 yellow?"]


def test_help_leads_with_the_main_commands():
    listed = run("--help").stdout.split("Main commands:\n")[1].splitlines()[:5]
    assert [line.split()[0] for line in listed] == ["sheet", "serve", "referee", "check", "diagram"]


def test_shell_completion():
    env = {"_XRSOCCER_COMPLETE": "bash_complete", "COMP_WORDS": "xrsoccer re", "COMP_CWORD": "1"}
    assert b"plain,referee" in run_process(env=env).stdout


def test_a_terminal_with_only_ascii_gets_the_ascii_board():
    shown = run_process("diagram", "--moves", '[Home "Zoë"] 012', env={"PYTHONIOENCODING": "ascii"})
    assert shown.returncode == 0
    assert b".===O" in shown.stdout


def test_a_closed_pipe_gives_no_traceback():
    call = [*COMMAND, "check", "--verbose", *[EXAMPLES / "full-game.xrs"] * 20]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(call, env=process_environment(), **pipes) as process:
        process.stdout.close()
        assert b"Traceback" not in process.stderr.read()
    assert process.returncode == 1


def test_the_examples():
    games = run_json("check", *sorted(EXAMPLES.glob("*.xrs")), status=1)
    ends = {
        Path(game["file"]).stem: (game["ok"], max(game["state"]["score"].values()))
        for game in games
    }
    assert ends == {
        "disputed": (False, 0),
        "club-night": (True, 1),
        "first-game": (True, 1),
        "full-game": (True, 11),
        "position": (True, 0),
        "annotated": (True, 1),
    }
    script = [sys.executable, EXAMPLES / "random_game.py"]
    record = subprocess.check_output(script, env=process_environment())
    assert run_json("check", "-", "--goals", 1, input=record)[0]["state"]["winner"]


def test_columns_sets_the_width_of_the_answers(monkeypatch):
    monkeypatch.setenv("COLUMNS", "50")
    assert max(map(len, run("rules").stdout.splitlines())) == 49
