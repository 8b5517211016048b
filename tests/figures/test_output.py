"""A picture destroys no other file."""

import errno
import os
import re
import shutil
from pathlib import Path

import pytest

from tests.helpers import CASES, EXAMPLES, run, words
from tests.terminal import needs_posix
from xrsoccer_paper.drawing.fonts import open_sans_path
from xrsoccer_paper.figures.templates import SHEETS

MOVES = ("diagram", "--moves", "012 444 667")


def copied(name):
    """Returns a copy of a sample input in the working folder."""
    return Path(shutil.copy(CASES / "reported" / name, name))


@pytest.mark.parametrize(
    ("name", "call"),
    [
        ("slashes.txt", "diagram slashes.txt -o ./slashes.txt --force"),
        ("pairs.csv", "sheet --pairs pairs.csv -o pairs.csv --format pdf --force"),
        (
            "bb-position.toml",
            "bb shot h20 --aim h+1 --position bb-position.toml -o bb-position.toml --format svg",
        ),
    ],
)
def test_an_input_is_never_replaced(name, call):
    path = copied(name)
    before = path.read_bytes()
    assert "is read by this command" in run(*call.split(), status=1).stderr
    assert path.read_bytes() == before


@pytest.mark.parametrize("format", ["txt", "svg", "pdf", "png"])
def test_unasked_a_picture_replaces_only_an_empty_file_or_its_like(format):
    path = Path(f"a.{format}")
    path.touch()
    run(*MOVES, "-o", path, "--flip", "--ascii", "--range", "2")
    run(*MOVES, "-o", path)
    picture = path.read_bytes()
    for other in (b"{club night\n064 636", b"<?xml version='1.0'?><notes/>", b"GIF89a"):
        path.write_bytes(other)
        assert "--force" in run(*MOVES, "-o", path, status=1).stderr
        assert path.read_bytes() == other
    run(*MOVES, "-o", path, "--force")
    assert path.read_bytes() == picture


def test_left_overs_of_a_longer_run_are_named():
    assert not run(*MOVES, "--split", 1, "-o", "a.svg").stderr
    assert "an earlier run: a-3.svg." in run(*MOVES, "--split", 2, "-o", "a.svg").stderr
    assert "a-1.svg, a-2.svg and a-3.svg" in run(*MOVES, "-o", "a.svg").stderr


def test_the_paper_is_named():
    assert (
        run("sheet", "--paper", "letter", "--pages", 2).stdout
        == "Wrote pitch.pdf, 2 pages, Letter paper.\n"
    )
    assert run(*MOVES, "-o", "a.svg").stdout == "Wrote a.svg.\n"


def test_a_file_that_a_viewer_holds_is_to_be_closed(monkeypatch):
    def refuse(*_):
        raise PermissionError(errno.EACCES, "Access is denied")

    run("sheet")
    monkeypatch.setattr(os, "replace", refuse)
    assert "open in another program, close it" in words(run("sheet", status=1).stderr)
    assert os.listdir() == ["pitch.pdf"]


@needs_posix
def test_the_drafts_of_killed_saves_are_cleared_away():
    for name in (".xrsoccer-0123456789ab.tmp", ".xrsoccer-notes.tmp"):
        Path(name).write_text("1. 0")
    run("referee", "a.xrs", input="012")
    assert sorted(os.listdir()) == [".xrsoccer-notes.tmp", "a.xrs"]


def test_every_picture_of_many_moves_the_progress_bar(monkeypatch):
    steps = []
    monkeypatch.setattr("xrsoccer_paper.cli.console.Progress.advance", lambda _: steps.append(1))
    run("diagram", EXAMPLES / "first-game.xrs", "--split", 7, "-o", "a.png")
    assert len(steps) == 3


def language_of(path):
    return re.findall(rb"/Lang \((.*?)\)", Path(path).read_bytes())


@pytest.mark.usefixtures("little_effort")
@pytest.mark.parametrize(
    "call",
    [
        *(("sheet", "--template", name) for name in SHEETS),
        ("diagram", "--moves", "012"),
        ("analyse", "--moves", "012"),
        ("review", "--moves", "012"),
        ("puzzles", "--level", "easy", "--count", 1, "--seed", 3),
        ("judge", "5", "--ball", "b2", "--by", "home", "--drawn", "a2-a1-b1"),
        ("standings", EXAMPLES / "round-1.csv"),
    ],
)
def test_a_pdf_states_its_language(call):
    run(*call, "--lang", "pl", "-o", "a.pdf")
    assert language_of("a.pdf") == [b"pl"]


def test_a_tournament_states_its_language_and_bb_soccer_english(monkeypatch):
    monkeypatch.setenv("XRSOCCER_LANG", "de")
    run("tournament", "cup", "--list", EXAMPLES / "class.csv", "--lang", "de")
    run("bb", "sheet", "-o", "bb.pdf")
    assert (language_of("cup/round-1.pdf"), language_of("bb.pdf")) == ([b"de"], [b"en"])


def test_a_text_diagram_names_what_it_ignores():
    call = ("diagram", "--moves", "012")
    ignored = ("--paper", "a4", "--per-page", 2, "--width", "80mm", "--no-legend")
    plain = run(*call)
    warned = run(*call, *ignored, "--font", open_sans_path("regular"))
    assert "ignores --paper, --per-page, --width, --no-legend and --font." in warned.stderr
    assert warned.stdout == plain.stdout and not plain.stderr
    assert "ignores --paper." in run(*call, "--paper", "a4", "-o", "a.txt").stderr
