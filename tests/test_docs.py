"""Every example in the manual and in `--help` runs, and shows what the manual says it shows."""

import doctest
import re
import runpy
import shlex
import shutil
from pathlib import Path
from types import SimpleNamespace

import click
import pytest
from PIL import Image, ImageChops

from tests.helpers import EXAMPLES, ROOT, run, words
from tests.terminal import Terminal, needs_posix
from xrsoccer_paper.cli.main import xrsoccer

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.fixture(autouse=True)
def examples_at_hand(empty_folder, monkeypatch):
    shutil.copytree(EXAMPLES, "examples")
    # `serve` would run for ever. tests/web has it listen.
    server = SimpleNamespace(effective_port=8319, run=lambda: None)
    monkeypatch.setattr("xrsoccer_paper.server.serving.create_server", lambda app, **_: server)
    monkeypatch.setattr("webbrowser.open", lambda url: True)
    monkeypatch.setattr("signal.signal", lambda number, handler: None)


# The examples that are meant to be refused.
REFUSED = r"disputed|bb setup"


def call(line):
    """Run a line as a shell would. `echo "…" |` gives its input."""
    assert " #" not in line, "zsh takes a pasted comment for arguments"
    typed = re.match(r'echo "(.*)" \| ', line)
    _, *args = shlex.split(line[typed.end() :] if typed else line)
    status = int(bool(re.search(REFUSED, line)))
    return run(*args, input=typed[1] if typed else "", status=status)


def all_commands(group=xrsoccer, path=()):
    yield path
    if isinstance(group, click.Group):
        context = click.Context(group)
        for name in group.list_commands(context):
            yield from all_commands(group.get_command(context, name), (*path, name))


@pytest.mark.parametrize("path", list(all_commands()), ids=" ".join)
def test_help_has_examples_that_run(path):
    examples = re.findall(r"(?m)^ +(xrsoccer .*)", run(*path, "--help").stdout.split("Example")[1])
    assert examples
    for example in examples:
        call(example)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_manual(page):
    for language, block in re.findall(r"(?ms)^```(\w*)\n(.*?)^```", page.read_text("utf-8")):
        if language == "sh":
            for line in re.findall(r'(?m)^(?:echo ".*" \| )?xrsoccer .*', block):
                call(line)
        elif language == "console":
            for line, shown in re.findall(r"(?ms)^\$ ([^\n]*)\n(.*?)(?=^\$ |\Z)", block):
                pattern = ".*".join(re.escape(words(part)) for part in re.split(r"(?m)^…$", shown))
                assert re.fullmatch(pattern, said := words(call(line).output)), said
        elif language == "text" and page.name == "README.md":  # The commands after it use its game.
            typed = "\n".join(re.findall(r"(?m)> (.*)", block))
            run("referee", "tonight.xrs", "--goals", 1, input=typed, status=1)
        elif language == "pycon":
            session = doctest.DocTestParser().get_doctest(block, {}, page.name, "", 0)
            assert not doctest.DocTestRunner().run(session).failed
        elif language == "xrs":
            run("check", "-", input=block)
        elif language == "toml":  # Its first line names it, for the commands that follow.
            Path(block.split()[1]).write_text(block, "utf-8")
    for link in re.findall(r'(?:\]\(|src=")([^)#"]+)', page.read_text(encoding="utf-8")):
        assert (page.parent / link).exists()


@needs_posix
def test_the_game_in_the_readme_is_what_its_first_command_plays():
    readme = (ROOT / "README.md").read_text("utf-8")
    command = re.search(r"&& xrsoccer (referee .*)", readme)[1]
    shown = re.search(r"(?ms)^```text\n(.*?)^```", readme)[1]
    with Terminal(*command.split(), "--no-board") as terminal:
        said = terminal.until("> ")
        for typed in re.findall(r"(?m)> (.*)", shown):
            said += terminal.type(f"{typed}\n")
    pattern = ".*".join(re.escape(words(part)) for part in shown.split("…"))
    assert re.search(pattern, words(said)), said


RENEWER = runpy.run_path(str(ROOT / "docs" / "renew_pictures.py"))


@pytest.mark.parametrize("name", [*RENEWER["PICTURES"], "tournament"])
def test_the_pictures_are_current(name):
    """If this fails after a change of the look: python docs/renew_pictures.py"""
    command = RENEWER["PICTURES"].get(name)
    fresh = (RENEWER["render"](command) if command else RENEWER[name]()).convert("L")
    with Image.open(ROOT / "docs" / "pictures" / f"{name}.png") as stored:
        assert stored.size == fresh.size
        changed = sum(ImageChops.difference(stored.convert("L"), fresh).histogram()[100:])
    assert changed < 100


def test_the_animation_is_current():
    run(*RENEWER["ANIMATION"], "-o", "a.gif")
    with Image.open("a.gif") as fresh, Image.open(ROOT / "docs/pictures/game.gif") as stored:
        assert (stored.size, stored.n_frames) == (fresh.size, fresh.n_frames)
