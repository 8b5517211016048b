"""One figure: a scene cropped to its action, with coordinates, a caption and a locator."""

import math
import re
from itertools import accumulate
from typing import NamedTuple

from xrsoccer_paper.base.faults import WrongCall
from xrsoccer_paper.base.messages import English, Message, listed, some_of
from xrsoccer_paper.drawing import text as typeset
from xrsoccer_paper.drawing.outlines import boxes
from xrsoccer_paper.drawing.shapes import Box, Font, Paths, Run, Shape
from xrsoccer_paper.drawing.text import TextLines, flow, height_of
from xrsoccer_paper.figures.diagrams.caption import Phrase, Role, caption_of, player_name
from xrsoccer_paper.figures.diagrams.layers import Layers
from xrsoccer_paper.figures.diagrams.scene import Scene, with_gates
from xrsoccer_paper.figures.templates import Template
from xrsoccer_paper.figures.view import SMALLEST_SPACING, View, Window
from xrsoccer_paper.game.pitch import COLUMNS, GATES, NAMES, ROWS, Point, coordinates
from xrsoccer_paper.game.rules import SIDES

READABLE_SPACING = 7.5
_USUAL_SPACING, _WIDEST_SPACING = 11.0, 16.0  # Of a cropped figure.
_TALLEST = 1.3  # A narrow crop is not enlarged beyond this height, as a part of its width.
_USUAL_WIDTH = 90.0
_HEIGHT_FOR_FULL_SIZE_TYPE = 100.0
_FEWEST_POINTS = 7  # Along each side of a cropped figure.
_RIM = 0.42  # The room round the outer points, as a part of the spacing.
_LEAST_RIM = 2.2
_LOCATOR = (8.0, 12.0)
_ABOVE_CAPTION = 1.5
_LONGEST_COMMENT = 5000
_PARAGRAPH_GAP = 2.5  # As a size of type.
_PROSE = ("comment", "variation")


class Framing(NamedTuple):
    flip: bool = False
    full_pitch: bool = False
    crop: Window | None = None


