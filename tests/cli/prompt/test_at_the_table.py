"""The prompt as a child uses it."""

from pathlib import Path

import pytest

from tests.helpers import moves_of, random_record, read, run, run_json, words
from tests.terminal import Terminal, needs_posix
from xrsoccer_paper import Rules
from xrsoccer_paper.figures.text_board import rows_round_ball
from xrsoccer_paper.game.points import parse_point
from xrsoccer_paper.game.position import Position

WON = "000 000 206 163 00"


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("down down left", "446"),
        ("Up, up-right, RIGHT", "012"),
        ("1. left-down downright north {up we go}", "530"),
        ("down-down-left", "446"),
        ("up left, up left, up left", "777"),
        ("up right, up, up.", "100"),
    ],
)
def test_directions_in_words(typed, move):
    assert [answer["move"] for answer in run_json("referee", "a.xrs", input=typed)] == [move]
    assert ("{up we go}" in Path("a.xrs").read_text()) == ("{" in typed)


def test_words_are_turned_from_across_and_serve_try_and_fix():
    typed = "up up up\nleft left up\ntry right right down\nfix 1 up up right"
    _, turned, tried, fixed = run_json("referee", "--across", input=typed)
    assert (turned["move"], tried["report"]["move"], fixed["report"]["move"]) == (
        "224",
        "224",
        "002",
    )


def test_each_new_word_gives_one_object():
    typed = "000 000 206 163 222\nback\nscore\nrules\n222\nresign\nreview\nagain"
    back, score, rules, _, _, review, again = run_json("referee", "a.xrs", input=typed)[5:]
    assert (back["word"], back["state"]["ball"]) == ("undo", "h17")
    assert "Home 0, Away 0." in score["message"] and "Home attacks the top gate" in score["message"]
    assert "The first to 11 goals wins." in rules["message"]
    assert (5, "missed-goal") in [(found["number"], found["kind"]) for found in review["findings"]]
    assert (again["file"], again["state"]["ball"], again["state"]["winner"]) == (
        "a-2.xrs",
        "g10",
        None,
    )


def test_again_gives_each_game_a_file_and_loses_none():
    Path("a-3.xrs").write_text("taken")
    typed = f"{WON}\nagain\n012\nresign\nagain\n444"
    run("referee", "a.xrs", "--goals", 1, "--home", "Ada", input=typed)
    games = [read(Path(name).read_text())[0].record for name in ("a.xrs", "a-2.xrs", "a-4.xrs")]
    assert list(map(moves_of, games)) == [WON, "012", "444"]
    assert (games[2].tags["Home"], games[2].position.rules.goals) == ("Ada", 1)
    assert "1. 012" in run("referee", input="012\nresign\nagain").stdout
    assert "not over yet" in run("referee", input="012\nagain", status=1).stderr


@needs_posix
def test_the_opening_shows_the_ball_and_the_prompt_the_score_and_the_way():
    with Terminal("referee", "--home", "Ada") as terminal:
        screen = terminal.until("> ").split("\n")
        assert len(screen) <= 24 and "".join(screen).count("●") == 2
        assert screen[-1].startswith("0:0, attack up. Move 1, Ada")
        assert terminal.type("up up up\n").split("\n")[-1].startswith("0:0, attack down. Move 2")
        assert terminal.type("000 206 163 00\n").split("\n")[-1].startswith("1:0, attack down.")


@needs_posix
def test_after_the_game_no_message_asks_for_a_move():
    Path("a.xrs").write_text(f'[Goals "1"] {WON}')
    with Terminal("referee", "a.xrs") as terminal:
        said = terminal.until("> ")
        said += "".join(
            terminal.type(f"{typed}\n") for typed in ("what", "9x9", "012", "help", "hint", "score")
        )
        assert "Type a move" not in said and "A move is" not in said
        assert "a-2.xrs" in terminal.type("again\n")


@needs_posix
def test_the_computer_plays_on_in_a_resumed_game_but_not_from_a_pipe():
    run("referee", "a.xrs", "--computer", "away", "--level", "easy", input="012")
    assert '[Computer "away"]\n[Level "easy"]' in Path("a.xrs").read_text()
    assert len(run_json("referee", "a.xrs", input="undo")) == 1
    with Terminal("referee", "a.xrs") as terminal:
        assert "Move 2, Computer plays" in terminal.until("> ")
    assert '[Level "easy"]' in Path("a.xrs").read_text()


def played(seed, length=400):
    return [move.digits for move in random_record(Rules(), seed, length).game.moves]


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_move_left_out_or_written_twice_is_named(seed):
    moves = played(seed)
    left_out, twice = moves[:25] + moves[26:], moves[:26] + moves[25:]
    assert "may be left out before move 26 " in str(read(" ".join(left_out))[0].fault)
    assert "Move 27 may be move 26 written twice" in str(read(" ".join(twice))[0].fault)
    refused = run_json("referee", input=" ".join(twice) + "\nslip", status=1)[-1]["message"]
    assert "Move 27 may be move 26 written twice" in refused


@needs_posix
def test_the_prompt_names_the_moves_that_may_hold_a_slip():
    with Terminal("referee") as terminal:
        terminal.until("> ")
        terminal.type("200 136 123 427 030 653 165\n")
        assert "slip" not in terminal.type("671\n")
        assert "a slip in move 3, 4, 5, 6 or 7, or a move left out" in words(terminal.type("671\n"))


