"""Resuming a file, saving beside it, and sharing the game with the computer."""

import os
from pathlib import Path

import pytest

from tests.helpers import moves_of, read, run, run_json, words
from tests.refusals import MB, refusal
from tests.terminal import Terminal, needs_posix
from xrsoccer_paper import Rules
from xrsoccer_paper.app.saving import GameFile
from xrsoccer_paper.app.session import Computer, Session
from xrsoccer_paper.app.starting import Terms, start_game
from xrsoccer_paper.app.typed_lines import TypedLines
from xrsoccer_paper.base.lines import Line
from xrsoccer_paper.base.messages import english
from xrsoccer_paper.computer.player import Hint
from xrsoccer_paper.game.moves import legal_moves
from xrsoccer_paper.records.record import Record

LEFT = "The file was left as it is."
NO_GAME = (
    "This file has no moves, and does not look like the start of a game. "
    f"Give the game a file of its own. {LEFT}"
)


@pytest.fixture
def levels(monkeypatch):
    """The computer plays its first legal move, and the levels that it was asked at are noted."""
    asked = []

    def choose(position, level, seed, played):
        asked.append(level)
        return legal_moves(position)[0]

    def hint(*arguments):
        return Hint(choose(*arguments), "plays for ground")

    monkeypatch.setattr("xrsoccer_paper.app.session.hint", hint)
    monkeypatch.setattr("xrsoccer_paper.app.session.choose", choose)
    return asked


@pytest.mark.parametrize(
    ("held", "options", "said"),
    [
        (
            '012\n[Round "2"] 012',
            "",
            f"The file holds several games. {LEFT} "
            "Take one out with: xrsoccer convert FILE --game N -o NEW",
        ),
        ('[Goals "x"]', "", f'Goals cannot be "x". It is a number from 1 to 11. {LEFT}'),
        ("Cup\nCup\nCup\nCup\nHome: Al", "", NO_GAME),
        ("size = big\nHome: Al", "", NO_GAME),
        ("Home = [a]", "", NO_GAME),
        ("Cup\nCup\nCup\nHome: Al", "", None),
        ('Cup\nCup\nCup\nCup\n[Home "Al"]', "", None),
        ("Cup\nCup\nCup\nCup\n012", "", None),
        (" \n", "", None),
        (
            "Home: Al\n012",
            "--home Bo",
            'Home is "Al" in this game, not "Bo". Give a new game its own file. '
            'To rename a player, type "Home: NAME" at the prompt.',
        ),
        ("Home: Al\n012", "--home Al --away Bo", None),
        ("Home: Al", "--home Bo", None),
        ('[DrawnLines "g10:012"] 444', "--drawn g10:012", None),
        *[
            (
                held,
                "--drawn g10:013",
                "The game in this file starts from another position. "
                "To resume it, leave out --drawn, --ball and --by.",
            )
            for held in ("012", '[DrawnLines "g10:012"]', '[Resigned "home"]')
        ],
    ],
    ids=range(16),
)
def test_which_files_are_resumed(held, options, said):
    Path("a.xrs").write_text(held)
    answers = run_json("referee", "a.xrs", *options.split(), input="", status=int(bool(said)))
    assert [answer["error"]["message"] for answer in answers] == ([said] if said else [])
    assert not said or Path("a.xrs").read_text() == held


@pytest.mark.parametrize(
    ("held", "options", "typed", "kept"),
    [
        ("Home: Al", "", "log", "Home: Al"),
        ("Home: Al", "--away Bo", "", '[Away "Bo"]'),
        ("Home: Al", "--drawn g10:012", "", '[DrawnLines "g10:012"]'),
        ('[DrawnLines "g10-g13"]', "--drawn g10:000", "", "g10-g13"),
        ("012", "", "{a}", "1. 012 {a}"),
    ],
)
def test_a_file_is_written_only_after_a_change(held, options, typed, kept):
    Path("a.xrs").write_text(held)
    run("referee", "a.xrs", *options.split(), input=typed)
    assert kept in Path("a.xrs").read_text()


def test_a_game_moves_to_the_first_free_name_beside_a_changed_file():
    for expected in ("a-2.xrs", "a-3.xrs"):
        Path("a.xrs").write_text("444")
        file = GameFile("a.xrs", b"012")
        file.save("012 444")
        assert (file.path, file.has_failed, Path(expected).read_text()) == (
            expected,
            False,
            "012 444",
        )
    said = "a-3.xrs could not be read back, so it is not saved. It would be several games."
    assert refusal(file.save, '012\n[Round "2"] 012') == ("cannot-write", None, said)
    assert file.has_failed


def test_a_folder_or_a_huge_file_keeps_no_game():
    os.mkdir("a")
    assert refusal(GameFile("a").load, {}, None)[0] == "not-text"
    Path("b").write_bytes(bytes(4 * MB + 1))
    assert "larger than 4 MB" in refusal(GameFile("b").load, {}, None)[2]


def test_the_computer_is_named_only_where_nobody_is():
    for text, given, name in [
        ("012", None, "Computer"),
        ("012", "Hal", "Hal"),
        ("Away: Bo", None, "Bo"),
    ]:
        Path("a.xrs").write_text(text)
        start_game(GameFile("a.xrs"), Terms(None, given, {}, Computer("away")), english())
        [saved] = read(Path("a.xrs").read_text())
        assert (saved.record.tags.get("Home"), saved.record.tags["Away"]) == (None, name)


def test_undo_and_redo_take_the_computers_reply_along(levels):
    typed = "222\n222\nundo\nredo\nundo 2\nundo\nredo"
    said = run_json("referee", "--computer", "away", input=typed, status=1)
    assert [answer["move"] for answer in said[:4]] == ["222", "000", "222", "000"]
    assert said[4]["message"].startswith("Took back move 4, 000.")
    assert "Took back move 3, 222." in said[4]["message"]
    assert (said[5]["report"]["number"], said[5]["state"]["ball"]) == (3, "m16")
    assert said[6]["message"].startswith("Took back 4 moves.")
    assert said[7]["error"]["code"] == "nothing-to-undo"
    assert (said[8]["state"]["ball"], levels) == ("j13", ["normal"] * 2)


@pytest.mark.parametrize(
    ("options", "level"),
    [("", "strong"), ("--level easy", "easy"), ("--computer away --level easy", "strong")],
)
def test_an_easy_opponent_does_not_make_a_hint_worse(levels, options, level):
    [said] = run_json("referee", *options.split(), input="hint")
    assert (said["hint"], levels) == ({"move": "000", "reason": "plays for ground"}, [level])


def test_the_computer_opens_and_its_move_is_saved(levels):
    said = words(run("referee", "a.xrs", "--computer", "home", input="board").stdout)
    assert "Computer plays 000" in said and "a b c d e f g" in said
    assert moves_of(read(Path("a.xrs").read_text())[0].record) == "000"


def test_only_comments_and_tags_count_towards_the_limit_of_a_game():
    session = Session(Record.new(Rules()), Computer())
    session.budget.spend(Line(1, ""), 2 * MB - len("ab..Sitex.."), lines=99_998)
    for text in ("012 {ab}", "444", '[Site "x"]', "222"):
        TypedLines(session).play(Line(1, text), (), lambda report: None)
    assert "2 MB" in refusal(TypedLines(session).play, Line(1, "{}"), (), None)[2]


@needs_posix
def test_a_line_with_no_move_is_acknowledged():
    with Terminal("referee", "--no-board") as terminal:
        terminal.until("> ")
        assert "Noted. Al 0, Away 0." in terminal.type("Home: Al\n")
