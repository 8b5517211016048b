"""What reading and writing leave untouched."""

import io
import os
import sys
from pathlib import Path

import pytest

from tests.helpers import run, words
from xrsoccer_paper.base.files import keep_copy, write_files
from xrsoccer_paper.base.lines import read_lines, stream_lines


def test_a_read_only_file_is_not_replaced(monkeypatch):
    Path("game.xrs").write_text("012")
    # Permissions would not do: they do not bind root.
    monkeypatch.setattr(os, "access", lambda path, mode: mode != os.W_OK)
    said = words(run("referee", "game.xrs", input="444", status=1).stderr)
    assert "Cannot write game.xrs: the file is read-only." in said
    assert [path.read_text() for path in Path().iterdir()] == ["012"]


@pytest.mark.parametrize("reader", [read_lines, stream_lines])
def test_reading_leaves_the_source_open(reader):
    source = io.BytesIO(b"012\n444")
    assert [line.text for line in reader(source)] == ["012", "444"]
    assert not source.closed


def test_a_copy_never_replaces_an_earlier_one():
    names = []
    for data in (b"first", b"first", b"second", b"third", b"second"):
        Path("round.csv").write_bytes(data)
        names.append(keep_copy("round.csv").name.removeprefix("round.csv"))
    assert names == [".bak", ".bak", ".2.bak", ".3.bak", ".2.bak"]
    assert Path("round.csv.bak").read_bytes() == b"first"
    assert Path("round.csv.3.bak").read_bytes() == b"third"


def test_without_locks_only_an_old_draft_is_cleared_away(monkeypatch):
    monkeypatch.setitem(sys.modules, "fcntl", None)  # As on Windows.
    old = Path(".xrsoccer-00000000000a.tmp")
    in_use = Path(".xrsoccer-00000000000b.tmp")
    old.touch()
    in_use.touch()
    os.utime(old, (0, 0))
    write_files({"game.xrs": b"012"})
    assert set(Path().iterdir()) == {in_use, Path("game.xrs")}
