"""The key to the symbols that some figures use."""

from collections.abc import Sequence

from xrsoccer_paper.drawing.outlines import diamonds
from xrsoccer_paper.drawing.shapes import Group, Shape, label
from xrsoccer_paper.drawing.text import cut
from xrsoccer_paper.figures.diagrams.caption import player_name
from xrsoccer_paper.figures.diagrams.scene import Scene
from xrsoccer_paper.figures.diagrams.symbols import Symbols
from xrsoccer_paper.figures.templates import Template
from xrsoccer_paper.game.pitch import yellow_points
from xrsoccer_paper.game.rules import SIDES

_ROW = 4.6
_GAP = 3.2
_LONG = 6.0  # The width of a sample of a line.


def legend(scenes: Sequence[Scene], style: Template, width: float) -> tuple[list[Shape], float]:
    """The shapes, from the top left corner, and their height."""
    if not style.shows("legend"):
        return [], 0
    font = style.font("legend", "muted")
    shapes: list[Shape] = []
    x, middle = 0.0, _ROW / 2
    for sample_width, sample, name in _entries(scenes, style):
        name = cut(name, font, width - sample_width - 1.2)
        needed = sample_width + 1.2 + font.width(name)
        if x and x + needed > width:
            x, middle = 0, middle + _ROW
        shapes.append(Group(x + sample_width / 2, middle, sample))
        shapes.append(label(x + sample_width + 1.2, font.baseline(middle), name, font))
        x += needed + _GAP
    return shapes, middle + _ROW / 2


def _entries(scenes: Sequence[Scene], style: Template) -> list[tuple[float, list[Shape], str]]:
    symbols, here, line = Symbols(style, 6), (0.0, 0.0), ((-2.6, 0.0), (2.6, 0.0))
    gate = diamonds([here], symbols.size("gate"), fill=style.colour("gate"))
    arc = ((-4.0, 1.0), (0.0, -1.6), (3.0, 0.6))
    moves = [move for scene in scenes for move in scene.moves]
    has_yellow = any(yellow_points(scene.position.free) for scene in scenes)
    samples: dict[str, tuple[object, float, list[Shape]]] = {  # Is it used, its width, its look.
        "ball": (True, symbols.size("ball"), symbols.ball(here)),
        "start": (moves, symbols.ring_size, [symbols.starts([here])]),
        "yellow": (has_yellow, symbols.size("yellow"), [symbols.yellow([here])]),
        "carry": (any(move.carries for move in moves), _LONG, symbols.carries("ink", [arc], 0)),
        "goal": (any(s.goals for s in scenes), symbols.goal_size, [gate, symbols.goals([here])]),
        "restart": (any(s.restarts for s in scenes), symbols.ring_size, [symbols.restarts([here])]),
        "free": (any(s.shows_free for s in scenes), _LONG, [symbols.free([((-3.6, 0), (3.6, 0))])]),
        "refused": (any(s.refused for s in scenes), _LONG, symbols.refused([line])),
    }
    record, sides = scenes[0].record, SIDES if moves else ()
    players = [(_LONG, symbols.lines(s, [line]), player_name(record, s, style)) for s in sides]
    used = ((key, width, look) for key, (is_used, width, look) in samples.items() if is_used)
    return players + [(width, look, style.word(f"key_{key}")) for key, width, look in used]
