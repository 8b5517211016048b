"""A game from a position keeps the numbers that it had on its sheet."""

from pathlib import Path

import pytest

from tests.helpers import moves_of, read, run, run_json

START = '[DrawnLines "g10:012444667"]\n[Ball "f10"]\n[Turn "away"]\n'
FORMS = [
    "4. 535 5. 222 6. 444",
    "112.\n535\n113. 222 444",
    "0) 535 1) 222 2) 444",
    "1... 535 2. 222 444",
    "1. 535 2. 222 444",
    "17... 535\n18. 222 18... 444",
    "9. 535 222\n10. 444",
    "4,535\n5,222\n6,444\n7,",
    "9\t\t535\n10\t222\t444",
]


@pytest.mark.parametrize("moves", [*FORMS, "No,Player,Move\n4,Away,535\n5,Home,222\n6,Away,444"])
def test_it_may_start_with_any_number(moves):
    [game] = read(START + moves)
    assert (game.fault, game.warnings, moves_of(game.record)) == (None, [], "535 222 444")
    assert run("convert", "--moves", START + moves).stdout.endswith("1. 535  2. 222  3. 444\n")


@pytest.mark.parametrize("moves", [FORMS[0], "12.\n535\n13. 222 444", *FORMS[2:7]])
def test_the_prompt_takes_them_too(moves):
    run("referee", "a.xrs", input=START + moves)
    assert Path("a.xrs").read_text().endswith("1. 535  2. 222  3. 444\n")


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (START + "4. 535 5. 222 7. 444", "6"),
        (START + "4. 535 2. 222", "5"),
        (START + "535 222. 444", "1 or 2"),
        (START + "535.", "1"),
        ("4. 535", "1"),
    ],
)
def test_numbers_must_still_follow_each_other(text, says):
    [game] = read(text)
    assert str(game.fault.cause.values["expected"]) == says


def test_lone_parts_are_no_row_numbers():
    assert moves_of(read(START + "4 4 4\n5 3 5")[0].record) == "444 535"


def test_only_the_first_pair_may_be_short():
    [warning] = read(START + "7... 535 8. 222 444 9. 222 10. 000")[0].warnings
    assert "Pair 9 has one move" in str(warning.message)


@pytest.mark.parametrize("moves", ["4. 535 5. 222 (5. 444 6. 666)", "4. 535 222 (4... 444 5. 666)"])
def test_variations_follow_its_numbers(moves):
    assert "2. 222 (2. 444 3. 666)" in run("convert", "--moves", START + moves).stdout
    [warning] = read(START + moves.replace("(", "(1"))[0].warnings
    assert "out of sequence" in str(warning.message)


def test_all_else_counts_from_one():
    Path("a.xrs").write_text(START + FORMS[0])
    [ruling] = run_json("judge", "444", "--from", "a.xrs", "--upto", 1)
    assert (ruling["number"], ruling["ball"]) == (2, "e4")
    run("referee", "a.xrs", input="7. 222\nfix 1 545")
    assert Path("a.xrs").read_text().endswith("1. 545  2. 222  3. 444  4. 222\n")
