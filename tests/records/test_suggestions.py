"""A fault marks the text to blame, and says what is likely to have gone wrong."""

import pytest

from tests.helpers import cases, read
from xrsoccer_paper.cli.console import in_words


def fault_of(text):
    [game] = read(text)
    return game.fault


@pytest.mark.parametrize(
    ("text", "marked"),
    [("012 6 5 4", "6"), ("012 N E", "N E"), ("012 2 4 0! 444", "2 4 0"), ("012 654?", "654")],
)
def test_a_refused_move_is_marked_up_to_the_part_at_fault(text, marked):
    place = fault_of(text).place
    assert (place.column, place.width) == (5, len(marked))


def test_a_slip_is_found_in_any_lone_part_of_the_refused_move():
    moves = cases("games")[0]["moves"].split()[:60]
    moves[30] = "3 1 5"  # For 314.
    fault = fault_of("\n".join(moves))
    assert fault.move == 31
    assert list(map(str, fault.suggestions)) == [
        "Move 31 may be 314, not 315 (line 31): then the rest of the record is legal."
    ]


def test_a_short_goal_at_the_end_has_lost_no_zero():
    assert fault_of("222 077 700 106 0") is None
    assert list(map(str, fault_of("222 77 700 106 0").suggestions)) == [
        "If a leading zero is missing (a spreadsheet drops it), the move is 077."
    ]


@pytest.mark.parametrize(
    ("text", "suggestion"),
    [
        ("012 444222", "If these are two moves, put a space between them: 444 222."),
        ("012 o1l", "Did you type a letter for a digit, and mean 011?"),
        ("012 SSEE", "Put dashes between the directions: S-SE-E."),
        ("012 Ada resigns", 'A resignation is written [Resigned "home"] or [Resigned "away"].'),
        ("012\n7/6/2001", "If a spreadsheet made a date of a move such as 7-6-1"),
        ("Home: Ada\n012 Ada 444", "Put a colon after a player's name."),
        ("012\nGame 2 444", "If a new game starts here, put a tag under this line"),
        ("012\nAda: 444", "If it is a player, name both above the moves"),
        ("012 nice 444", "Put a remark in braces"),
        ("012 ?x% 444", "A move is three directions from 0 to 7"),
        ("[Home Ada]\n012", 'A tag looks like [Home "Ada"]'),
        ("012 Home: 444", "Was a move left out?"),
        ("Away: 012", "Home moves first."),
        ("000 000 000 Home: 222", "After a goal, the player who conceded moves."),
        ("012,Home\n444,Away", "In a table, the player's column goes before the move's."),
        ("000 000 000 0:1", "Home's goals come first."),
        ('[Result "2:0"]', "A result counts only with the moves that led to it."),
        ("012 -> h12 -> i12", "An arrow says where the ball is."),
        ("025 247 461 603 @g10", "It was stuck on g10, and the rules carry it to h10."),
        ("000 000 000 @g19", "It restarts there after the goal on g19."),
        ("1. 012 3. 444", "Was a line left out, or written twice?"),
        ("1. 012 444. 222", "Was a line left out? If 444 is a move, remove the full stop"),
        ("1 012\n444\n3 222", "If 444 is a move, its row needs a number."),
        ("1. 012 2. 3. 444", "Add the move, or remove the number."),
        ('[Goals "1"]\n[Resigned "home"]\n000 000 000', "Remove the Resigned tag."),
    ],
)
def test_a_common_mistake_gets_its_own_suggestion(text, suggestion):
    [given] = fault_of(text).suggestions
    assert in_words(given).startswith(suggestion)


@pytest.mark.parametrize("row", ['"Home: Ada -"', '"Home: Ada -",,', 'Home: "Ada" -" # hello'])
def test_what_trails_a_plain_tag_is_no_move(row):
    [game] = read(f"{row}\n012")
    assert (game.fault, game.record.tags, len(game.record.game.moves)) == (None, {"Home": "Ada"}, 1)
