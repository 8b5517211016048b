"""Players from a position file."""

import shlex
from pathlib import Path

import pytest

from tests.bb.calls import bb
from tests.helpers import ROOT, run, words


def test_the_stored_position_opens_whole():
    players = (
        '--home "g22 ag4 shoot" --home j23 --home h17 --away "h26 keeper" --away "f23 av9" --away'
        ' "i24 down"'
    )
    stored = shlex.quote(str(ROOT / "tests" / "samples" / "position.toml"))
    for call in ("odds j23", "odds g22", "setup --kicking home"):
        status = int(call.startswith("setup"))
        assert bb(f"{call} --position {stored}", status=status) == bb(
            f"{call} {players}", status=status
        )


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ('hom = ["h20"]', 'a.toml:1:1: error: There is no key "hom".'),
        ('home = "h20"', "a.toml:1:1: error: home must be a list"),
        ("home = [3]", "text in quotes"),
        ('home = [\n  "h20",\n  "h27 ag3",\n]', 'a.toml:3:4: error: "h27" is not a square'),
    ],
)
def test_a_wrong_position_file(text, says):
    Path("a.toml").write_text(text)
    assert says in words(run("bb", "odds", "h20", "--position", "a.toml", status=1).stderr)


def test_an_option_restates_a_player_of_the_file():
    Path("a.toml").write_text('format = 1\nhome = ["h24 ag1"]\naway = ["h26 keeper"]')
    restated = '--home "h24 ag4" --away "h26 keeper down"'
    odds = bb(f"odds h24 --position a.toml {restated}")
    assert odds == bb(f"odds h24 {restated}") != bb("odds h24 --position a.toml")
    for clash in ("--away h24", "--home h24 --home h24"):
        assert (
            bb(f"odds h24 --position a.toml {clash}", status=1)["error"]["code"] == "square-taken"
        )
