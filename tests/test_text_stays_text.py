"""Names, comments and titles survive a save, and never turn into a tag or a move."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import (
    moves_of,
    read,
    run,
)
from xrsoccer_paper import Rules
from xrsoccer_paper.records.log import Log
from xrsoccer_paper.records.writer import format_record, format_records

HOSTILE = st.lists(
    st.sampled_from([*'"\\[]{}()#\n\r\x1b\0\u202e”｝＼ a', '"] [Goals "1', "012", "\\u001b"])
).map("".join)


@given(st.lists(HOSTILE, min_size=20, max_size=20))
def test_any_name_survives_a_save_and_reaches_the_terminal_harmless(names):
    for name in names:
        text = format_record(Log(Rules(), {"Home": name}))
        [game] = read(text)
        assert (game.log.tags["Home"], game.fault, len(game.log.tags)) == (name, None, 4)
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
    text = format_record(first.log)
    [again] = read(text)
    assert (again.log.comments, moves_of(again.log)) == (first.log.comments, "012 444")
    assert len(first.log.comments[1]) == 1 and "\x1b" not in text


@pytest.mark.parametrize(
    "text",
    ['[Away "A"]\nTwo\n[Away "B"] [Home "C"] 012', '012 [Result "*"]\n[Result "0:0"] 444'],
)
def test_converted_games_keep_their_own_tags(text):
    def games(text):
        return [
            (g.log.titles, g.log.given_name("home"), g.log.tags.get("Result")) for g in read(text)
        ]

    assert games(run("convert", "-", input=text).stdout) == games(text)


def test_a_game_with_no_moves_does_not_take_the_next_games_tags():
    logs = [Log(Rules(), {"Away": "Bo"}), Log(Rules(), {"Home": "Cy"})]
    assert [game.log.given_name("home") for game in read("".join(format_records(logs)))] == [
        "",
        "Cy",
    ]


def test_a_title_never_turns_into_a_claim_of_the_game_above():
    logs = [Log(Rules(), {"Home": "Ada"}), Log(Rules())]
    logs[1].titles = ["Ada, 7"]
    first, second = read("".join(format_records(logs)))
    assert (first.fault, second.log.comments) == (None, {0: ["Ada, 7"]})


def test_a_title_never_turns_into_a_tag():
    [game] = read(run("convert", "-", input="(a\nb) Goals: 1\n012").stdout)
    assert (game.log.position.rules.goals, game.log.comments[0][0]) == (11, "Goals: 1")