class Figure:
    def __init__(self, scene: Scene, style: Template, framing: Framing) -> None:
        self.scene, self.style = scene, style
        self.warnings: list[Message] = []
        self.layers: Layers | None = None  # As last drawn.
        self._flip = framing.flip
        self._is_cropped = bool(framing.crop) or not (scene.is_whole or framing.full_pitch)
        self.window = framing.crop or (_window_round(scene) if self._is_cropped else Window())
        self._font = style.font("coordinates", "muted")
        shown = style.shows("coordinates")
        self._beside = self._font.width("19") + 1 if shown else 0
        self._below = self._font.leading if shown else 0
        self._gate_names = self._below if scene.is_whole and not framing.crop else 0
        self._has_locator = self._is_cropped and style.shows("locator")

    def natural_width(self, spacing: float) -> float:
        return self._beside + _extent(len(self.window.files), spacing)

    def useful_width(self, width: float, height: float) -> float:
        """How much of a wide room to use, so that the caption stays under its pitch."""
        tall = height - self._under_pitch(self._caption(width))
        spacing = _spacing_for(len(self.window.ranks), tall)
        if self._is_cropped:
            spacing = min(spacing, _USUAL_SPACING)
        useful = min(width, max(_USUAL_WIDTH, self.natural_width(spacing)))
        # A narrower caption has more lines, which must not cost the pitch its readable size.
        return useful if self.readable_height(useful) <= height else width

    def readable_height(self, width: float) -> float:
        """The height that a readable spacing takes; infinite if `width` is too narrow for it."""
        if width < self.natural_width(READABLE_SPACING):
            return math.inf
        pitch = _extent(len(self.window.ranks), READABLE_SPACING)
        return pitch + self._under_pitch(self._caption(width))

    def spacing_in(self, width: float, height: float) -> float:
        """The widest that suits the room."""
        files, ranks = map(len, self.window)
        tall = height - self._under_pitch(self._caption_within(width, height))
        spacing = min(_spacing_for(files, width - self._beside), _spacing_for(ranks, tall))
        if spacing < SMALLEST_SPACING:
            advice = English("Use a larger {@paper}, or fewer or wider figures to a page.")
            raise WrongCall("The figure does not fit in so little room.", advice)
        modest = max(READABLE_SPACING, _spacing_for(ranks, _TALLEST * width))
        return min(spacing, modest, _WIDEST_SPACING) if self._is_cropped else spacing

    def draw(
        self, width: float, height: float = math.inf, spacing: float | None = None
    ) -> tuple[list[Shape], float]:
        """The shapes, from the top left corner of the room given, and the height that they use."""
        spacing = spacing or self.spacing_in(width, height)
        self.warnings = []  # Measuring has warned too.
        caption = self._caption_within(width, height)
        rim = _rim(spacing)
        left = self._beside + (width - self.natural_width(spacing)) / 2 + rim
        view = View(left, self._gate_names + rim, spacing, self.window, self._flip)
        self.layers = Layers(self.scene, view, self.style)
        frame = view.box.inset(-rim)
        shapes = [*self.layers.shapes(frame), *self._coordinates(view, frame)]
        self._note_omissions(self.layers)

        top = frame.bottom + self._below + self._gate_names + _ABOVE_CAPTION
        shapes += typeset.set_lines(caption, 0, top)
        if self._has_locator:
            shapes += self._locator(Box(width - _LOCATOR[0] - 0.2, top + 1, *_LOCATOR))
        return shapes, frame.height + self._under_pitch(caption)

    def _under_pitch(self, caption: TextLines) -> float:
        """All the height that is not the pitch's."""
        words = max(height_of(caption), _LOCATOR[1] + 1.4 if self._has_locator else 0)
        return 2 * self._gate_names + self._below + _ABOVE_CAPTION + words

    def _coordinates(self, view: View, frame: Box) -> list[Shape]:
        if not self._below:
            return []
        shapes = [
            view.rank_numbers(frame.left - self._beside / 2 - 0.3, self._font),
            view.file_letters(frame.bottom + self._below / 2 - 0.2, self._font),
        ]
        if self._gate_names:
            font = self.style.font("coordinates", "gate", "bold")
            middles = [frame.top - self._below / 2, frame.bottom + self._below * 1.5]
            for side, middle in zip(SIDES if self._flip else SIDES[::-1], middles, strict=True):
                name = player_name(self.scene.record, side, self.style)
                text = self.style.word("gate_of", name=name)
                shapes.append(typeset.centred(frame, font.baseline(middle), text, font))
        return shapes

    def _locator(self, box: Box) -> list[Shape]:
        files, ranks = self.window
        view = View(box.left, box.top, box.width / (COLUMNS - 1), Window(), self._flip)
        xs, ys = [view.x[file] for file in files], [view.y[rank] for rank in ranks]
        shown = Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
        return [
            boxes([shown], fill=self.style.colour("past")),
            boxes([view.box], self.style.pen("dot", 0.15)),
            Paths([view.gates[:3], view.gates[3:]], self.style.pen("gate", 0.55)),
        ]

    def _caption(self, width: float, largest: float = 1) -> TextLines:
        width -= _LOCATOR[0] + 2.5 if self._has_locator else 0
        fonts = _caption_fonts(self.style, min(largest, width / 70))
        heading, entries = caption_of(self.scene, self.style)
        air = [("", fonts["text"]._replace(size=_PARAGRAPH_GAP))]
        moves, *others = (flow(_chunks(part, fonts), width) for part in _paragraphs(entries))
        rest = [line for lines in others for line in (air, *lines)]
        return flow(_chunks([heading], fonts), width) + moves + rest

    def _caption_within(self, width: float, height: float) -> TextLines:
        """The caption, cut short if it would leave the pitch too little of `height`."""
        caption = self._caption(width, largest=min(1, height / _HEIGHT_FOR_FULL_SIZE_TYPE))
        spare = height - self._under_pitch([]) + (_LOCATOR[1] if self._has_locator else 0)
        spare -= max(_extent(len(self.window.ranks), SMALLEST_SPACING + 0.1), 0.4 * height)
        if height == math.inf or height_of(caption) <= spare or len(caption) < 3:
            return caption
        self._warn("figure.caption_cut")
        tops = accumulate(height_of([line]) for line in caption)
        keep = max(1, sum(top < spare for top in tops) - 1)
        return [*caption[:keep], [("…", caption[0][-1][1])]]

    def _note_omissions(self, layers: Layers) -> None:
        moves, at = self.scene.moves if self.scene.numbered else (), layers.view.at
        if cut := [m.number for m in moves if any(p not in at for part in m.parts for p in part)]:
            self._warn("figure.moves_cut", count=len(cut), numbers=some_of(cut))
        if self.scene.ball not in at:
            self._warn("figure.ball_cut", at=NAMES[self.scene.ball])
        spots = zip(moves, layers.spots, strict=False)
        if missing := [move.number for move, spot in spots if not spot and move.number not in cut]:
            key = "figure.unnumbered" if len(missing) < 6 else "figure.many_unnumbered"
            self._warn(key, numbers=listed(missing), count=len(missing))

    def _warn(self, key: str, **values: object) -> None:
        number = self.scene.figure
        name = Message("diagram.figure" if number else "figure.the_figure", number=number)
        self.warnings.append(Message(key, figure=name, **values))


