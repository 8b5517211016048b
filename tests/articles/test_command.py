"""`xrsoccer article`: its files, its faults, and what it will not replace."""

import shutil
from pathlib import Path

import pytest

from tests.helpers import EXAMPLES, run, words

CLUB_NIGHT = EXAMPLES / "club-night.xrs"
SHORT = ("--moves", "000 {*Up*.} 222")


@pytest.mark.parametrize("name", ["a.pdf", "a.html", "a.md"])
def test_it_replaces_its_own_work_with_the_same_bytes(name):
    run("article", *SHORT, "-o", name)
    first = Path(name).read_bytes()
    run("article", "--moves", "012", "-o", name)
    assert Path(name).read_bytes() != first
    run("article", *SHORT, "-o", name)
    assert Path(name).read_bytes() == first


@pytest.mark.parametrize(
    "name, content",
    [("a.pdf", "%PDF-1.4 minutes"), ("a.html", "<!DOCTYPE html>"), ("a.md", "1. 012 2. 444")],
)
def test_someone_elses_file_needs_force(name, content):
    Path(name).write_text(content)
    assert "would be lost" in words(run("article", *SHORT, "-o", name, status=1).stderr)
    assert [path.name for path in Path().iterdir()] == [name]
    assert Path(name).read_text() == content
    run("article", *SHORT, "-o", name, "--force")
    assert Path(name).read_bytes() != content.encode()


@pytest.mark.parametrize("edited", ["a.md", "a-figures/figure-1.svg"])
def test_an_edited_text_or_figure_is_kept(edited):
    run("article", *SHORT, "-o", "a.md")
    Path(edited).write_bytes(Path(edited).read_bytes().replace(b"Figure", b"Picture"))
    before = {path: path.read_bytes() for path in Path().rglob("*.*")}
    refusal = run("article", "--moves", "012", "-o", "a.md", status=1)
    assert Path(edited).name in refusal.stderr
    assert {path: path.read_bytes() for path in Path().rglob("*.*")} == before


def test_windows_line_ends_are_no_edit():
    run("article", "--moves", "012", "-o", "a.md")
    Path("a.md").write_bytes(Path("a.md").read_bytes().replace(b"\n", b"\r\n"))
    run("article", *SHORT, "-o", "a.md")
    assert "_Up_." in Path("a.md").read_text("utf-8")


def test_not_even_force_replaces_the_record():
    shutil.copy(CLUB_NIGHT, "game.md")
    run("article", "game.md", "-o", "game.md", "--force", status=1)
    assert Path("game.md").read_bytes() == CLUB_NIGHT.read_bytes()


def test_markdown_has_its_figures_beside_it_and_removes_those_left_over():
    Path("blog").mkdir()
    assert "with 8 figures in" in run("article", CLUB_NIGHT, "-o", "blog/a.md").stdout
    assert len(list(Path("blog/a-figures").iterdir())) == 8
    assert "(a-figures/figure-8.svg)" in Path("blog/a.md").read_text("utf-8")
    Path("blog/a-figures/figure-8.svg").write_text("<svg>Mine</svg>")
    said = words(run("article", *SHORT, "-o", "blog/a.md").stderr)
    assert "earlier run" in said and "figure-8.svg" in said and "figure-2.svg" not in said
    left = sorted(path.name for path in Path("blog/a-figures").iterdir())
    assert left == ["figure-1.svg", "figure-8.svg"]


def test_a_faulty_game_gives_its_fault_and_the_others_go_on():
    result = run(
        "article", EXAMPLES / "disputed.xrs", CLUB_NIGHT, "--title", "Two", "-o", "a.md", status=1
    )
    assert "disputed.xrs:" in result.stderr and "error" in result.stderr
    text = Path("a.md").read_text("utf-8")
    assert text.startswith("# Two\n")
    assert text.index("Contents") < text.index("is not legal") < text.index("## One step short")


def test_a_record_that_cannot_be_read_writes_nothing():
    run("article", "-", input='[Goals "many"]\n012', status=1)
    assert not list(Path().iterdir())


@pytest.mark.parametrize(
    "call, cause",
    [
        ("-o - --format md", "folder beside it"),
        ("-o a.html --paper a5", "takes no --paper"),
        ("-o a.svg", ".pdf, .html and .md"),
    ],
)
def test_wrong_calls(call, cause):
    assert cause in words(run("article", *SHORT, *call.split(), status=2).stderr)


@pytest.mark.parametrize("typed, saved", [("game", "game.xrs"), ("game.xrs", "game.xrs.txt")])
def test_a_name_with_a_hidden_ending_is_suggested(typed, saved):
    Path(saved).write_text("012")
    assert f"Did you mean '{saved}'?" in words(run("article", typed, status=2).stderr)


def test_too_many_games_are_refused():
    assert "at most 100 games" in run("article", *[CLUB_NIGHT] * 101, status=2).stderr


@pytest.mark.parametrize(
    "call, is_crowded",
    [
        ("-o a.svg", True),
        ("", True),
        ("--range 1-100 -o a.svg", True),
        ("--range 1-12 -o a.svg", False),
        ("--upto 21 -o a.svg", True),
        ("--upto 20 -o a.svg", False),
        ("--free -o a.svg", False),
        ("--split 12", False),
        ("-o a.html", False),
    ],
)
def test_diagram_points_to_it_from_a_crowded_figure(call, is_crowded):
    result = run("diagram", EXAMPLES / "full-game.xrs", *call.split())
    assert ("xrsoccer article" in words(result.stderr)) == is_crowded
    assert "article" not in result.stdout
