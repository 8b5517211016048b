"""Commands in comments, and comments that keep their text through writing and reading."""

import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import moves_of, read, run, texts_of
from xrsoccer_paper.game.points import parse_point as at
from xrsoccer_paper.records.commands import Commands, parse_crop, prose_of
from xrsoccer_paper.records.record import Comment, Variation
from xrsoccer_paper.records.writer import format_record

MARKED = """{Start [%clk 0:05]}
1. 012 {See [%mark h12=Q] this. [%arrow a1-a5]}
2. 444 {[%figure Trap]} ({[%eval 1]} 2. 000 {Or [%mark g13=V]})
3. 667 {[%mark b2=Z]} (3. 999 {[%clk 1]})
"""
PIECES = [*"ab {}()#;[]\\\n\t\x1b｝", "\n\n", "  ", "u000a", "u005c", "u007d", "2. 000", "1) "]
texts = st.lists(st.sampled_from(PIECES), max_size=12).map(lambda each: f"{''.join(each)}".strip())


def only_game(text):
    [game] = read(text)
    assert game.fault is None
    return game


def drawn(extension, *options):
    Path("game.xrs").write_text(MARKED)
    run("diagram", "game.xrs", "--force", "-o", f"out.{extension}", *options)
    return Path(f"out.{extension}").read_bytes()


def test_the_commands_of_a_move_add_up():
    text = "012 {[%figure The [big]\n trap] [%MARK h12=A, i13=B]} {[%arrow g10-g13 c3-d4-e4]}"
    game = only_game(text + " # [%crop c3-k14] [%clk 1:02] [%cal Gg10g13]")
    assert game.warnings == []
    assert game.record.commands(1) == Commands(
        "The [big] trap",
        {at("h12"): "A", at("i13"): "B"},
        ((at("g10"), at("g13")), (at("c3"), at("d4")), (at("d4"), at("e4"))),
        parse_crop("c3-k14"),
    )


@pytest.mark.parametrize(("command", "asks"), [("[%figure]", True), ("[%clk 1]", False)])
def test_only_our_commands_ask_for_a_figure(command, asks):
    assert only_game(f"012 {{{command}}}").record.commands(1).asks_for_figure == asks


@pytest.mark.parametrize(
    ("text", "prose"),
    [
        ("[%figure] One [%clk 1] two [%mark h12=A], three", "One two, three"),
        ("one\n[%figure]\ntwo\n\n[%clk 1] - three", "one\ntwo\n\n- three"),
        ("one [%mark h12=A two", "one two"),
        ("50 [% of it] [a link]", "50 [% of it] [a link]"),
    ],
)
def test_prose_has_no_commands(text, prose):
    assert prose_of(text) == prose


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("[%mark z9=A]", '"z9" is not a point'),
        ("[%mark h13]", '"h13" is not a mark'),
        ("[%mark h12=B]", "Two marks"),
        ("[%arrow g10]", "not an arrow"),
        ("[%arow g10-g13]", "Did you mean [%arrow]?"),
        ("[%crop a1-c3]", "leaves out h12"),
        ("[%figure Two]", "already has a [%figure]"),
        ("[%mark h13=B", "Close it with ]"),
        (f"[%arrow {'a1-a2-' * 60}a1]", "is 100"),
    ],
)
def test_a_wrong_command_gets_a_warning_on_its_own_line_and_has_no_effect(command, cause):
    game = only_game(f"012 {{[%mark h12=A] [%figure One]}} {{\nText\n\n{command}\n}} 444")
    [warning] = game.warnings
    assert warning.line == 4 and cause in str(warning.message)
    assert game.record.commands(1) == Commands("One", {at("h12"): "A"})
    assert command in format_record(game.record)


def test_a_wrong_command_in_a_variation_gets_one_warning():
    [warning] = only_game("012\n444 (2. 000 {[%mark x]})").warnings
    assert warning.line == 2


@pytest.mark.parametrize("extension", ["svg", "html", "txt"])
def test_nothing_shows_a_command_as_text(extension):
    page = drawn(extension)
    assert b"[%" not in page and b"See this." in page


def test_a_figure_has_the_marks_and_arrows_of_its_last_move():
    def marks(*options):
        return set(re.findall(rb">([QVWZ])<", drawn("svg", *options)))

    assert marks() == {b"Z"}
    assert marks("--range", "1", "--mark", "a9=W") == {b"Q", b"W"}
    assert marks("--crop", "c3-k14") == set()
    with_arrow = drawn("svg", "--range", "1")
    options = ["--range", "1", "--mark", "h12=Q", "--arrow", "a1-a5", "-o", "options.svg"]
    run("diagram", "--moves", "{Start} 012 {See this.} 444", *options)
    assert with_arrow == Path("options.svg").read_bytes()


def test_the_replay_shows_each_mark_and_arrow_at_its_own_step():
    page = drawn("html").decode()
    layer = page.partition('<g class="marks">')[2].partition('<g class="ball">')[0]
    steps = re.findall(r'data-at="([^"]*)".*?>([QVZ])<', layer)
    assert steps == [("1", "Q"), ("3", "Z"), ("2.1.2", "V")]
    latest = page.partition('<g class="latest">')[2].partition('<g class="marks">')[0]
    with_arrow = [step[:3] for step in latest.split("data-at=") if "stroke-arrow" in step]
    assert with_arrow == ['"1"']


@given(texts.filter(bool), st.sampled_from([0, 1, 2]), st.sampled_from([None, 1, 2, 3]))
def test_any_comment_is_read_back_as_it_was(text, number, in_variation):
    def commented(record):
        if in_variation is None:
            return record, number
        [variation] = [each for each in record.annotations(2) if isinstance(each, Variation)]
        return variation.record, in_variation

    record = only_game("012 444 (2. 000 3. 666 (3. 222)) 667").record
    line, after = commented(record)
    line.annotate(after, Comment(text))
    again = only_game(format_record(record)).record
    assert moves_of(again) == "012 444 667"
    assert texts_of(*commented(again))[-1] == text


def test_paragraphs_in_a_variation_stay_on_their_lines():
    variation = "(2. 000 {One or\ntwo.\n\n- three\n- four} 3. 666)"
    game = only_game(f"012 444 {variation} 667")
    assert game.warnings == [] and variation in format_record(game.record)


@pytest.mark.parametrize("second", ["Author: Bo", '[Author "Bo"]'])
def test_two_authors_make_no_two_games(second):
    assert only_game(f"author: Kim\n{second}\n012").record.tags == {"Author": "Kim, Bo"}
