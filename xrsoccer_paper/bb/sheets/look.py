"""The colours, type and page head that all of BB Soccer's pieces share."""

from collections.abc import Mapping

from xrsoccer_paper.drawing import furniture
from xrsoccer_paper.drawing.fonts import Typeface
from xrsoccer_paper.drawing.shapes import Box, Font, Pen, Shape, Weight, centred_labels
from xrsoccer_paper.drawing.text import fitted

INK = "#1C1C1C"
MUTED = "#5F5F5F"
GRID = "#A8B3A8"
GREEN = "#1E6B3A"
PALE_GREEN = "#E3F1E3"
END_ZONE = "#E6E6E6"
FRAME = "#3C4A40"
NET = "#D0D0D0"
BALL = "#C8102E"
PALE_RED = "#FBE3E3"
TEAMS = {"home": "#12357F", "away": "#B04A00"}

CUT = Pen(INK, 0.3)
FOLD = Pen(INK, 0.3, (2.0, 1.6))
HEAD_HEIGHT = 12.0


def font(size: float, colour: str = INK, weight: Weight = "regular") -> Font:
    return Typeface().font(size, colour, weight)


def headed(box: Box, subtitle: str) -> tuple[list[Shape], Box]:
    """Return the head of a page, and the room below it."""
    name = [("BB ", font(16, GREEN, "bold")), ("Soccer", font(16, INK, "bold"))]
    shapes, room = furniture.masthead(box._replace(height=HEAD_HEIGHT - 4), name, Pen(GREEN, 0.45))
    shapes.append(fitted(room.right, room.bottom, subtitle, font(10, MUTED), room.width, "end"))
    return shapes, box._replace(top=box.top + HEAD_HEIGHT, height=box.height - HEAD_HEIGHT)


def box_labels(texts: Mapping[Box, str], face: Font) -> Shape:
    return centred_labels([(box.centre, text) for box, text in texts.items()], face)


def scale_bar(room: Box, words: str, size: float) -> list[Shape]:
    text = f"{furniture.SCALE_BAR} mm. {words}"
    face = font(size, MUTED)
    return furniture.scale_bar(room.left + 0.2, room.bottom - 0.7, text, face, room.width)
