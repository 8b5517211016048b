"""`position`, and every other command from a position."""

from pathlib import Path

import pytest

from tests.helpers import EXAMPLES, ROOT, read, run, run_json, words
from tests.terminal import Terminal, needs_posix

SAMPLE = ROOT / "tests" / "samples" / "position.xrs"
SETUP = ("--drawn", "g10:012344 a1:0 a1-b2 a1-c1 f18-f19", "--ball", "i9", "--by", "away")


def test_the_json_says_what_is_unknown():
    [answer] = run_json("position", "--drawn", "f18:0 a1:0", "--drawn", "a1:1 b1-a1 a2:4")
    state = {"ball": None, "turn": None, "score": {"home": 1, "away": 0}, "winner": None}
    assert answer == {
        "lines": ["a1-a2", "a1-b1", "a1-b2", "f18-f19"],
        "state": state | {"yellow": ["a1"]},
        "unknown": ["ball", "turn"],
        "loose_ends": ["a2", "b1", "b2", "f18", "g10"],
        "warnings": [],
    }


def test_a_record_names_the_ball_and_turn_only_where_they_do_not_follow():
    assert "xrsoccer referee a.xrs" in run("position", "--drawn", "i12:654", "-o", "a.xrs").stdout
    assert Path("a.xrs").read_text() == '[DrawnLines "g10:012"]\n'
    run("position", *SETUP, "-o", "b.xrs")
    assert '[Ball "i9"]\n[Turn "away"]' in Path("b.xrs").read_text()


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ("--drawn g10-g19", "Give the ball with --ball POINT and the turn with --by"),
        ("--drawn a2-a1-b1,a1:1 --ball a1 --by home", "xrsoccer carry"),
        ("--drawn g10:012 --rub g10-f10", "nothing to rub out at f10-g10"),
    ],
)
def test_what_cannot_be_played_is_not_written(options, says):
    assert says in words(run("position", *options.split(), "-o", "a.xrs", status=1).stderr)
    assert not list(Path().iterdir())


def test_a_game_keeps_its_ball_and_turn_until_its_lines_change():
    game = EXAMPLES / "full-game.xrs"
    assert run_json("position", game)[0]["state"] == run_json("check", game)[0]["state"]
    [mended] = run_json("position", SAMPLE, "--rub", "a1-b2", "--drawn", "c3:0")
    assert (mended["unknown"], mended["state"]["yellow"]) == (["ball", "turn"], [])
    assert "c3-c4" in mended["lines"]


def test_the_stored_sample_opens_whole_and_options_give_the_same_game():
    [stored], [typed] = run_json("check", SAMPLE), run_json("check", *SETUP, "--moves", "444 667")
    assert (stored["warnings"], stored["state"]["ball"], stored["state"]["yellow"]) == (
        [],
        "f7",
        ["a1"],
    )
    assert (stored["moves"], stored["state"]) == (typed["moves"], typed["state"])
    assert [(move["number"], move["player"]) for move in stored["moves"]] == [
        (1, "away"),
        (2, "home"),
    ]
    assert run("convert", SAMPLE).stdout == SAMPLE.read_text()
    assert run_json("referee", input=SAMPLE.read_text()) == stored["moves"]


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ('[Home "A"]\n[DrawnLines "g10-g19"]', 2),
        ('[DrawnLines "a1:6"]\n[Ball "a1"]', 1),
        ('[DrawnLines ""]\n[Ball "g1"]\n[Turn "home"]', 2),
        ('[DrawnLines ""]\n[Ball "a1"]\n[Turn "white"]', 3),
    ],
)
def test_a_bad_position_in_a_record_names_its_tag(text, line):
    [game] = read(text)
    assert (game.fault.code, game.fault.place.line) == ("bad-position", line)


def test_ball_and_turn_alone_stay_ordinary_tags():
    [game] = run_json("check", "--moves", '[ball "Adidas"] [Turn "2"] 012')
    assert (game["tags"], game["state"]["ball"]) == ({"ball": "Adidas", "Turn": "2"}, "i12")
    assert [warning["message"][:26] for warning in game["warnings"]] == [
        'The tag "ball" has no effe',
        'The tag "Turn" has no effe',
    ]


def test_the_referee_undoes_to_the_set_up_fixes_and_resumes():
    call = ("referee", "a.xrs", *SETUP)
    *_, undone, too_far = run_json(*call, input="444 667\nundo 2\nundo", status=1)
    assert (undone["state"]["ball"], undone["state"]["score"]) == ("i9", {"home": 1, "away": 0})
    assert too_far["error"]["code"] == "nothing-to-undo"
    run(*call, input="444 667")
    fixed, refused = run_json(*call, input="fix 1 445\nfix 1 100", status=1)
    assert fixed["state"]["ball"] == "e7"
    assert "j10-j11, which was on the sheet already" in refused["error"]["message"]
    saved = Path("a.xrs").read_text()
    assert "another position" in run("referee", "a.xrs", "--drawn", "g10:012", status=1).stderr
    run("referee", "a.xrs", input='[Ball "c3"]', status=1)
    assert Path("a.xrs").read_text() == saved


