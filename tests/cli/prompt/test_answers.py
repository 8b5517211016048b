"""What the referee answers to a line, word for word."""

from pathlib import Path

import pytest

from tests.helpers import run, run_json, words
from tests.terminal import Terminal, needs_posix


def answer(text, status=0):
    return words(run("referee", input=text, status=status).output)


@pytest.mark.parametrize(("line", "move"), [("2 4 4", "244"), ("2,444", "444"), (" 2,444", "444")])
def test_the_moves_number_in_front_is_a_number_in_a_cell_and_else_a_part(line, move):
    assert answer(f"012\n{line}").endswith(f"1. 012 2. {move}")


def test_the_last_move_can_be_fixed():
    said = answer("012 444\nfix 2 222")
    assert "Move 2 is now 222, not 444." in said and "Replayed" not in said
    assert said.endswith("1. 012 2. 222")


@pytest.mark.parametrize(
    ("line", "refusal"),
    [
        ("fix 0 111", "There is no move 0: the game has 2 moves."),
        ("fix 3 111", "There is no move 3: the game has 2 moves."),
        ("fix 1 0", "That is not legal as move 1. Line 2 of the move is missing"),
        ("fix 1 013 444", "Give one move, as in 012."),
        ("undo 3", "You can undo only 2 moves."),
        ("resign Cy", '"cy" is not a player. Type: resign [home|away]'),
        (
            "save game.pdf",
            "so it cannot be a .pdf file. Name it .xrs or .txt. For a picture, use diagram.",
        ),
        ('[Goals "1"]', "A house rule cannot change once the game has begun."),
        ('[Resigned "home"]', "Here a resignation is no tag."),
        ('[Result "x"]', 'Result cannot be "x".'),
    ],
)
def test_a_refusal_gives_its_reason_and_changes_nothing(line, refusal):
    said = answer(f"012 444\n{line}", status=1)
    assert refusal in said and said.endswith("1. 012 2. 444")
    assert not list(Path().iterdir())


def test_undo_says_what_to_rub_out_unless_it_is_much():
    rub_out = "Took back move 4, 603. Rub out g10 - f10 - f11 - g10, the yellow on g10"
    assert rub_out in answer("025 247 461 603\nundo 3")
    said = answer("025 247 461 603\nundo 4")
    assert "Took back 4 moves." in said and "Rub out" not in said


def test_a_fix_says_what_to_draw():
    said = answer("012 444\nfix 2 222")
    assert "not 444. Rub out i12 - i11 - i10 - i9 Draw i12 - j12 - k12 - l12" in said


@pytest.mark.parametrize("line", ["resign", "fix 1 013"])
def test_a_resignation_or_a_fix_ends_the_redo(line):
    assert "There is nothing to redo." in answer(f"012 444\nundo\n{line}\nredo", status=1)


@pytest.mark.parametrize(
    ("line", "suggestion"),
    [
        ("udno", "Did you mean undo?"),
        ("  udno", "Did you mean undo?"),
        ("xyzzy", "Type a move (012, or up up left) or help."),
        ("ssee", "Put dashes between the directions: S-SE-E."),
    ],
)
def test_an_unknown_word_gets_the_likely_one(line, suggestion):
    assert answer(line, status=1).endswith(suggestion)


def test_an_oversized_file_is_refused_at_its_first_line():
    Path("huge.xrs").write_bytes(b"0" * (4 * 1024 * 1024 + 1))
    [refused] = run_json("referee", "huge.xrs", input="", status=1)
    assert (refused["error"]["code"], refused["error"]["line"]) == ("too-large", 1)


@needs_posix
def test_the_board_is_shown_before_the_first_move():
    with Terminal("referee") as terminal:
        assert "a b c d e f g h i j k l m" in words(terminal.until("> "))