def test_the_prompt_offers_the_fix_that_check_would():
    moves = played(4)
    true, moves[20] = moves[20], moves[20][:2] + "0246"[moves[20][2] in "01"]
    offer = f"Move 21 may be {true}, not {moves[20]}"
    assert offer in str(read(" ".join(moves))[0].fault)
    refused = run_json("referee", input=" ".join(moves) + "\nslip", status=1)[-1]["message"]
    assert f"{offer}. If so, type: fix 21 {true}" in refused


@pytest.mark.parametrize(
    ("typed", "has_a_rest"), [("4 0 0", False), ("4 0 0 222", True), ("4 0 0 2 2 2", True)]
)
def test_the_parts_of_a_refused_move_are_not_the_rest_of_its_line(typed, has_a_rest):
    [refusal] = run_json("referee", input=typed, status=1)
    assert ("rest of the line" in refusal["error"]["message"]) == has_a_rest


def test_lines_cannot_be_set_up_once_a_move_is_played():
    _, refusal = run_json("referee", input='012\n[DrawnLines "a1-a2"]', status=1)
    assert "The starting position cannot change" in refusal["error"]["message"]


def test_a_resumed_game_keeps_its_level():
    run("referee", "a.xrs", "--computer", "away", "--level", "easy", input="012")
    run("referee", "a.xrs", "--computer", "away", input="")
    assert '[Level "easy"]' in Path("a.xrs").read_text()


def test_fix_keeps_the_old_comment_and_a_new_one():
    run("referee", "a.xrs", input="012 {old} 222\nfix 1 444 {“new”}")
    assert "1. 444 {old} {“new”} 2. 222" in words(Path("a.xrs").read_text("utf-8"))


@pytest.mark.parametrize(
    ("typed", "code", "column", "said"),
    [
        ("up up up up", "too-long", 1, "Line 4 of the move"),
        ("2. up down up", "bad-token", 1, "out of sequence"),
        ("1. up down up", "covers-line", 4, "Line 2 of the move"),
        ("Up up dwon", "bad-token", 7, '"dwon" is no direction'),
        ("upp up up", "bad-token", 1, '"upp" is no direction'),
        ("forward forward forward", "bad-token", 1, "Use up, down, left and right"),
    ],
)
def test_words_are_one_move_and_are_refused_as_one(typed, code, column, said):
    [answer] = run_json("referee", input=typed, status=1)
    error = answer["error"]
    assert (error["code"], error["column"]) == (code, column) and said in error["message"]


def test_words_do_not_spill_past_a_goal_and_a_refusal_names_the_whole_move():
    answers = run_json("referee", input="000 000 006\nup left left\ntry down up", status=1)
    assert answers[3]["error"]["code"] == "too-long"
    assert "down up is not legal" in answers[4]["message"]


def test_no_slip_is_sought_in_the_computers_moves():
    Path("a.xrs").write_text("200 136 123 427 030 653")
    _, refusal = run_json("referee", "a.xrs", "--computer", "away", input="202\n202", status=1)
    assert "a slip in move 5," in refusal["error"]["message"]
    _, refusal = run_json("referee", "a.xrs", input="202\n202", status=1)
    assert "a slip in move 4, 5 or 6," in refusal["error"]["message"]


@pytest.mark.parametrize(
    ("typed", "is_offered"),
    [
        ("654", False),
        ("654\n654", True),
        ("6 5 4\nW-SW-S", True),
        ("654\n655", False),
        ("654\nfix 1 122\n654", False),
    ],
)
def test_slips_are_offered_only_when_a_move_is_tried_again(typed, is_offered):
    refusal = run_json("referee", input=f"012\n{typed}", status=1)[-1]["error"]
    assert ("slip" in refusal["message"]) == is_offered


def test_slip_asks_about_the_move_that_was_refused_here():
    answers = run_json("referee", input="012\nslip\n654\nslip\n222\nslip", status=1)
    assert "a slip in move 1," in answers[3]["message"]
    assert all("No move was refused here." in answers[at]["error"]["message"] for at in (1, 5))


@needs_posix
def test_across_holds_in_a_resumed_game_but_not_from_a_pipe():
    run("referee", "a.xrs", "--across", input="resign\nagain\n012")
    assert run_json("referee", "a-2.xrs", input="try 000")[0]["report"]["move"] == "000"
    for options, is_across in [((), True), (("--no-across",), False), ((), False)]:
        with Terminal("referee", "a-2.xrs", *options) as terminal:
            assert ("Away types from across." in terminal.until("> ")) == is_across
            assert ("444 on the sheet" in terminal.type("try 000\n")) == is_across


@needs_posix
def test_try_and_hint_number_their_points_on_the_board():
    def ranks(screen):
        assert len(screen.splitlines()) <= 24
        rows = (row.split() for row in screen.splitlines())
        return {row[0]: "".join(row[1:-1]) for row in rows if row and row[0].isdigit()}

    with Terminal("referee") as terminal:
        terminal.until("> ")
        tried = ranks(terminal.type("try 012\n"))
        assert [tried[rank].split("·" * 6)[1][:6] for rank in ("10", "11")] == ["●", "1"]
        assert "2━━━3" in tried["12"]
        assert "!" in terminal.type("try 040\n")
        terminal.type("000 000 206 163\n")
        assert ranks(terminal.type("hint\n"))["19"].count("◆") == 2


@pytest.mark.parametrize("rows", range(4, 40))
def test_a_gate_within_reach_is_on_the_board(rows):
    for turn, gate in (("home", 18), ("away", 0)):
        for rank in range(19):
            position = Position(Rules())._replace(ball=parse_point(f"a{rank + 1}"), turn=turn)
            shown = rows_round_ball(position, rows)
            assert rank in shown and (gate in shown or abs(gate - rank) > 3)
            assert len(shown) == max(4, rows // 2) and set(shown) <= set(range(19))
