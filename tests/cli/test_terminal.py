"""Prompts and questions, in a pseudo-terminal."""

import os
from pathlib import Path

import pytest

from tests.helpers import ROOT, cases, moves_of, read, words
from tests.terminal import Terminal, needs_posix

pytestmark = needs_posix


def test_a_game_at_the_prompt():
    with Terminal("referee", "game.xrs", "--home", "Ada", "--goals", 1) as terminal:
        assert terminal.until("> ").endswith("Move 1, Ada (Home), ball on g10 > ")
        assert "g10 - g11 - g12 - g13" in terminal.type("000\n")
        assert b"\x1b[32m" in terminal.raw
        refused = terminal.type("400\n")
        assert "400 is not legal" in refused and refused.endswith("Move 2, Away, ball on g13 > ")
        assert "never closed" in terminal.type("000 (oops\n")
        terminal.type("001\n")
        assert "Rub out" in terminal.type("undo\n")
        assert "Ada wins" in terminal.type("000 000\n")
        assert terminal.leave("quit\n")[1] == 0
    assert moves_of(read(Path("game.xrs").read_bytes())[0].record) == "000 000 000"


def test_verdict_board_and_prompt_always_fit_80_by_24():
    case = cases("games")[2]
    rules = ("--after-carry", case["after_carry"], "--third-part-carry", case["third_part_carry"])
    with Terminal(
        "referee", *rules, "--home", "Bartholomew Featherstonehaugh", NO_COLOR="1"
    ) as terminal:
        terminal.until("> ")
        for move in case["moves"].split():
            screen = terminal.type(f"{move}\n").splitlines()
            assert len(screen) <= 24 and max(map(len, screen)) < 80, "\n".join(screen)
            assert any("●" in row[:54] for row in screen) and b"\x1b[32m" not in terminal.raw


def test_across_a_refusal_gives_the_free_directions_as_away_sees_them():
    with Terminal("referee", "--across", "--no-board") as terminal:
        terminal.until("> ")
        terminal.type("012\n")
        said = words(terminal.type("222\n"))
    assert "Free From i12 the ball can go 0, 1, 3, 4, 5, 6 or 7, as seen from across." in said


@pytest.mark.parametrize("key", ["\x03", "\x04"], ids=["ctrl-c", "ctrl-d"])
def test_leaving_by_key_prints_the_moves(key):
    with Terminal("referee") as terminal:
        terminal.until("> ")
        terminal.type("012\n")
        said, status = terminal.leave(key)
    assert (status, "1. 012" in said, "Traceback" in said) == (0, True, False)


def test_save_asks_before_it_replaces_another_game():
    Path("other.xrs").write_text("444")
    with Terminal("referee") as terminal:
        terminal.until("> ")
        terminal.type("012\n")
        terminal.type("save other.xrs\n", until="[y/N]: ")
        terminal.type("n\n")
        assert Path("other.xrs").read_text() == "444"
        terminal.type("save other.xrs\n", until="[y/N]: ")
        terminal.type("y\n")
    assert "1. 012" in Path("other.xrs").read_text()


def test_against_the_computer_both_moves_and_the_board_fit_the_screen():
    with Terminal("referee", "--computer", "home", "--seed", 1) as terminal:
        assert "Move 1, Computer plays" in terminal.until("> ")
        move = terminal.type("hint\n").split("could play ")[1][:3]
        screen = terminal.type(f"{move}\n")
        assert "Move 3, Computer plays" in screen and len(screen.splitlines()) <= 24


def test_a_progress_bar_shows_on_long_work_and_is_cleared():
    code = "import xrsoccer_paper.cli.console as p; p._PATIENCE_SECONDS = 0"
    Path("sitecustomize.py").write_text(code)
    with Terminal("review", "--moves", "012 444", PYTHONPATH=f".{os.pathsep}{ROOT}") as terminal:
        assert "Reviewing  [" in terminal.until(None)
        assert terminal.raw.rindex(b"\x1b[?25h") > terminal.raw.rindex(b"\x1b[?25l")


def test_carry_asks_until_a_point_is_open():
    with Terminal("carry", "g11", "--by", "home", "--last", "NE") as terminal:
        assert "Is h11 yellow?" in terminal.until(": ")
        assert "Is f11 yellow?" in terminal.type("y\n", until=": ")
        assert "Lift it to f11" in terminal.leave("n\n")[0]


def test_bb_asks_for_each_die_by_name_and_offers_a_reroll():
    with Terminal("bb", "shot", "--range", "short", "--aim", "h+2", "--ask") as terminal:
        assert "Roll a D6 for the kick" in terminal.until(": ")
        assert "not in the range" in terminal.type("7\n", until="kick: ")
        assert "inaccurate" in terminal.type("2\n", until="re-roll on the kick? [y/N]: ")
        terminal.type("y\n", until="kick's re-roll: ")
        terminal.type("5\n", until="Roll a D8 for the drift: ")
        terminal.type("2\n", until="Roll a D6 for the save: ")
        terminal.type("3\n", until="[y/N]: ")
        said, status = terminal.leave("\n")
    assert (status, "Goal, at h+3!" in said) == (0, True)


def test_ctrl_c_at_a_question_gives_no_traceback():
    with Terminal("judge", "012", "--ball", "g10", "--by", "home") as terminal:
        assert "Is g10-g11 drawn?" in terminal.until(": ")
        said, status = terminal.leave("\x03")
    assert (status, "Traceback" in said) == (1, False)
