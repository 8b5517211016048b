"""A stretch of a game as frames of one size: the position before it, then one for each move."""

from xrsoccer_paper.drawing.shapes import Font, Group, Page, Run, Shape
from xrsoccer_paper.drawing.text import fitted
from xrsoccer_paper.figures.diagrams.caption import Caption, caption_words, player_name
from xrsoccer_paper.figures.diagrams.diagram import Diagram
from xrsoccer_paper.figures.diagrams.figure import Figure
from xrsoccer_paper.figures.diagrams.framing import Framing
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
_INNER_WIDTH = _WIDTH - 2 * _PADDING


def animation(
    diagram: Diagram, style: Template, title: str, *, pixels: int | None, delay: float | None
) -> Document:
    scenes = _scene_of_each_frame(diagram.scene)
    if not scenes[0].past_matters:  # A pale hairline is lost among pixels.
        style = style.changed("sizes", past=2 * style.size("past"))
    framing = Framing(flip=diagram.framing.flip, full_pitch=True)
    key, key_height = legend(scenes, style, _INNER_WIDTH)
    frames = []
    for scene in scenes:
        words, top = _set_heading(_heading(scene, diagram.caption, style))
        pitch, pitch_height = Figure(scene, style, framing, Caption(text="")).draw(_INNER_WIDTH)
        shapes = [*words, Group(0, top, pitch), Group(0, top + pitch_height, key)]
        height = top + pitch_height + key_height + 2 * _PADDING
        frames.append(Page(_WIDTH, height, [Group(_PADDING, _PADDING, shapes)]))
    seconds = [delay or _DELAY] * len(frames)
    seconds[-1] += _LAST_PAUSE
    return Document(frames, title, pixels=pixels or _PIXELS, seconds=seconds)


def _scene_of_each_frame(scene: Scene) -> list[Scene]:
    steps = main_line(scene)
    if scene.fault and not scene.moves:
        del steps[0]
    is_set_up = scene.record.game.is_set_up
    return [
        step.scene.with_marks(scene.marks)._replace(is_whole=True, past_matters=is_set_up)
        for step in steps
    ]


def _heading(scene: Scene, caption: Caption, style: Template) -> list[Run]:
    """Returns the rows of text above the pitch. Every frame has the same number of them."""
    if caption.text == "" or not style.shows("caption"):
        return []
    (score, state), entries = caption_words(scene, Caption(), style)
    # A comment could not be read in the time that a frame has.
    events = [
        phrase for entry in entries for phrase in entry if phrase.role not in ("comment", "number")
    ]
    news = [player_name(scene.record, move.player, style) for move in scene.moves]
    news += [event.text for event in events]

    rows = []
    if caption.text:
        rows.append((caption.text, style.font("heading", "ink", "italic")))
    rows.append((score.text, style.font("heading", "ink", "bold", 1.25)))
    rows.append((state.text, style.font("heading")))
    rows.append((" · ".join(news), _news_font({event.role for event in events}, style)))
    return rows


def _news_font(roles: set[str], style: Template) -> Font:
    if "refused" in roles:
        return style.font("heading", "refused", "bold")
    if "goal" in roles:
        return style.font("heading", "gate", "bold")
    return style.font("heading", "muted")


def _set_heading(rows: list[Run]) -> tuple[list[Shape], float]:
    """Returns the shapes and their height."""
    if not rows:
        return [], 0
    shapes: list[Shape] = []
    top = 0.0
    for text, font in rows:
        shapes.append(fitted(0, top + 0.75 * font.leading, text, font, _INNER_WIDTH))
        top += font.leading
    return shapes, top + 1
