"""Text that was misread in silence, or refused though ordinary."""

import csv
from pathlib import Path

import pytest

from tests.helpers import CASES, comments_of, moves_of, read, run, run_json
from xrsoccer_paper.records.writer import format_record

REPORTED = CASES / "reported"


@pytest.mark.parametrize(
    ("name", "says"),
    [
        ("hash-numbers.xrs", "holds moves"),
        ("moves-in-brackets.xrs", "holds moves"),
        ("away-column-first.csv", 'The header "Away,Home" puts Away first'),
        ("room-number.xrs", '"101" was read as a game of its own'),
        ("resigns-in-comment.xrs", '[Resigned "away"]'),
    ],
)
def test_a_likely_misreading_gets_a_warning(name, says):
    assert says in run("check", REPORTED / name).stderr


@pytest.mark.parametrize(
    ("text", "warns"),
    [
        ("064 {2. N-NE-E 3. 5 5 6}", True),
        ("064 # 6 3 6", True),
        ("No;Away's move;Home's move\n1;636;064", True),
        ("Home: Ada\nAway: Bo\nBo\tAda\n636\t064", True),
        ("064 {Bo gave up}", True),
        ("064 {better is 636} {2} {1:0} (2026)", False),
        ("064 (1. 636)", False),
        ("Home: Ada\nAway: Bo\nBo - Ada\n064", False),
        ('[Resigned "away"] 064 {Bo resigns}', False),
        ('[Home "Ada"] 064\n[Home "Bo"] 064', False),
    ],
)
def test_the_whole_kind_warns_and_its_neighbours_do_not(text, warns):
    assert any(game.warnings for game in read(text)) == warns


@pytest.mark.parametrize("name", ["glyph", "bracket-in-comment", "one-nil-resigned", "forfeit"])
def test_ordinary_files_read_without_a_warning(name):
    games = run_json("check", REPORTED / f"{name}.xrs")
    assert [move["move"] for move in games[0]["moves"]][:2] == ["064", "636"]
    assert not any(game["warnings"] for game in games)
    assert games[-1]["state"]["winner"] == (
        "home" if name in ("one-nil-resigned", "forfeit") else None
    )


@pytest.mark.parametrize("glyph", ["$1", "$146", "+-", "-/+", "=", "+=", "±", "∞", "⁉"])
@pytest.mark.parametrize("gap", ["", " "])
def test_a_glyph_is_kept_with_its_move(glyph, gap):
    [game] = read(f"1. 064{gap}{glyph} 2. 636")
    assert (moves_of(game.record), comments_of(game.record)) == ("064 636", {1: [glyph]})
    assert f"1. 064 {glyph}  2. 636" in format_record(game.record)


@pytest.mark.parametrize(
    ("text", "comment"),
    [
        ("(a (b (c)) d)", "a (b (c)) d"),
        ("(oh :( no)", "oh :( no"),
        ("(a { b)", "a { b"),
        ("(a {b :)}\nc)", "a {b :)}\nc"),
        ("(1. sad :( )", "1. sad :("),
    ],
)
def test_where_a_round_comment_ends(text, comment):
    [game] = read(f"064 {text} 636")
    assert (moves_of(game.record), comments_of(game.record)) == ("064 636", {1: [comment]})


def test_one_nil_is_a_win_only_with_a_resignation():
    [refused] = run_json("check", REPORTED / "one-nil.xrs", status=1)
    assert refused["error"]["code"] == "wrong-score"
    assert '[Resigned "away"]' in refused["error"]["message"]
    assert read('[Result "0-1"] [Resigned "home"] 064')[0].record.position.winner == "away"
    assert read('[Result "1-0"] [Resigned "home"] 064')[0].fault.code == "wrong-score"
    assert read('[Resigned "away"] 064 1-0 636')[0].fault.code == "wrong-score"


def test_a_digit_in_each_cell_gets_advice_that_fits():
    [game] = run_json("check", REPORTED / "digit-in-each-cell.csv", status=1)
    assert "in one cell" in game["error"]["message"] and "000" not in game["error"]["message"]


def test_no_cell_opens_as_a_formula_and_the_text_reads_back():
    text = '=SUM(1) cup\n[Home "a,=1+1"] [Away "b; @x"]\n012 {c,"+2\n-3}'
    run("convert", "--moves", text, "-o", "f.csv")
    run("referee", "g.csv", "--home", "a,=1+1", input="012")
    for name in ("f.csv", "g.csv"):
        for delimiter in ",;\t":
            rows = csv.reader(Path(name).read_text().splitlines(), delimiter=delimiter)
            assert not [c for row in rows for c in row if c.strip().startswith(tuple("=+-@"))]
    assert run("convert", "f.csv").stdout == run("convert", "--moves", text).stdout


@pytest.mark.parametrize(
    "call", ["convert --moves 012 -o", "referee", "position --drawn g10:012 -o"]
)
def test_no_record_gets_a_workbooks_name(call):
    assert "cannot be a .xlsx file" in run(*call.split(), "f.xlsx", status=2).stderr
    assert not list(Path().iterdir())


def test_a_large_archive_says_that_only_its_first_faults_are_searched():
    game = '[Round "1"] 1,12\n2,222\n3,1\n'
    result = run("check", "-", "--json", input=game * 12, status=1)
    assert ["seems to be lost" in line for line in result.stdout.splitlines()] == [True] * 10 + [
        False
    ] * 2
    assert result.stderr.count("Only the first 10 faults") == 1
