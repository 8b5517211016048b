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
    samples: dict[str, tuple[float, list[Shape]]] = {
        "ball": (symbols.size("ball"), symbols.ball(here)),
        "start": (symbols.ring_size, [symbols.starts([here])]),
        "yellow": (symbols.size("yellow"), [symbols.yellow([here])]),
        "carry": (_LONG, symbols.carries("ink", [arc], 0)),
        "goal": (symbols.goal_size, [gate, symbols.goals([here])]),
        "restart": (symbols.ring_size, [symbols.restarts([here])]),
        "refused": (_LONG, symbols.refused([line])),
    }
    used = {key for scene in scenes for key, is_used in _uses(scene).items() if is_used}
    record, sides = scenes[0].record, SIDES if "start" in used else ()
    players = [(_LONG, symbols.lines(s, [line]), player_name(record, s, style)) for s in sides]
    return players + [(*samples[key], style.word(f"key_{key}")) for key in samples if key in used]


def _uses(scene: Scene) -> dict[str, object]:
    return {
        "ball": True,
        "start": scene.moves,
        "yellow": yellow_points(scene.position.free),
        "carry": any(move.carries for move in scene.moves),
        "goal": scene.goals,
        "restart": scene.restarts,
        "refused": scene.refused,
    }
