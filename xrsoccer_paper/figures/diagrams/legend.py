"""The key to the symbols that some figures use."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from xrsoccer_paper.drawing.outlines import diamonds
from xrsoccer_paper.drawing.shapes import Group, Shape, label
from xrsoccer_paper.drawing.text import cut
from xrsoccer_paper.figures.diagrams.caption import player_name
from xrsoccer_paper.figures.diagrams.scene import Scene
from xrsoccer_paper.figures.diagrams.symbols import Arc, Symbols
from xrsoccer_paper.figures.templates import Template
from xrsoccer_paper.game.pitch import yellow_points
from xrsoccer_paper.game.rules import SIDES

_ROW_HEIGHT = 4.6
_BETWEEN_ENTRIES = 3.2
_AFTER_SAMPLE = 1.2
_LINE_WIDTH = 6.0  # Of a sample that is a line.

# Samples are drawn round their centre.
_CENTRE = (0.0, 0.0)
_LINE = ((-2.6, 0.0), (2.6, 0.0))
_FREE_LINE = ((-3.6, 0), (3.6, 0))
_CARRY = Arc(start=(-4.0, 1.0), control=(0.0, -1.6), end=(3.0, 0.6))


class KeyEntry(NamedTuple):
    name: str
    sample: list[Shape]
    sample_width: float


def legend(scenes: Sequence[Scene], style: Template, width: float) -> tuple[list[Shape], float]:
    """Returns the shapes, from the top left corner, and their height."""
    if not style.shows("legend"):
        return [], 0
    font = style.font("legend", "muted")
    shapes: list[Shape] = []
    x = 0.0
    middle = _ROW_HEIGHT / 2
    for name, sample, sample_width in key_entries(scenes, style):
        name = cut(name, font, width - sample_width - _AFTER_SAMPLE)
        needed = sample_width + _AFTER_SAMPLE + font.width(name)
        if x > 0 and x + needed > width:
            x = 0
            middle += _ROW_HEIGHT
        shapes.append(Group(x + sample_width / 2, middle, sample))
        shapes.append(label(x + sample_width + _AFTER_SAMPLE, font.baseline(middle), name, font))
        x += needed + _BETWEEN_ENTRIES
    return shapes, middle + _ROW_HEIGHT / 2


def key_entries(scenes: Sequence[Scene], style: Template) -> Iterator[KeyEntry]:
    """Yields only the symbols that the scenes use."""
    symbols = Symbols(style, spacing=6)
    word = style.word
    moves = [move for scene in scenes for move in scene.moves]
    if moves:
        for side in SIDES:
            name = player_name(scenes[0].record, side, style)
            yield KeyEntry(name, symbols.lines(side, [_LINE]), _LINE_WIDTH)
    yield KeyEntry(word("key_ball"), symbols.ball(_CENTRE), symbols.size("ball"))
    if any(scene.start is not None for scene in scenes):
        yield KeyEntry(word("key_start"), [symbols.starts([_CENTRE])], symbols.ring_size)
    if any(yellow_points(scene.position.free) for scene in scenes):
        yield KeyEntry(word("key_yellow"), [symbols.yellow([_CENTRE])], symbols.size("yellow"))
    if any(scene.carries(side) for scene in scenes for side in SIDES):
        yield KeyEntry(word("key_carry"), symbols.carries("ink", [_CARRY], end_gap=0), _LINE_WIDTH)
    if any(scene.goals for scene in scenes):
        gate = diamonds([_CENTRE], symbols.size("gate"), fill=style.colour("gate"))
        yield KeyEntry(word("key_goal"), [gate, symbols.goals([_CENTRE])], symbols.goal_size)
    if any(scene.restarts for scene in scenes):
        yield KeyEntry(word("key_restart"), [symbols.restarts([_CENTRE])], symbols.ring_size)
    if any(scene.shows_free for scene in scenes):
        yield KeyEntry(word("key_free"), [symbols.free([_FREE_LINE])], _LINE_WIDTH)
    if any(scene.refused for scene in scenes):
        yield KeyEntry(word("key_refused"), symbols.refused([_LINE], [_LINE]), _LINE_WIDTH)
