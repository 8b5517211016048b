"""A stretch of a game as frames of one size: the position before it, then one for each move."""

from xrsoccer_paper.drawing.shapes import Group, Page, Shape, Weight
from xrsoccer_paper.drawing.text import fitted
from xrsoccer_paper.figures.diagrams.caption import caption_of, player_name
from xrsoccer_paper.figures.diagrams.figure import Figure, Framing
from xrsoccer_paper.figures.diagrams.legend import legend
from xrsoccer_paper.figures.diagrams.scene import Scene
from xrsoccer_paper.figures.output import Document
from xrsoccer_paper.figures.replay.steps import main_line
from xrsoccer_paper.figures.templates import Template

_PIXELS = 480
_DELAY = 1.0
_LAST_PAUSE = 3.0  # On top of the delay, so that the end can be told from the next round.
_WIDTH = 86.0  # Narrower than for print, which makes type and lines large enough for a phone.
_PADDING = 3.0
_INNER = _WIDTH - 2 * _PADDING


def animation(
    scene: Scene, style: Template, title: str, flip: bool, pixels: int | None, delay: float | None
) -> Document:
    steps, delay = _steps(scene), delay or _DELAY
    if not steps[0].past_matters:  # A pale hairline is lost among pixels.
        style = style.changed("sizes", past=2 * style.size("past"))
    key, key_height = legend(steps, style, _INNER)
    frames = []
    for step in steps:
        words, top = _words(step, style)
        figure = Figure(step._replace(caption=""), style, Framing(flip, full_pitch=True))
        pitch, height = figure.draw(_INNER)
        parts = [*words, Group(0, top, pitch), Group(0, top + height, key)]
        tall = top + height + key_height + 2 * _PADDING
        frames.append(Page(_WIDTH, tall, [Group(_PADDING, _PADDING, parts)]))
    seconds = [delay] * (len(frames) - 1) + [delay + _LAST_PAUSE]
    return Document(frames, title, pixels=pixels or _PIXELS, seconds=seconds)


def _steps(scene: Scene) -> list[Scene]:
    steps = [step.scene for step in main_line(scene)]
    if scene.fault and not scene.moves:
        del steps[0]
    shared = scene._replace(is_whole=True, numbered=True, past_matters=scene.record.game.is_set_up)
    return [shared._replace(game=s.game, moves=s.moves, fault=s.fault) for s in steps]


def _words(step: Scene, style: Template) -> tuple[list[Shape], float]:
    """The lines above the pitch, and their height, which is the same in every frame."""
    heading, entries = caption_of(step._replace(caption=step.caption and None), style)
    if not heading:
        return [], 0
    (_, score), (_, state) = heading
    # A comment could not be read in the time that a frame has.
    told = [p for entry in entries for p in entry if p[0] not in ("comment", "number")]
    roles = {role for role, _ in told}
    colour = "refused" if "refused" in roles else "gate" if "goal" in roles else "muted"
    news = [player_name(step.record, move.player, style) for move in step.moves]
    news += [text for _, text in told]
    weight: Weight = "regular" if colour == "muted" else "bold"
    lines = [(step.caption, style.font("heading", "ink", "italic"))] if step.caption else []
    lines += [
        (score, style.font("heading", "ink", "bold", 1.25)),
        (state, style.font("heading")),
        (" · ".join(news), style.font("heading", colour, weight)),
    ]
    shapes: list[Shape] = []
    top = 0.0
    for text, font in lines:
        shapes.append(fitted(0, top + 0.75 * font.leading, text, font, _INNER))
        top += font.leading
    return shapes, top + 1
