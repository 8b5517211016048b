from pathlib import Path

import pytest

from tests.helpers import EXAMPLES, moves_of, read, run, run_json, texts_of
from xrsoccer_paper.records.record import Comment
from xrsoccer_paper.records.writer import format_record

NESTED = "1. 012 2. 444 (2. 000! {a :) b} 3. 666 (3. 222)) (2. 111) (an aside) 3. 667"


def tree(record):
    """Each variation's game, by the move that it replaces, with its own variations."""
    return [
        (variation.first, moves_of(variation.record), tree(variation.record))
        for node in record.nodes()
        for variation in node.variations
    ]


def test_variations_replace_the_move_before_them_and_nest():
    [game] = read(NESTED)
    assert (game.warnings, moves_of(game.record)) == ([], "012 444 667")
    assert tree(game.record) == [
        (2, "012 000 666", [(3, "012 000 222", [])]),
        (2, "012 111", []),
    ]


@pytest.mark.parametrize("form", ["digits", "compass", "points"])
def test_convert_keeps_them_in_every_form(form):
    written = run("convert", "--moves", NESTED, "--to", form).stdout
    [first], [again] = read(NESTED), read(written)
    assert (tree(again.record), texts_of(again.record, 2)) == (
        tree(first.record),
        texts_of(first.record, 2),
    )
    assert ("N-N-N!" in written) == (form == "compass")


@pytest.mark.parametrize(
    "text",
    [
        "1. 012 444 (1... 000 2. 666) 2. 667",
        "012 444 (2: n n n\n 3. 666 (3. 222\n))",
        "012 444 (2.000 {x\ny (z)} 666)",
    ],
)
def test_other_ways_to_write_one(text):
    [game] = read(text)
    [again] = read(format_record(game.record))
    assert game.warnings == [] and tree(game.record)[0][:2] == (2, "012 000 666")
    assert texts_of(again.record, 2) == texts_of(game.record, 2)


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("2. 654", "Move 2: Line 1 of the move covers i12-h12"),
        ("7. 000", "out of sequence"),
        ("2. was poor", '"was" is not a move'),
        ("2. 000 (2. 654)", "Move 2: Line 1 of the move covers"),
    ],
)
def test_an_illegal_one_is_a_warning_and_is_kept(text, says):
    [game] = read(f"012\n444 ({text})")
    [warning] = game.warnings
    assert (game.fault, warning.line) == (None, 2) and says in str(warning.message)
    assert f"({text})" in format_record(game.record)


@pytest.mark.parametrize("text", ["2:1", "2.5 hours", "25.12.2026", "000 was better"])
def test_other_brackets_stay_comments(text):
    [game] = read(f"012 ({text})")
    assert (game.warnings, game.record.annotations(1)) == ([], (Comment(text),))


def test_nesting_has_a_limit():
    assert read("012 " + "(1. 000 " * 10 + ")" * 10)[0].warnings == []
    assert read("012 " + "(1. 000 " * 11 + ")" * 11)[0].fault.code == "too-large"


def test_the_referee_keeps_them_and_checks_them_again_after_a_fix():
    run("referee", "a.xrs", input="012\n444 (2. 222)\nundo\nredo")
    assert "(2. 222)" in Path("a.xrs").read_text()
    assert "leaves the pitch" in run("referee", "a.xrs", input="(2. 222 3. 222)").stderr
    run("referee", "a.xrs", input="fix 1 555")
    [game] = read(Path("a.xrs").read_text())
    assert tree(game.record) == [(2, "555 222", []), (2, "555 222 222", [])]
    assert "covers" in run("referee", "a.xrs", input="fix 1 666").stderr


def test_a_review_becomes_comments_and_variations_once(little_effort):
    Path("a.xrs").write_bytes((EXAMPLES / "first-game.xrs").read_bytes())
    for _ in range(2):
        run("review", "a.xrs", "-o", "a.xrs")
    [game] = read(Path("a.xrs").read_text())
    assert texts_of(game.record, 5) == ["235 allows the goal 333.", "5. 207"]
    [found] = run_json("review", "a.xrs")
    numbers = sorted(f["number"] for f in found["findings"] + found["turning_points"])
    assert [number for number, _, _ in tree(game.record)] == numbers


@pytest.mark.parametrize("opening", ["{Bolder is}", "# Bolder is\n", "{Bolder is\n}"])
def test_one_may_open_with_comments(opening):
    text = f"012 444 ({opening} {{{'very ' * 20}}} 2. 000 3. 666\n({{or}} 3. 222\n)) 667"
    written = run("convert", "--moves", text, "--to", "compass").stdout
    assert "({Bolder is} {very " in written and "2. N-N-N 3. W-W-W ({or} 3. E-E-E))" in written
    for [game] in (read(text), read(written)):
        assert game.warnings == []
        assert tree(game.record) == [(2, "012 000 666", [(3, "012 000 222", [])])]


@pytest.mark.parametrize("name", ["a.svg", "a.html"])
def test_its_opening_comment_is_shown(name):
    run("diagram", "--moves", "012 444 ({Bolder} 2. 000)", "-o", name)
    assert "Bolder" in Path(name).read_text()


@pytest.mark.parametrize("text", ["{a} 2. 000", "{a} (2.\nb", "{a} b"])
def test_a_comment_that_looks_like_one_is_written_as_a_comment(text):
    [game] = read("012 444")
    game.record.add_comment(text)
    [again] = read(format_record(game.record))
    assert [node.annotations for node in again.record.nodes()] == [(), (Comment(text),)]


def test_its_opening_comment_may_be_in_round_brackets():
    assert texts_of(read("012 444 ((Bolder) 2. 000)")[0].record, 2) == ["{Bolder} 2. 000"]


def test_a_variation_whose_comment_was_left_open_still_ends_at_its_bracket():
    [game] = read("012 444 (2. 000 {oops (a) 667")
    assert game.fault is None
    assert len(game.record.game.moves) == 3
