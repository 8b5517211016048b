"""A drawing as plain values, in millimetres from the top left corner.

Shapes are plural, such as all the dots of one style, and a back end writes each as one path.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

XY = tuple[float, float]
# A path is its starting point and then steps: (x, y) for a line, or six numbers for a cubic curve.
Path = Sequence[tuple[float, ...]]
Anchor = Literal["start", "middle", "end"]
Weight = Literal["regular", "bold", "italic"]

MM_PER_POINT = 25.4 / 72
SMALLEST_TYPE = 6.0
WHITE = "#FFFFFF"
_CAP_HEIGHT = 0.714  # Of Open Sans, as a part of its size.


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
    def centre(self) -> XY:
        return self.left + self.width / 2, self.top + self.height / 2

    def inset(self, x: float, y: float | None = None) -> "Box":
        y = x if y is None else y
        return Box(self.left + x, self.top + y, self.width - 2 * x, self.height - 2 * y)

    @classmethod
    def around(cls, centre: XY, width: float, height: float) -> "Box":
        return cls(centre[0] - width / 2, centre[1] - height / 2, width, height)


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


class Font(NamedTuple):
    faces: tuple[Face, ...]  # A character comes from the first face that has it.
    weight: Weight
    size: float  # In points.
    colour: str

    @property
    def cap_height(self) -> float:
        return self.size * MM_PER_POINT * _CAP_HEIGHT

    @property
    def leading(self) -> float:
        return self.size * MM_PER_POINT * 1.4

    def baseline(self, middle: float) -> float:
        """The baseline that centres capitals and digits on `middle`."""
        return middle + self.cap_height / 2

    def sized(self, size: float) -> "Font":
        return self._replace(size=max(SMALLEST_TYPE, round(size, 2)))

    def by_face(self, text: str) -> list[tuple[Face, str]]:
        if len(self.faces) == 1:
            return [(self.faces[0], text)]
        return [(face, "".join(run)) for face, run in groupby(text, self._face_of)]

    def width(self, text: str) -> float:
        units = sum([face.widths.get(ord(c), 600) for face, run in self.by_face(text) for c in run])
        return units / 1000 * self.size * MM_PER_POINT

    def _face_of(self, character: str) -> Face:
        return next((face for face in self.faces if ord(character) in face.widths), self.faces[-1])


Run = tuple[str, Font]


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


def all_runs(shapes: Iterable[Shape]) -> Iterator[Run]:
    for shape in shapes:
        if isinstance(shape, Group):
            yield from all_runs(shape.shapes)
        elif isinstance(shape, TextLine):
            yield from shape.runs
        elif isinstance(shape, Labels):
            yield from ((text, shape.font) for _, _, text in shape.items)
