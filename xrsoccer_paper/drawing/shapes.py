"""A drawing as plain values, in millimetres from the top left corner.

Shapes are plural, such as all the dots of one style, and a back end writes each as one path.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from xrsoccer_paper.drawing import scripts

XY = tuple[float, float]
# A path is its starting point and then steps: (x, y) for a line, or six numbers for a cubic curve.
Path = Sequence[tuple[float, ...]]
Anchor = Literal["start", "middle", "end"]
Weight = Literal["regular", "bold", "italic", "bold-italic"]

MM_PER_POINT = 25.4 / 72
SMALLEST_TYPE = 6.0
WHITE = "#FFFFFF"
_CAP_HEIGHT = 0.714  # Of Open Sans, as a share of its size.
_FIRST_WIDE = "\u2e80"  # From Chinese on, a viewer fills a missing character with a square one.
# The room for a missing character, in thousandths of the size.
_USUAL_WIDTH = 600
_SQUARE_WIDTH = 1000


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def centre_x(self) -> float:
        return self.left + self.width / 2

    @property
    def centre_y(self) -> float:
        return self.top + self.height / 2

    @property
    def centre(self) -> XY:
        return self.left + self.width / 2, self.top + self.height / 2

    def inset(self, x: float, y: float | None = None) -> "Box":
        if y is None:
            y = x
        return Box(self.left + x, self.top + y, self.width - 2 * x, self.height - 2 * y)

    @classmethod
    def around(cls, centre: XY, width: float, height: float) -> "Box":
        x, y = centre
        return cls(x - width / 2, y - height / 2, width, height)


class Pen(NamedTuple):
    colour: str
    width: float
    dash: tuple[float, ...] = ()


class Face(NamedTuple):
    """One font file."""

    name: str
    family: str
    weight: Weight
    widths: Mapping[int, float]  # By code point, in thousandths of the size.
    shaped: Callable[[str], tuple[str, float]]  # A word's glyphs for a PDF, and their width.
    prints_thin: bool

    def unshaped_width(self, text: str) -> float:
        """Returns the width of one letter after another, in thousandths of the size."""
        widths = [
            self.widths.get(ord(letter), _USUAL_WIDTH if letter < _FIRST_WIDE else _SQUARE_WIDTH)
            for letter in text
        ]
        return sum(widths)


class Font(NamedTuple):
    faces: tuple[Face, ...]  # A character comes from the first face that has it.
    weight: Weight
    size: float  # In points.
    colour: str
    language: str  # Of what is set in it, as a code such as `pl`. A PDF states it.

    @property
    def cap_height(self) -> float:
        return self.size * MM_PER_POINT * _CAP_HEIGHT

    @property
    def leading(self) -> float:
        """The distance from one baseline to the next."""
        return self.size * MM_PER_POINT * 1.4

    def baseline(self, middle: float) -> float:
        """Returns the baseline that centres capitals and digits on `middle`."""
        return middle + self.cap_height / 2

    def sized(self, size: float) -> "Font":
        return self._replace(size=max(SMALLEST_TYPE, round(size, 2)))

    def pieces(self, text: str) -> list[tuple[Face, str, float]]:
        """Returns what a PDF shows from left to right: faces, their glyphs and their widths."""
        is_complex = scripts.is_complex(text)
        stretches = scripts.in_order(text) if is_complex else [text]
        pieces = []
        for stretch in stretches:
            for face, letters in self._by_face(stretch):
                if is_complex and scripts.needs_shaping(letters) and not self.lacks(letters):
                    glyphs, width = face.shaped(scripts.as_read(letters))
                    pieces.append((face, glyphs, width))
                elif glyphs := scripts.visible(letters):
                    pieces.append((face, glyphs, face.unshaped_width(glyphs)))
        return pieces

    def width(self, text: str) -> float:
        total = sum([units for _, _, units in self.pieces(text)])
        return total / 1000 * self.size * MM_PER_POINT

    def lacks(self, text: str) -> list[str]:
        """Returns the characters of the text that no face has."""
        return [c for c in scripts.visible(text) if ord(c) not in self._face_of(c).widths]

    def _by_face(self, text: str) -> list[tuple[Face, str]]:
        if len(self.faces) == 1:  # This halves the time of a pad with names.
            return [(self.faces[0], text)]
        return [(face, "".join(run)) for face, run in groupby(text, self._face_of)]

    def _face_of(self, character: str) -> Face:
        if character in scripts.INVISIBLE:
            return self.faces[0]  # A joiner must stay with its word.
        for face in self.faces:
            if ord(character) in face.widths:
                return face
        return self.faces[-1]


Run = tuple[str, Font]  # A stretch of text in one font.


class Dots(NamedTuple):
    centres: Sequence[XY]
    diameter: float
    fill: str | None = None
    pen: Pen | None = None


class Paths(NamedTuple):
    paths: Sequence[Path]
    pen: Pen | None = None
    fill: str | None = None
    closed: bool = False


class Labels(NamedTuple):
    """Texts in one font, each at its x and baseline."""

    items: Sequence[tuple[float, float, str]]
    font: Font
    anchor: Anchor = "start"


class TextLine(NamedTuple):
    """One line in several fonts."""

    x: float
    baseline: float
    runs: Sequence[Run]


class Group(NamedTuple):
    """Shapes that are moved together by x and y."""

    x: float
    y: float
    shapes: Sequence["Shape"]


Shape = Dots | Paths | Labels | TextLine | Group


class Page(NamedTuple):
    width: float
    height: float
    shapes: Sequence[Shape]


def label(x: float, baseline: float, text: str, font: Font, anchor: Anchor = "start") -> Labels:
    return Labels([(x, baseline, text)], font, anchor)


def centred_labels(items: Iterable[tuple[XY, str]], font: Font) -> Labels:
    return Labels([(x, font.baseline(y), text) for (x, y), text in items], font, "middle")


def ungrouped(shapes: Iterable[Shape]) -> Iterator[Shape]:
    for shape in shapes:
        if isinstance(shape, Group):
            yield from ungrouped(shape.shapes)
        else:
            yield shape


def all_runs(shapes: Iterable[Shape]) -> Iterator[Run]:
    for shape in ungrouped(shapes):
        if isinstance(shape, TextLine):
            yield from shape.runs
        elif isinstance(shape, Labels):
            yield from ((text, shape.font) for _, _, text in shape.items)