def _caption_fonts(style: Template, scale: float) -> dict[Role, Font]:
    aside = style.font("caption", "muted", "italic", scale)
    return {
        "heading": style.font("heading", "ink", "bold", scale),
        "subheading": style.font("heading", scale=0.92 * scale),
        "number": style.font("caption", "ink", "bold", scale),
        "text": style.font("caption", scale=scale),
        "aside": aside,
        "comment": style.font("caption", scale=1.07 * scale),
        "variation": aside,
        "goal": style.font("caption", "gate", "bold", scale),
        "refused": style.font("caption", "refused", "bold", scale),
    }


def _paragraphs(entries: list[list[Phrase]]) -> list[list[list[Phrase]]]:
    """Moves run on, and each comment stands apart. The first paragraph may be empty."""
    paragraphs: list[list[list[Phrase]]] = [[]]
    for entry in entries:
        paragraphs[-1].append([phrase for phrase in entry if phrase[0] not in _PROSE])
        for role, text in (phrase for phrase in entry if phrase[0] in _PROSE):
            paragraphs += [[[(role, part)]] for part in re.split(r"\n\s*\n", text)] + [[]]
    return paragraphs[:1] + [paragraph for paragraph in paragraphs[1:] if any(paragraph)]


def _chunks(entries: list[list[Phrase]], fonts: dict[Role, Font]) -> list[list[Run]]:
    """A move stays on one line with its events; prose may break between words."""
    chunks: list[list[Run]] = []
    for entry in filter(None, entries):
        chunks.append([])
        for role, text in entry:
            if role in (*_PROSE, "subheading"):
                chunks += typeset.words_of(typeset.at_most(text, _LONGEST_COMMENT), fonts[role])
            else:
                gap = "  " if role == "heading" else " "
                chunks[-1].append((typeset.printable(text) + gap, fonts[role]))
        if chunks[-1]:
            text, font = chunks[-1].pop()
            chunks[-1].append((text + "  ", font))
    return [chunk for chunk in chunks if chunk]


def _window_round(scene: Scene) -> Window:
    """It depends on no room, so that scenes with the same points are cropped alike."""
    points = scene.in_view
    return _window_of(points | with_gates(set(filter(_window_of(points).holds, GATES))))


def _window_of(points: set[Point]) -> Window:
    files, ranks = zip(*map(coordinates, points), strict=True)
    return Window(_grown(files, COLUMNS), _grown(ranks, ROWS))


def _grown(used: tuple[int, ...], limit: int) -> range:
    span = range(min(used), max(used) + 1)
    length = min(limit, max(_FEWEST_POINTS, len(span)))
    start = max(0, min(span.start - (length - len(span)) // 2, limit - length))
    return range(start, start + length)


def _rim(spacing: float) -> float:
    return max(_LEAST_RIM, _RIM * spacing)


def _extent(points: int, spacing: float) -> float:
    return (points - 1) * spacing + 2 * _rim(spacing)


def _spacing_for(points: int, extent: float) -> float:
    return min(extent / (points - 1 + 2 * _RIM), (extent - 2 * _LEAST_RIM) / (points - 1))
