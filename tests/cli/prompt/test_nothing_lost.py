"""Kills, failed writes, changed files and names that are taken."""

import errno
import json
import os
import subprocess
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.helpers import (
    CASES,
    COMMAND,
    cases,
    comments_of,
    moves_of,
    process_environment,
    read,
    run,
    run_json,
    run_process,
)
from tests.terminal import needs_posix
from xrsoccer_paper.base.files import ChangedMeanwhile, write_if_unchanged

TWO_GAMES = 'Cup\n[Home "A"] 012 {good} [Home "B"] 444'


def saved(name="game.xrs"):
    [game] = read(Path(name).read_bytes())
    assert game.fault is None
    return moves_of(game.record)


@contextmanager
def referee_process():
    """Gives the process, and a function that plays a move and waits for its report."""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    call = [*COMMAND, "referee", "game.xrs", "--json"]
    with subprocess.Popen(call, env=process_environment(), text=True, **pipes) as process:

        def play(moves):
            print(moves, file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        yield process, play
        process.kill()


@pytest.mark.parametrize("verdicts", [1, 7, 40])
def test_after_a_kill_the_file_holds_every_move_whose_verdict_was_shown(verdicts):
    moves = cases("games")[0]["moves"]
    with referee_process() as (process, play):
        play(moves)
        for _ in range(verdicts - 1):
            process.stdout.readline()
        process.kill()
        shown = verdicts + len(process.stdout.readlines())
    assert moves.startswith(saved()) and len(saved().split()) >= shown


def test_an_editors_change_is_kept_and_the_game_goes_on_beside_it():
    with referee_process() as (process, play):
        play("012")
        Path("game.xrs").write_text("111 {edited}")
        play("444")
        assert "now saved in game-2.xrs" in process.stderr.readline()
        play("667")
    assert (Path("game.xrs").read_text(), saved("game-2.xrs")) == ("111 {edited}", "012 444 667")


def test_a_second_referee_overwrites_nothing():
    with referee_process() as (_, first):
        first("012")
        with referee_process() as (_, second):
            second("444")
        first("111")
    assert (saved(), saved("game-2.xrs")) == ("012 444", "012 111")


@needs_posix
def test_a_save_that_meets_another_waits_for_it_and_sees_its_change(monkeypatch):
    replace, rivals = os.replace, []

    def replace_after_a_rival_has_tried(*paths):
        monkeypatch.setattr(os, "replace", replace)
        rivals.append(pool.submit(write_if_unchanged, "game.xrs", b"012 111", b"012"))
        wait(rivals, timeout=0.5)  # Time enough to finish, were nothing holding it back.
        replace(*paths)

    Path("game.xrs").write_bytes(b"012")
    monkeypatch.setattr(os, "replace", replace_after_a_rival_has_tried)
    with ThreadPoolExecutor() as pool:
        write_if_unchanged("game.xrs", b"012 444", b"012")
    assert isinstance(rivals[0].exception(), ChangedMeanwhile)
    assert Path("game.xrs").read_bytes() == b"012 444"


@pytest.mark.parametrize(("call", "error"), [("fsync", errno.ENOSPC), ("replace", errno.EROFS)])
def test_a_failed_save_leaves_the_file_whole_and_prints_the_moves(monkeypatch, call, error):
    def fail(*_):
        raise OSError(error, os.strerror(error))

    Path("game.xrs").write_text("012")
    monkeypatch.setattr(os, call, fail)
    said = run("referee", "game.xrs", input="444", status=1).stderr
    assert os.strerror(error).lower() in said and "1. 012  2. 444" in said
    assert ([path.name for path in Path().iterdir()], saved()) == (["game.xrs"], "012")


@needs_posix
def test_a_write_that_is_cut_short_leaves_no_trace():
    import resource

    Path("pitch.pdf").write_bytes(b"%PDF-earlier")
    done = run_process(
        "sheet",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (999, 999)),
        env={"PYTHONDONTWRITEBYTECODE": "1"},
    )
    assert (done.returncode, b"Cannot write pitch.pdf" in done.stderr) == (1, True)
    assert [path.read_bytes() for path in Path().iterdir()] == [b"%PDF-earlier"]


@needs_posix
def test_a_link_and_permissions_survive_a_save():
    Path("real.xrs").write_text("012")
    Path("real.xrs").chmod(0o640)
    Path("game.xrs").symlink_to("real.xrs")
    run("referee", "game.xrs", input="444")
    assert Path("game.xrs").is_symlink() and saved("real.xrs") == "012 444"
    assert Path("real.xrs").stat().st_mode & 0o777 == 0o640


@needs_posix
def test_a_named_pipe_is_written_to_and_not_replaced():
    os.mkfifo("pipe")
    with open(os.open("pipe", os.O_RDONLY | os.O_NONBLOCK), "rb") as pipe:
        run("convert", "--moves", "012 444", "-o", "pipe")
        assert pipe.read() == run("convert", "--moves", "012 444").stdout_bytes
    assert [(path.name, path.is_fifo()) for path in Path().iterdir()] == [("pipe", True)]


def test_convert_onto_its_own_input_keeps_everything():
    Path("a.xrs").write_text(TWO_GAMES)
    run("convert", "a.xrs", "-o", "a.xrs", "--to", "points")
    first, second = read(Path("a.xrs").read_bytes())
    assert (first.record.titles, comments_of(first.record)) == (["Cup"], {1: ["good"]})
    assert (moves_of(first.record), moves_of(second.record)) == ("012", "444")


@pytest.mark.parametrize(
    ("text", "call", "typed"),
    [
        (TWO_GAMES + " 040", "convert a.xrs -o a.xrs --force", ""),
        (TWO_GAMES, "convert a.xrs -o a.xrs --game 1", ""),
        ("444", "convert --moves 012 -o a.xrs", ""),
        ("012 444", "convert --moves 012 -o a.xrs", ""),
        ("012 {precious}", "referee", "012 444\nsave a.xrs"),
        ("A shopping list", "referee", "012\nsave a.xrs"),
        ("O12 444", "sheet -o a.xrs --format pdf", ""),
        ("012", "diagram a.xrs -o a.xrs --format text", ""),
    ],
)
def test_nothing_replaces_a_game_unasked(text, call, typed):
    Path("a.xrs").write_text(text)
    run(*call.split(), input=typed, status=1)
    assert Path("a.xrs").read_text() == text


def test_force_and_a_later_state_of_the_same_game_replace_it():
    Path("a.xrs").write_text("012")
    run("convert", "--moves", "012 444", "-o", "a.xrs")
    run("referee", input="111\nsave a.xrs --force")
    assert saved("a.xrs") == "111"


@pytest.mark.parametrize("name", ["a.txt", "a.svg", "a.pdf"])
def test_a_picture_replaces_a_picture(name):
    run("diagram", "--moves", "012", "-o", name)
    earlier = Path(name).read_bytes()
    run("diagram", "--moves", "444", "-o", name)
    assert Path(name).read_bytes() != earlier


@pytest.mark.parametrize(
    "name",
    [
        "claims",
        "comments",
        "compass-lone-lower",
        "dashed-digits",
        "names-before-moves",
        "numbered-in-pairs",
        "points-glued",
        "spreadsheet-tab",
        "utf16",
        "wrapped-after-number",
    ],
)
def test_the_prompt_takes_the_forms_of_a_file(name):
    path = CASES / "typed" / f"{name}.xrs"
    named = ["--encoding", "utf-16"] if name == "utf16" else []
    assert (
        run_json("referee", *named, input=path.read_bytes()) == run_json("check", path)[0]["moves"]
    )