def test_the_computer_hints_and_reviews_from_a_position():
    near = ("--drawn", "a1:0", "--ball", "g17", "--by", "home")
    assert run_json("hint", *near)[0]["reason"] == "scores"
    assert run_json("referee", *near, "--computer", "home", input="")[0]["goal"]["for"] == "home"
    assert run_json("review", *near, "--moves", "444")[0]["findings"][0]["kind"] == "missed-goal"


def test_upto_stops_a_game_even_before_its_fault():
    moves = ("--moves", "000 000 206 163 222 666")
    assert run_json("hint", *moves, "--upto", 4)[0] == {"move": "00", "reason": "scores"}
    assert "After move 2" in run("diagram", *moves, "--upto", 2).stdout
    assert "at most 1" in run("hint", "--moves", "012", "--upto", 2, status=2).stderr


def test_a_figure_of_a_set_up_is_cropped_to_its_lines():
    svg = run(
        "diagram", "--drawn", "a1:0022", "--ball", "c3", "--by", "away", "--format", "svg"
    ).stdout
    assert ">a<" in svg and ">m<" not in svg and "Position" in svg and "Away to move" in svg


@pytest.mark.parametrize(("move", "status", "says"), [("5", 0, "Lift"), ("64", 1, "sheet")])
def test_judge_draws_its_ruling(move, status, says):
    call = ("judge", move, "--ball", "b2", "--by", "home", "--drawn", "a2-a1-b1")
    run(*call, "-o", "a.svg", status=status)
    assert says in Path("a.svg").read_text()


@needs_posix
def test_a_sheet_is_copied_on_a_terminal_that_shows_the_last_change():
    with Terminal("position", "-o", "a.xrs") as terminal:
        terminal.until("> ")
        changes = {"012": 12, "g10:0 a1:0": 1, "undo": 1, "445": 9, "rub i10-h9": 10, "f18:0": 19}
        for typed, row in changes.items():
            screen = terminal.type(f"{typed}\n").split("\n")
            assert len(screen) <= 24 and max(map(len, screen)) < 80
            assert any(line.startswith(f"{row:>2}  ") for line in screen)
        assert terminal.type("board\n").count("◆") == 7  # Both gates, and the key.
        terminal.type("done\n", until="? ")
        assert "gate point" in terminal.type("g1\n", until="? ")
        terminal.type("i10\n", until="? ")
        said, status = terminal.leave("a\n")
    assert (status, said.splitlines()[-1]) == (0, "Wrote a.xrs. To play on: xrsoccer referee a.xrs")
    assert (
        Path("a.xrs")
        .read_text()
        .startswith('[DrawnLines "g10:01244 f18:0"]\n[Ball "i10"]\n[Turn "away"]')
    )


@needs_posix
@pytest.mark.parametrize("language", ["en", "de"])
def test_a_small_terminal_shows_one_pitch_with_one_ball(language):
    with Terminal("referee", "game.xrs", "--lang", language) as terminal:
        opening = terminal.until("> ")
        part = terminal.type("board\n")
        whole = terminal.type("board all\n")
        assert "board [all]" in words(terminal.type("board top\n"))
    assert len(opening.split("\n")) <= 24 and len(part.split("\n")) <= 24
    assert opening.count("●") == part.count("●") == whole.count("●") == 2  # The ball, and the key.
    assert whole.count("◆") == 7
    assert whole.split("\n")[-2].split() == list("abcdefghijklm")


def test_a_position_leaves_open_the_house_rules_that_were_not_given():
    run("position", "--drawn", "g10:012", "-o", "a.xrs")
    run("sheet", "--from", "a.xrs", "--goals", 1, "-o", "a.svg")
    run("referee", "a.xrs", "--goals", 1, input="444")
    assert '[Goals "1"]' in Path("a.xrs").read_text()
    given = run("position", "--moves", '[Goals "11"] 012', "--after-carry", "pass", "-o", "-")
    assert given.stdout == '[Goals "11"]\n[DrawnLines "g10:012"]\n[AfterCarry "pass"]\n'


def test_judge_rules_on_the_next_move_of_a_record():
    game = ("--from", EXAMPLES / "disputed.xrs")
    said = run("judge", "671", *game, "--upto", 7, "-o", "a.svg", status=1).stdout
    assert "Line 3 of the move covers i12-j13, which move 3 already drew." in said
    assert "Move 8, Bo: 667 is legal." in run("judge", "667", *game, "--upto", 7).stdout
    [goal] = run_json("judge", "000", "--moves", "000 000")
    assert (goal["number"], goal["score"]) == (3, {"home": 1, "away": 0})
    assert run_json("judge", "667", *game, status=1)[0]["error"]["move"] == 8


@pytest.mark.parametrize(
    "options",
    [
        "--ball g10",
        "--by home",
        "--ball g10 --by home --upto 0",
        "--moves 444 --ball a1 --by home",
        "--moves 444 --drawn a1-a2",
        "--moves 444 --yellow a1",
    ],
)
def test_judge_takes_either_a_sheet_or_a_record(options):
    assert "Give either" in run("judge", "012", *options.split(), status=2).stderr
