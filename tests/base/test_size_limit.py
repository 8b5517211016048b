"""A line, a tag or a comment may hold 1 MB, and no more is read."""

import io
import tracemalloc
from pathlib import Path

import pytest

from tests.helpers import (
    comments_of,
    read,
    run,
)
from tests.terminal import needs_posix
from xrsoccer_paper.app.saving import GameFile
from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.lines import SIZE_LIMIT, read_lines
from xrsoccer_paper.records.checking import read_games


class Endless(io.RawIOBase):
    def __init__(self, opening, filler):
        self.waiting, self.filler, self.given = opening, filler, 0

    def readable(self):
        return True

    def readinto(self, buffer):
        self.waiting += self.filler * (len(buffer) // len(self.filler) + 1)
        buffer[:], self.waiting = self.waiting[: len(buffer)], self.waiting[len(buffer) :]
        self.given += len(buffer)
        return len(buffer)


@pytest.mark.parametrize(
    ("opening", "filler"),
    [(b"", b"0"), (b'[Home "', b"a"), (b"012 {", b"word word\n"), (b"# ", "é".encode())],
)
def test_an_endless_line_tag_or_comment_is_refused_unread(opening, filler):
    source = Endless(opening, filler)
    assert [game.fault.code for game in read_games(read_lines(source), {})] == ["too-large"]
    assert source.given < 2.2 * SIZE_LIMIT


@pytest.mark.parametrize("filler", [b"{a}\n", b"\n", b"Cup\n", b"{" + b"a\n" * 9000 + b"}"])
def test_endless_short_lines_are_refused_as_one_game_that_is_too_long(filler, monkeypatch):
    monkeypatch.setattr("xrsoccer_paper.records.reader._MOST_LINES", 1000)
    first, second = read_games(read_lines(Endless(b'012 [Home "A"]\n', filler)), {})
    assert (first.fault, second.fault.code) == (None, "too-large")
    assert "game's text is longer than" in second.fault.cause


def test_the_referees_pipe_has_the_same_limit(monkeypatch):
    monkeypatch.setattr("xrsoccer_paper.records.reader._MOST_LINES", 200)
    assert "200 lines" in run("referee", "a.xrs", input="012" + " {a}\n" * 300, status=1).stderr
    assert Path("a.xrs").read_text().count("{a}") == 101  # As last saved whole.


def test_just_below_the_limit_is_read():
    assert (
        len(comments_of(read(f"012\n{{{'a' * (SIZE_LIMIT - 2)}}}")[0].record)[1][0])
        == SIZE_LIMIT - 2
    )
    assert read(f"012\n{{{'a' * (SIZE_LIMIT - 1)}}}")[0].fault.code == "too-large"


def test_the_referee_reads_no_more_of_its_file_than_it_takes_to_refuse_it():
    Path("huge.xrs").write_bytes(b"0" * 20 * SIZE_LIMIT)
    tracemalloc.start()
    try:
        with pytest.raises(Fault) as refusal:
            GameFile("huge.xrs").load({}, None)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert refusal.value.code == "too-large"
    assert peak < 10 * SIZE_LIMIT


@needs_posix
def test_an_endless_font_is_refused():
    assert "larger than 64 MB" in run("sheet", "--font", "/dev/zero", status=1).stderr
