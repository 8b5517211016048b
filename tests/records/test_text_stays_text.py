"""Names, comments and titles survive a save, and never turn into a tag or a move."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import (
    comments_of,
    moves_of,
    read,
    run,
)
from xrsoccer_paper import Rules
from xrsoccer_paper.game.game import Game
from xrsoccer_paper.game.position import Position
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.records.writer import format_record, format_records

HOSTILE = st.lists(
    st.sampled_from([*'"\\[]{}()#\n\r\x1b\0\u202e”｝＼ a', '"] [Goals "1', "012", "\\u001b"])
).map("".join)


@given(st.lists(HOSTILE, min_size=20, max_size=20))
def test_any_name_survives_a_save_and_reaches_the_terminal_harmless(names):
    for name in names:
        text = format_record(Record(Game(Position(Rules())), {"Home": name}))
        [game] = read(text)
        assert (game.record.tags["Home"], game.fault, len(game.record.tags)) == (name, None, 4)
        shown = run("check", "-v", "-", input=text + "012").output + text
        assert not set(shown) & set("\x1b\0\r\u202e")


@pytest.mark.parametrize(
    "comment",
    [
        '{[Goals "1"] (\n444}',
        "(a } b\nc)",
        "# a } b ) c",
        "{\x1b[2J}",
        "(｝)",
        "# \xadsoft",
        "{a\\u000a}",
        "# } ) \\u000a b",
        "{a\n\u200bb}",
    ],
)
def test_a_comment_survives_a_save(comment):
    [first] = read(f"012 {comment}\n444")
    text = format_record(first.record)
    [again] = read(text)
    assert (comments_of(again.record), moves_of(again.record)) == (
        comments_of(first.record),
        "012 444",
    )
    assert len(comments_of(first.record)[1]) == 1 and "\x1b" not in text


@pytest.mark.parametrize(
    "text",
    ['[Away "A"]\nTwo\n[Away "B"] [Home "C"] 012', '012 [Result "*"]\n[Result "0:0"] 444'],
)
def test_converted_games_keep_their_own_tags(text):
    def games(text):
        return [
            (g.record.titles, g.record.given_name("home"), g.record.tags.get("Result"))
            for g in read(text)
        ]

    assert games(run("convert", "-", input=text).stdout) == games(text)


def test_a_game_with_no_moves_does_not_take_the_next_games_tags():
    records = [
        Record(Game(Position(Rules())), {"Away": "Bo"}),
        Record(Game(Position(Rules())), {"Home": "Cy"}),
    ]
    assert [game.record.given_name("home") for game in read("".join(format_records(records)))] == [
        "",
        "Cy",
    ]


def test_a_title_never_turns_into_a_claim_of_the_game_above():
    records = [Record(Game(Position(Rules())), {"Home": "Ada"}), Record.new(Rules())]
    records[1].titles = ["Ada, 7"]
    first, second = read("".join(format_records(records)))
    assert (first.fault, comments_of(second.record)) == (None, {0: ["Ada, 7"]})


def test_a_title_never_turns_into_a_tag():
    [game] = read(run("convert", "-", input="(a\nb) Goals: 1\n012").stdout)
    assert (game.record.position.rules.goals, comments_of(game.record)[0][0]) == (11, "Goals: 1")
