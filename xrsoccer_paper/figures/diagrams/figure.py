"""One figure: a scene in its frame, with coordinates, a caption and a locator.

The locator is a thumbnail of the pitch, which shows where a cropped figure lies.
"""

import math
from itertools import accumulate

from xrsoccer_paper.base.faults import WrongCall
from xrsoccer_paper.base.messages import English, Message, listed, some_of
from xrsoccer_paper.drawing.outlines import boxes
from xrsoccer_paper.drawing.shapes import Box, Paths, Shape
from xrsoccer_paper.drawing.text import TextLines, centred, height_of, set_lines
from xrsoccer_paper.figures.diagrams.caption import Caption, caption_words, player_name
from xrsoccer_paper.figures.diagrams.framing import Framing
from xrsoccer_paper.figures.diagrams.layers import Layers
from xrsoccer_paper.figures.diagrams.scene import Scene
from xrsoccer_paper.figures.diagrams.typesetting import set_caption
from xrsoccer_paper.figures.templates import Template
from xrsoccer_paper.figures.view import SMALLEST_SPACING, View
from xrsoccer_paper.game.pitch import COLUMNS, NAMES
from xrsoccer_paper.game.rules import SIDES
from xrsoccer_paper.game.window import Window

READABLE_SPACING = 7.5
_USUAL_CROPPED_SPACING = 11.0
_WIDEST_CROPPED_SPACING = 16.0
_TALLEST = 1.3  # A narrow crop is not enlarged beyond this height, as a part of its width.
_USUAL_WIDTH = 90.0
_WIDTH_FOR_FULL_SIZE_TYPE = 70.0
_HEIGHT_FOR_FULL_SIZE_TYPE = 100.0
_RIM = 0.42  # The room round the outer points, as a part of the spacing.
_LEAST_RIM = 2.2
_LOCATOR_WIDTH = 8.0
_LOCATOR_HEIGHT = 12.0
_ABOVE_CAPTION = 1.5
_MOST_NAMED_IN_A_WARNING = 5


