"""Only a line that may not be drawn is crossed out."""

import pytest

from xrsoccer_paper.base.lines import lines_of
from xrsoccer_paper.figures.diagrams.scene import Scene
from xrsoccer_paper.game.pitch import NAMES
from xrsoccer_paper.records.checking import read_games


@pytest.mark.parametrize(
    ("moves", "dashed", "crossed_out"),
    [("012 34", 2, []), ("222 220 122", 1, []), ("004", 3, [("g12", "g11")])],
)
def test_the_cross_is_on_the_line_at_fault(moves, dashed, crossed_out):
    [game] = read_games(lines_of(moves), {})
    scene = Scene(game.record, game.record.game, (), fault=game.fault)
    assert len(scene.refused) == dashed
    assert [(NAMES[start], NAMES[end]) for start, end in scene.crossed_out] == crossed_out
