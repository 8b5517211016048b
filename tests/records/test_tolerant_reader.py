"""What people really type reads as the clean form, and nothing is skipped in silence."""

import random
from pathlib import Path

import pytest
from hypothesis import given

from tests.fuzz import check_record, check_template
from tests.helpers import (
    CASES,
    ROOT,
    cases,
    comments_of,
    house_rules,
    moves_of,
    random_record,
    read,
    run,
    run_json,
    run_process,
    seeds,
    snapshot,
)
from tests.messy import damaged, messy_record
from xrsoccer_paper import Rules
from xrsoccer_paper.cli.console import in_words
from xrsoccer_paper.records.writer import format_record
from xrsoccer_paper.reports.as_json import fault_json


def files(folder):
    return pytest.mark.parametrize("path", sorted((CASES / folder).iterdir()), ids=lambda p: p.stem)


@files("typed")
def test_every_form_gives_the_clean_game(path):
    [clean], [game] = run_json("check", CASES / "typed" / "clean.xrs"), run_json("check", path)
    assert (game["tags"]["Home"], game["tags"]["Away"]) == ("Zoë", "Bo")
    assert (game["moves"], game["state"]) == (clean["moves"], clean["state"])
    assert bool(game["warnings"]) == (path.stem == "windows-1252")


@pytest.mark.parametrize("case", cases("mistyped"), ids=lambda case: case["file"])
def test_a_near_miss_is_refused_at_its_place(case):
    error = run_json("check", CASES / case["file"], status=1)[0]["error"]
    assert all(error[key] == case[key] for key in ("code", "line", "column") if key in case)
    assert case.get("says", "") in error["message"]


@files("doubtful")
def test_doubtful_files_get_a_warning(path):
    assert f"{path.name}:" in run("check", path).stderr


def test_the_locale_changes_nothing():
    call = (
        "check",
        "--json",
        *(CASES / "typed" / f"{name}.xrs" for name in ("clean", "windows-1252")),
    )
    bare = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert run_process(*call, env=bare).stdout.decode().split() == run(*call).stdout.split()


@pytest.mark.parametrize(
    "text",
    [
        "25.12.2026\n012 444",
        "25. December 2026\n1 012\n2 444",
        "Table #2 (back\nroom)\nHome,Away\n012,444",
        "```\n１．　０１２　２．　４４４\n```",
        "| No | Move |\n|---|---|\n| 1 | 012 |\n| 2 | 444 |",
        "- 012 -> i12\n- 444 (good (I think))",
        '"[Home ""Ada""]"\n"Ada","012"\n"Away","444"',
        "Home:\nAway:\n012\nAway:\n444",
        "Home: E Smith\nAway: 4B\nE Smith: 012\n4b: 444",
        "Goals,2\nThird part carry next\n1. 012 1. ... 444\n2.\n3.",
        "- Home: Ada\n1\t012 (a\nb)\t4 4 4",
        "Home: Zoe\u0308\n1,Zoë,012\n2,Away,444",
        "Home: Mark, Away: Jan\n1. Mark, 012\n2. Jan, 444->i9",
        "Cup\n=====\nHome: Ne\nAway: Se\nMove 1: 012 / 2:444",
        "01 012\n02 444",
        "• 012\n• 444",
        "Home: n ne e\nAway: s s s\x1a",
    ],
)
def test_more_forms_of_the_same_kinds(text):
    [game] = read(text)
    assert (game.fault, game.warnings, moves_of(game.record)) == (None, [], "012 444")


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("AfterCary: pass\n012", 1),
        ("Gaols 3\n012", 1),
        ("Cup\nAda resigns\n012", 2),
        ('[Rules "first to three"] 012', 1),
        ('[Resign "home"] 012', 1),
        ("up up left\n012", 1),
        ("g11 to h12\n012", 1),
        ("2x4\n012", 1),
        ("O1Z\n444", 1),
        ("gll-hl2-il2\n444", 1),
        ("012\n#2 444", 2),
        ("1. 012 (nice\n2. 444\n3. 667 (hm)", 1),
        ("Home,Cleo,,\n012", 1),
        ("Home: Ada 012 444", 1),
        ("012\nRound: two\n444", 2),
        ('012\n[Home "Ada"]', 2),
        ("1. 012 444\n2. 667\n3. 535 222", 2),
    ],
)
def test_warnings(text, line):
    games = read(text)
    assert not any(game.fault for game in games)
    assert [warning.line for game in games for warning in game.warnings] == [line]


