import pytest

from tests.helpers import ROOT, comments_of, moves_of, read
from xrsoccer_paper import Rules
from xrsoccer_paper.records.writer import format_record

SAMPLE = (ROOT / "tests" / "samples" / "record.xrs").read_text(encoding="utf-8")


def test_the_stored_sample_opens_whole_and_is_written_back_unchanged():
    [game] = read(SAMPLE)
    record = game.record
    assert (game.fault, game.warnings, record.titles) == (None, [], ["Club night, table 2"])
    assert (record.tags["Event"], record.tags["Away"]) == ('The "Kitchen" Cup \\ final', "Bo\nJr")
    assert (comments_of(record)[3], comments_of(record)[4]) == (
        ["!?", "two\nlines"],
        ["a } in a comment"],
    )
    assert (record.position.rules, record.position.winner) == (Rules(goals=2), "home")
    assert format_record(record) == SAMPLE


@pytest.mark.parametrize(
    "text",
    [
        "012 444 667",
        "1. 012 2. 444 3. 667",
        "1) 012 444 2) 667",
        "1.012 1...444 2.667",
        "1: 012 - 444\n2: 667",
        "0-1-2 4-4-4 6-6-7 0:0",
        "0 1 2 4 4 4\n6 6 7 0-0",
        "N, NE, E, S-S-S; w w nw",
        "g11 h12 i12 i11i10i9 i9-h9-g9-f10",
        "012@i12 444 >i9 667 *",
        "012 i12 444 i9\n667",
        "012! {a\nb} 444 (c) 667 # d 111",
    ],
)
def test_forms_numbers_and_claims(text):
    [game] = read(text)
    assert game.fault is None
    assert moves_of(game.record) == "012 444 667"


@pytest.mark.parametrize(
    ("text", "code", "line", "column", "move"),
    [
        ("012\n  654", "covers-line", 2, 3, 2),
        ("012 @h12 444", "wrong-ball", 1, 5, 1),
        ("012 444 1:0", "wrong-score", 1, 9, 2),
        ("012 goal", "wrong-score", 1, 5, 1),
        ("012 Home: 444", "wrong-turn", 1, 5, 2),
        ("1. 012 2. 3. 444", "bad-token", 1, 8, 2),
        ("1. 012 2.", "bad-token", 1, 8, 2),
        ("1. 012 444 3. 667 3. 111", "bad-token", 1, 19, 4),
        ("0 1 2. 2", "too-short", 1, 1, 1),
        ("0,1,2", "too-short", 1, 1, 1),
        ("[Home Ada]\n012", "bad-tag", 1, 1, None),
        ('[Home "Ada] [Away "Bo"]\n012', "bad-tag", 1, 1, None),
        ('012\n[Resigned "nobody"]', "bad-tag", 2, 1, None),
        ("012 (a\nb", "open-comment", 1, 5, None),
    ],
)
def test_a_fault_has_its_place_and_move(text, code, line, column, move):
    [(_, _, fault, _)] = read(text)
    assert (fault.code, fault.place.line, fault.place.column, fault.move) == (
        code,
        line,
        column,
        move,
    )


def test_a_tag_starts_a_game_and_a_fault_ends_only_its_own():
    games = read(
        '[Home "A"]\n[Home "B"] 040 [Result "0:0"]\n# Round 2\n[Away "C"] 012 [Resigned "c"]'
    )
    assert [game.record.tags.get("Home") for game in games] == ["A", "B", None]
    assert [bool(game.fault) for game in games] == [False, True, False]
    assert (comments_of(games[2].record), games[2].record.position.winner) == (
        {0: ["Round 2"]},
        "home",
    )


def test_an_option_fills_in_a_house_rule_but_cannot_contradict_one():
    assert read("012", goals=2)[0].record.position.rules.goals == 2
    assert read('[Goals "2"] 012', goals=2)[0].fault is None
    assert read('[Goals "3"] 012', goals=2)[0].fault.code == "bad-tag"
