"""Both sides of the limits of a record, and what may be written over."""

from pathlib import Path

import pytest

from tests.helpers import read
from tests.refusals import MB, refusal
from xrsoccer_paper import Rules
from xrsoccer_paper.base.lines import Line, lines_of
from xrsoccer_paper.cli.console import in_words
from xrsoccer_paper.game.points import parse_lines
from xrsoccer_paper.game.setup import Setup
from xrsoccer_paper.records.checking import check_game
from xrsoccer_paper.records.reader import Budget, split_games
from xrsoccer_paper.records.replacing import clear_for_records
from xrsoccer_paper.records.tags import with_start


@pytest.mark.parametrize(
    ("spent", "more", "limit"),
    [((2 * MB, 0), (1, 0), "2 MB"), ((0, 99_999), (0,), "100,000 lines")],
)
def test_the_text_of_a_game(spent, more, limit):
    budget, line = Budget(), Line(7, "")
    budget.spend(line, *spent)
    budget.spend(line, 0)
    assert not budget.is_spent
    code, place, said = refusal(budget.spend, line, *more)
    assert (code, place, budget.is_spent) == ("too-large", (7, 1, 1), True)
    assert said.startswith(f"This game's text is longer than {limit}, so")


def test_variations_ten_deep():
    [game] = read("012 " + "(1. 013 " * 10 + ")" * 10)
    assert (game.fault, game.warnings) == (None, [])


def test_a_long_name_is_clipped_for_show_and_still_claims_its_turn():
    for length, shown in [(24, "a" * 24), (25, "a" * 21 + "..."), (200, "a" * 21 + "...")]:
        [game] = read(f'[Home "{"a" * length}"]\n{"a" * length}: 012')
        assert (game.fault, game.record.name("home")) == (None, shown)
    assert str(read("Home: Al, Away: Al")[0].record.label("away")) == "Away"


def test_the_first_line_of_a_guessed_encoding_is_named():
    for data, line in [(b"a\n\xe4\n\xe4\n012", 2), (b"012\n444 {a\n\xe4}", 2), (b"Home: \xe4", 1)]:
        assert [warning.line for warning in read(data)[0].warnings] == [line]


def test_options_that_contradict_the_record():
    fault = read('\n [AfterCarry "pass"]', after_carry="continue")[0].fault
    assert (fault.code, fault.place[:2]) == ("bad-tag", (2, 2))
    assert in_words(fault.message) == (
        "The record sets AfterCarry to pass, and --after-carry continue contradicts it. "
        "Leave the option out, or change the record."
    )
    [written] = split_games(lines_of('[DrawnLines "g10:012"]'))
    assert not check_game(written, {}, Setup(parse_lines("g10:012"))).fault
    assert in_words(check_game(written, {}, Setup(parse_lines("g10:013"))).fault.message) == (
        "The record starts from one position, and the options give another. "
        "Leave out --drawn, --ball and --by."
    )


@pytest.mark.parametrize(
    ("ball", "turn", "tags"),
    [(None, None, {}), (0, None, {"Ball": "a1"}), (None, "home", {"Turn": "home"})],
)
def test_a_start_gets_only_the_tags_that_do_not_follow(ball, turn, tags):
    start = Setup(parse_lines("g10:012"), ball, turn).proof(Rules()).position({})
    written = with_start({"ball": "b2", "Site": "x"}, start)
    assert written == {"Site": "x", "DrawnLines": "g10:012", **tags}


@pytest.mark.parametrize(
    ("old", "is_safe"),
    [
        ("", True),
        ('Cup\n[Home "Al"] [Result "*"] [Goals "11"] 012 {a}', True),
        ("012 444", True),
        ("012 444 222", False),
        ("013", False),
        ("012 x%", False),
        ("012 {b}", False),
        ("012 444 {a}", False),
        ("Final\n012", False),
        ('[Home "Bo"] 012', False),
        ('[Goals "1"]', False),
        ('[Resigned "home"] 012', False),
        ('012\n[Home "Al"] 012', False),
    ],
)
def test_only_an_earlier_state_is_replaced_unasked(old, is_safe):
    Path("a.xrs").write_text(old)
    [new], asked = read('Cup\n[Home "Al"] 012 {a} 444'), []
    clear_for_records("a.xrs", [new.record], {}, None, lambda risk: asked.append(risk) or True)
    assert len(asked) == (not is_safe)
