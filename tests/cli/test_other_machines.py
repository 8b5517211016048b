"""Closed streams, odd codecs and Windows, as far as mocks can stand in for it."""

import encodings
import os
import pkgutil
import re
import shutil
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from tests.helpers import ROOT, run_process
from tests.terminal import needs_posix
from xrsoccer_paper.cli.main import prepare_streams, xrsoccer


@needs_posix
@pytest.mark.parametrize(
    ("closed", "call", "status", "says"),
    [
        (0, "check -", 1, b"Standard input is closed"),
        (0, "referee", 1, b"Standard input is closed"),
        (0, "bb shot --range short --aim h+2 --ask", 1, b"Aborted"),
        (1, "check --moves 012", 1, b"Cannot write the output"),
        (1, "convert --moves 012", 1, b"Cannot write the output"),
        (1, "sheet -o - --format pdf", 1, b"Cannot write the output"),
        (2, "check --moves 012", 0, b""),
    ],
)
def test_a_closed_stream_gives_no_traceback(closed, call, status, says):
    done = run_process(*call.split(), preexec_fn=lambda: os.close(closed))
    assert done.returncode == status
    assert says in done.stderr and b"Traceback" not in done.stderr


def test_no_codec_gives_a_traceback():
    Path("a.xrs").write_bytes(b'[Home "\xa3\xff\\u12"] 012')
    statuses = {
        name: CliRunner()
        .invoke(xrsoccer, ["check", "a.xrs", "--encoding", name], catch_exceptions=False)
        .exit_code
        for _, name, _ in pkgutil.iter_modules(encodings.__path__)
    }
    assert (statuses["punycode"], statuses["ascii"], statuses["cp1250"]) == (2, 1, 0)


def test_redirected_output_keeps_its_letters_under_a_code_page():
    call = ("check", "--moves", '[Home "Łucja"] 012')
    assert "Łucja (Home)" in run_process(*call, env={"PYTHONIOENCODING": "cp1252"}).stdout.decode()


def test_on_windows_the_console_is_asked_for_colour(monkeypatch):
    asked = []
    console = SimpleNamespace(just_fix_windows_console=lambda: asked.append(True))
    monkeypatch.setitem(sys.modules, "colorama", console)
    monkeypatch.setattr(sys, "platform", "win32")
    prepare_streams()
    assert asked == [True]


def test_a_missing_template_is_not_blamed_on_the_output(tmp_path):
    package = shutil.copytree(ROOT / "xrsoccer_paper", tmp_path / "broken" / "xrsoccer_paper")
    shutil.rmtree(package / "templates")
    done = run_process("sheet", env={"PYTHONPATH": str(package.parent)}, text=True)
    assert done.returncode == 1
    assert re.fullmatch(r"error: Cannot read .*\.toml: .* Install xrsoccer again\.\n", done.stderr)
