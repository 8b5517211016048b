"""What the page draws: a figure with its steps, the key to the symbols, and the chart."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from xrsoccer_paper.articles.article import Chart, Illustration
from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.drawing.svg import to_fragment
from xrsoccer_paper.figures import balance
from xrsoccer_paper.figures.diagrams.legend import key_entries
from xrsoccer_paper.figures.replay.board import Board, ColourNames
from xrsoccer_paper.figures.replay.notes import FaultNote, StateNote, note_at
from xrsoccer_paper.figures.replay.steps import main_line
from xrsoccer_paper.figures.templates import Template

WHOLE = "whole"  # The step at which a figure shows all its moves, numbered as in print.
_PIXELS_PER_MILLIMETRE = 4.6
_CHART_WIDTHS = {"narrow": 90.0, "wide": 180.0}  # By class name. The text in both can be read.


class SteppedFigure(NamedTuple):
    view_box: str
    pixels: int  # Its width where there is room, so that figures have one scale.
    whole: str
    board: str
    notes: dict[str, StateNote | FaultNote]  # By the keys of the steps.
    lines_as_json: str
    warnings: Sequence[Message]


def stepped(illustration: Illustration, style: Template) -> SteppedFigure:
    diagram = illustration.diagram
    pitch_only = style.changed("show", caption=False, coordinates=False, locator=False)
    figure = diagram.figure(_with_colour_names(pitch_only))
    board = Board(style, flip=diagram.framing.flip, crop=figure.window)
    whole = board.as_printed(figure)
    steps = main_line(diagram.scene)
    notes = {step.key: note_at(step, style) for step in steps}
    return SteppedFigure(
        view_box=board.view_box,
        pixels=round(board.width * _PIXELS_PER_MILLIMETRE),
        whole=whole,
        board=board.draw(steps, steps, {}),
        notes=notes,
        lines_as_json=json.dumps([{"after": None, "keys": [WHOLE, *notes]}]),
        warnings=figure.warnings,
    )


def key_to(illustrations: Sequence[Illustration], style: Template) -> list[tuple[str, str]]:
    """Returns the name of each symbol that the figures use, with a sample round the origin."""
    scenes = [illustration.diagram.scene for illustration in illustrations]
    entries = key_entries(scenes, _with_colour_names(style)) if scenes else ()
    return [(entry.name, to_fragment(entry.sample)) for entry in entries]


def charts(chart: Chart, style: Template) -> list[tuple[str, str, str]]:
    """Returns the class name, the view box and the drawing, for a phone and for a desk."""
    style = _with_colour_names(style)
    drawn = []
    for name, width in _CHART_WIDTHS.items():
        shapes = balance.in_shapes(chart.record, chart.review, width, style)
        drawn.append((name, f"0 0 {width:g} {balance.HEIGHT:g}", to_fragment(shapes)))
    return drawn


def _with_colour_names(style: Template) -> Template:
    return ColourNames(style.values, style.typeface, style.language)