class Figure:
    def __init__(
        self, scene: Scene, style: Template, framing: Framing, caption: Caption | None = None
    ) -> None:
        self.scene = scene.within(framing.crop) if framing.crop else scene
        self.style = style
        self.framing = framing
        self.caption = caption or Caption()
        self.window = framing.window(scene)
        # These two tell of the last drawing.
        self.warnings: list[Message] = []
        self.layers: Layers | None = None

        self._words = caption_words(scene, self.caption, style)
        self._is_cropped = framing.is_cropped(scene)
        self._has_locator = self._is_cropped and style.shows("locator")
        self._font = style.font("coordinates", "muted")
        self._numbers_width = 0.0  # Of the rows' numbers, at the left.
        self._letters_height = 0.0  # Of the columns' letters, below.
        self._gate_name_height = 0.0  # Both above and below.
        if style.shows("coordinates"):
            self._numbers_width = self._font.width("19") + 1
            self._letters_height = self._font.leading
            if scene.is_whole and not framing.crop:
                self._gate_name_height = self._font.leading

    def natural_width(self, spacing: float) -> float:
        return self._numbers_width + _extent(len(self.window.columns), spacing)

    def useful_width(self, width: float, height: float) -> float:
        """Returns how much of a wide room to use, so that the caption stays under its pitch."""
        spacing = self.spacing_at(width, height)
        if self._is_cropped:
            spacing = min(spacing, _USUAL_CROPPED_SPACING)
        useful = min(width, max(_USUAL_WIDTH, self.natural_width(spacing)))
        # A narrower caption has more lines, which must not cost the pitch its readable size.
        return useful if self.readable_height(useful) <= height else width

    def readable_height(self, width: float) -> float:
        """Returns the height at a readable spacing, or infinity if `width` is too narrow for it."""
        if width < self.natural_width(READABLE_SPACING):
            return math.inf
        return self.height_at(width, READABLE_SPACING)

    def height_at(self, width: float, spacing: float) -> float:
        """Returns the height with the whole caption."""
        pitch_height = _extent(len(self.window.rows), spacing)
        return pitch_height + self._height_without_pitch(self._set_caption(width))

    def spacing_at(self, width: float, height: float) -> float:
        """The inverse of `height_at`."""
        pitch_height = height - self._height_without_pitch(self._set_caption(width))
        return _spacing_for(len(self.window.rows), pitch_height)

    def spacing_in(self, width: float, height: float) -> float:
        """Returns the widest spacing that suits the room."""
        columns = len(self.window.columns)
        rows = len(self.window.rows)
        caption, _ = self._caption_within(width, height)
        spacing = min(
            _spacing_for(columns, width - self._numbers_width),
            _spacing_for(rows, height - self._height_without_pitch(caption)),
        )
        if spacing < SMALLEST_SPACING:
            advice = English("Use a larger {@paper}, or fewer or wider figures to a page.")
            raise WrongCall("The figure does not fit in so little room.", advice)
        if not self._is_cropped:
            return spacing
        not_too_tall = max(READABLE_SPACING, _spacing_for(rows, _TALLEST * width))
        return min(spacing, not_too_tall, _WIDEST_CROPPED_SPACING)

    def draw(
        self, width: float, height: float = math.inf, spacing: float | None = None
    ) -> tuple[list[Shape], float]:
        """Returns the shapes, from the top left corner of the room, and the height they use."""
        spacing = spacing or self.spacing_in(width, height)
        rim = _rim(spacing)
        left = self._numbers_width + (width - self.natural_width(spacing)) / 2 + rim
        view = View(left, self._gate_name_height + rim, spacing, self.window, self.framing.flip)
        frame = view.box.inset(-rim)
        self.layers = Layers(self.scene, view, self.style)
        shapes = self.layers.shapes(None if self.scene.is_about_carry else frame)
        if self._letters_height:
            shapes += self._coordinates(view, frame)
        if self._gate_name_height:
            shapes += self._gate_names(frame)

        caption, is_cut = self._caption_within(width, height)
        top = frame.bottom + self._letters_height + self._gate_name_height + _ABOVE_CAPTION
        shapes += set_lines(caption, 0, top)
        if self._has_locator:
            shapes += self._locator(left=width - _LOCATOR_WIDTH - 0.2, top=top + 1)

        self.warnings = [self._warning("figure.caption_cut")] if is_cut else []
        self.warnings += self._omissions(self.layers)
        return shapes, frame.height + self._height_without_pitch(caption)

    def _height_without_pitch(self, caption: TextLines) -> float:
        foot = height_of(caption)
        if self._has_locator:
            foot = max(foot, _LOCATOR_HEIGHT + 1.4)
        return 2 * self._gate_name_height + self._letters_height + _ABOVE_CAPTION + foot

    def _coordinates(self, view: View, frame: Box) -> list[Shape]:
        return [
            view.row_numbers(frame.left - self._numbers_width / 2 - 0.3, self._font),
            view.column_letters(frame.bottom + self._letters_height / 2 - 0.2, self._font),
        ]

    def _gate_names(self, frame: Box) -> list[Shape]:
        font = self.style.font("coordinates", "gate", "bold")
        above = frame.top - self._letters_height / 2
        below = frame.bottom + self._letters_height * 1.5
        top_and_bottom = SIDES if self.framing.flip else SIDES[::-1]
        shapes: list[Shape] = []
        for side, middle in zip(top_and_bottom, (above, below), strict=True):
            name = player_name(self.scene.record, side, self.style)
            text = self.style.word("gate_of", name=name)
            shapes.append(centred(frame, font.baseline(middle), text, font))
        return shapes

    def _locator(self, left: float, top: float) -> list[Shape]:
        view = View(left, top, _LOCATOR_WIDTH / (COLUMNS - 1), Window(), self.framing.flip)
        xs = [view.x[column] for column in self.window.columns]
        ys = [view.y[row] for row in self.window.rows]
        shown = Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
        return [
            boxes([shown], fill=self.style.colour("past")),
            boxes([view.box], self.style.pen("dot", 0.15)),
            Paths([view.gates[:3], view.gates[3:]], self.style.pen("gate", 0.55)),
        ]

    def _set_caption(self, width: float, largest_scale: float = 1) -> TextLines:
        if self._has_locator:
            width -= _LOCATOR_WIDTH + 2.5
        scale = min(largest_scale, width / _WIDTH_FOR_FULL_SIZE_TYPE)
        return set_caption(self._words, self.style, width, scale)

    def _caption_within(self, width: float, height: float) -> tuple[TextLines, bool]:
        """Returns the caption, and whether it was cut short to leave the pitch enough height."""
        caption = self._set_caption(width, min(1, height / _HEIGHT_FOR_FULL_SIZE_TYPE))
        if height == math.inf or len(caption) < 3:
            return caption, False
        smallest_pitch = max(_extent(len(self.window.rows), SMALLEST_SPACING + 0.1), 0.4 * height)
        room = height - self._height_without_pitch([])
        if self._has_locator:
            room += _LOCATOR_HEIGHT  # The caption stands beside it.
        room -= smallest_pitch
        if height_of(caption) <= room:
            return caption, False
        bottoms = accumulate(height_of([line]) for line in caption)
        fitting = sum(bottom < room for bottom in bottoms)
        kept = caption[: max(1, fitting - 1)]
        _, font = caption[0][-1]
        return [*kept, [("…", font)]], True

    def _omissions(self, layers: Layers) -> list[Message]:
        """Warns of moves and a ball outside the crop, and of numbers that found no room."""
        moves = self.scene.moves if layers.spots else ()
        cut = []
        unnumbered = []
        for move, spot in zip(moves, layers.spots, strict=True):
            if not all(point in layers.view.at for line in move.parts for point in line):
                cut.append(move.number)
            elif not spot:
                unnumbered.append(move.number)

        warnings = []
        if cut:
            warnings.append(self._warning("figure.moves_cut", count=len(cut), numbers=some_of(cut)))
        if self.scene.ball not in layers.view.at:
            warnings.append(self._warning("figure.ball_cut", at=NAMES[self.scene.ball]))
        if unnumbered:
            count = len(unnumbered)
            is_few = count <= _MOST_NAMED_IN_A_WARNING
            key = "figure.unnumbered" if is_few else "figure.many_unnumbered"
            warnings.append(self._warning(key, numbers=listed(unnumbered), count=count))
        return warnings

    def _warning(self, key: str, **values: object) -> Message:
        number = self.caption.figure_number
        name = Message("diagram.figure" if number else "figure.the_figure", number=number)
        return Message(key, figure=name, **values)


def _rim(spacing: float) -> float:
    return max(_LEAST_RIM, _RIM * spacing)


def _extent(points: int, spacing: float) -> float:
    """Returns the length of a row of points, with its rim."""
    return (points - 1) * spacing + 2 * _rim(spacing)


def _spacing_for(points: int, extent: float) -> float:
    """The inverse of `_extent`."""
    return min(extent / (points - 1 + 2 * _RIM), (extent - 2 * _LEAST_RIM) / (points - 1))