@pytest.mark.parametrize(
    "title",
    [
        "North East League",
        "No,Move,Goal,Carry",
        "Round 1, table 2, game 3",
        "U12 final",
        "First to 11",
    ],
)
def test_an_ordinary_title_gets_no_warning(title):
    [game] = read(f"{title}\n012")
    assert (game.record.titles, game.warnings) == ([title], [])


def test_a_title_after_moves_heads_the_next_game_or_is_a_fault():
    first, second = read('012\nTable 2\n[Home "Cy"] 444')
    assert (first.fault, first.record.titles, second.record.titles) == (None, [], ["Table 2"])
    assert read("012\nTable 2\n444")[0].fault.code == "bad-token"
    assert "[Resigned" in str(read("012\nAda resigns")[0].fault)


def test_classic_paper_soccer_is_named():
    [game] = read('[Black "a"]\n[White "b"]\n1. 2 7 2. 05 3 3. 4416')
    assert "classic paper soccer" in str(game.fault)


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("2", "002"),
        ("896", "6- o -2"),
        ("0l2", "mean 012"),
        ("012444", "012 444"),
        ("NNEE", "N-NE-E"),
        ("012 471.", "full stop"),
    ],
)
def test_likely_mends(text, advice):
    assert advice in str(read(text)[0].fault)


def test_every_lost_zero_is_named_at_once():
    [game] = read("1,12\n2,222\n3,1\n4,666\n5,70")
    assert "the move is 012" in str(game.fault)
    assert "from move 3 (001) and move 5 (070) too" in str(game.fault)


def test_a_comment_in_a_quoted_cell_ends_with_the_cell():
    assert comments_of(read('1,012,"# x, y",,')[0].record) == {1: ["x, y"]}


def test_encodings():
    polish = '[Home "Łucja"] 012'.encode("cp1250")
    assert "--encoding" in run("check", "-", input=polish).stderr
    assert run_json("check", "-", "--encoding", "cp1250", input=polish)[0]["tags"] == {
        "Home": "Łucja"
    }
    assert "--encoding utf-16" in in_words(read("012".encode("utf-16-le"))[0].fault.message)
    run("check", "-", "--encoding", "utf-16", input="012".encode("utf-16-be"))
    assert read("012 ".encode("utf-16") + b"4")[0].fault.code == "not-text"


def test_a_message_quotes_a_long_line_in_part_with_a_mark_under_the_place():
    Path("a.xrs").write_text(f"012 {{{'李' * 90}}}\u200b 654 {'111 ' * 40}", "utf-8")
    head, quote, mark = run("check", "a.xrs", status=1).stderr.splitlines()[:3]
    assert head.startswith("a.xrs:1:99: error: move 2, Away: Line 1 of the move covers")
    assert quote.startswith("    1 | ...李") and quote.endswith("...")
    assert mark.index("^^^") == quote.index("654") + quote.count("李") - quote.count("\u200b")


@given(house_rules, seeds)
def test_random_mixes_of_the_forms_read_back(rules, seed):
    record = random_record(rules, seed)
    for attempt in range(4):
        [game] = read(messy_record(record, random.Random(seed + attempt)))
        assert game.fault is None
        assert (game.record.tags["Home"], game.record.tags["Away"]) == ("Zoë", "Bo Li")
        assert snapshot(game.record.game) == snapshot(record.game)


@given(seeds)
def test_damage_gives_a_result_or_a_fault(seed):
    rng = random.Random(seed)
    record = messy_record(random_record(Rules(), seed, 8), rng)
    template = (ROOT / "tests" / "samples" / "template.toml").read_bytes()
    for _ in range(8):
        check_record(damaged(record, rng))
    check_template(damaged(template, rng))


@given(house_rules, seeds)
def test_a_separator_or_a_name_in_a_comment_changes_no_result(rules, seed):
    def results(text):
        return [
            (snapshot(g.record.game), g.warnings, g.fault and fault_json(g.fault))
            for g in read(text)
        ]

    rng = random.Random(seed)
    head, moves = format_record(random_record(rules, seed, 12)).split("\n\n")
    for _ in range(6):
        pieces = moves.split()
        at = rng.randrange(len(pieces) + 1)
        pieces[at : at + rng.randint(0, 1)] = rng.sample(
            ["7", "1", "3.", "13.", "@g10", "0:0", "\n", "{a}\n", "\0"], rng.randint(0, 2)
        )
        text = f"{head}\n{' '.join(pieces)}\n"
        # A line that holds a name is read word by word.
        assert results(text) == results(text.replace("\n", " ; {home}\n"))
