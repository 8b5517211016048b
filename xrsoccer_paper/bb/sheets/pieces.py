"""The pieces to cut out: goals, overlays and the scatter template."""

from collections.abc import Collection
from itertools import product

from xrsoccer_paper.bb.board import BAR_HEIGHT, CENTRE_COLUMNS, Side, Square, goal_square
from xrsoccer_paper.bb.ranges import RANGES, range_between
from xrsoccer_paper.bb.sheets import look
from xrsoccer_paper.bb.sheets.grid import SquareGrid, columns_and_rows_around
from xrsoccer_paper.bb.sheets.look import font, headed
from xrsoccer_paper.bb.throws import DIRECTIONS
from xrsoccer_paper.drawing.outlines import arrows, between, boxes
from xrsoccer_paper.drawing.paper import Paper
from xrsoccer_paper.drawing.shapes import (
    WHITE,
    XY,
    Box,
    Dots,
    Page,
    Paths,
    Pen,
    Shape,
    centred_labels,
)
from xrsoccer_paper.drawing.text import height_of, paragraph, set_lines

_LEAST_BASE_DEPTH = 26.0
_MOST_BASE_DEPTH = 48.0
_CHART_SQUARES = 14  # The kicker's own, and the 13 of the longest kick.
_FOLDING = (
    "Print on card. Cut along the solid lines, and fold away from you on the dashed ones: first"
    " this base, then the two struts, until they stand upright behind the goal. Tape them to its"
    " back. Stand the goal behind columns e to k, with a coin on the base."
)
_SCATTERING = (
    "Cut it out, and lay its middle on the ball with the 2 pointing to row 26, whoever kicks."
)
_MEASURING = (
    "Count the columns and the rows from the kicker. A shot is measured to height 1 of the column"
    " aimed at."
)
_RANGE_SHADES = {"quick": "#5FAF78", "short": "#A5D3B0", "long": "#D3EAD7", "bomb": "#F4FAF4"}


def largest_square(paper: Paper) -> float:
    """Return the largest size of square at which a goal with its base fits on one page."""
    room = paper.printable
    tallest = (room.height - look.HEAD_HEIGHT - _LEAST_BASE_DEPTH - 1) / BAR_HEIGHT
    return int(min((room.width - 2) / len(CENTRE_COLUMNS), tallest))


def goal(paper: Paper, size: float, side: Side) -> Page:
    """Draw a goal as seen from the board: its face above a base with a strut at each end."""
    shapes, room = headed(paper.printable, f"{side.title()}’s goal, for {size:g} mm squares")
    width = len(CENTRE_COLUMNS) * size
    face = Box(room.centre[0] - width / 2, room.top, width, BAR_HEIGHT * size)
    depth = min(_MOST_BASE_DEPTH, room.bottom - face.bottom - 0.5, 1.5 * size)
    shapes += _goal_face(face, size, side)
    shapes += _goal_base(face, depth)
    return Page(*paper, shapes)


def _goal_face(face: Box, size: float, side: Side) -> list[Shape]:
    # Facing Home's goal, one looks south, so its columns run from right to left.
    columns = CENTRE_COLUMNS if side == "away" else CENTRE_COLUMNS[::-1]
    mouth: dict[Box, str] = {}
    frame: dict[Box, str] = {}
    for column, height in product(CENTRE_COLUMNS, range(1, BAR_HEIGHT + 1)):
        square = goal_square(side, column, height)
        cell = Box(
            face.left + columns.index(column) * size, face.bottom - height * size, size, size
        )
        if square.is_frame:
            frame[cell] = str(square)
        else:
            mouth[cell] = str(square)
    return [
        boxes(mouth, Pen(look.GRID, 0.3), WHITE),
        look.box_labels(mouth, font(size / 2.2, look.MUTED)),
        boxes(frame, Pen(WHITE, 0.3), look.FRAME),
        look.box_labels(frame, font(size / 2.2, WHITE)),
    ]


def _goal_base(face: Box, depth: float) -> list[Shape]:
    """Draw the base and its struts, and the lines to cut and to fold for the whole goal."""
    base = Box(face.left + depth, face.bottom, face.width - 2 * depth, depth)
    cuts = []
    strut_labels = []
    for fold, tip in ((base.left, face.left), (base.right, face.right)):
        cuts.append([(fold, base.top), (tip, base.top), (fold, base.bottom)])
        strut_labels.append(((fold + (tip - fold) * 0.36, base.top + depth * 0.2), "strut"))
    cuts.append([(base.left, base.bottom), (base.right, base.bottom)])
    cuts.append(_sides_and_top(face))
    words = paragraph(_FOLDING, font(min(9, depth / 4, base.width / 14)), base.width - 8)
    return [
        Paths(cuts, look.CUT),
        Paths([_sides_and_top(base)], look.FOLD),
        centred_labels(strut_labels, font(8, look.MUTED)),
        *set_lines(words, base.left + 4, base.centre[1] - height_of(words) / 2),
    ]


def _sides_and_top(box: Box) -> list[XY]:
    return [
        (box.left, box.bottom),
        (box.left, box.top),
        (box.right, box.top),
        (box.right, box.bottom),
    ]


def overlay(paper: Paper, size: float, name: str, squares: Collection[Square]) -> Page:
    """Draw some marked squares at true scale, to lay on a board that lacks the markings."""
    first = min(squares)
    last = max(squares)
    shapes, room = headed(paper.printable, name)
    columns, rows = columns_and_rows_around(squares)
    grid = SquareGrid(room.centre[0] - len(columns) * size / 2, room.top + 1, size, columns, rows)
    words = f"Cut round the green line, and lay each square on its place, from {first} to {last}."
    shapes += [*grid.tints(only=squares), *grid.markings(), grid.names(sorted(squares))]
    shapes += look.scale_bar(room, words, 8)
    return Page(*paper, shapes)


def scatter_template(left: float, top: float, size: float) -> list[Shape]:
    """Draw the eight squares round the ball, each with its face of the D8."""
    x = left + 1.5 * size
    y = top + 1.5 * size
    middle = (x, y)
    faces = {
        (x + east * size, y - north * size): str(face) for face, (east, north) in DIRECTIONS.items()
    }
    spokes = [(between(middle, at, 0.22), between(middle, at, 0.68)) for at in faces]
    return [
        boxes([Box.around(at, size, size) for at in faces], Pen(look.GRID, 0.2), look.PALE_GREEN),
        boxes([Box.around(middle, 3 * size, 3 * size)], look.CUT),
        Dots([middle], size * 0.22, look.BALL),
        *arrows(spokes, Pen(look.GREEN, size / 35), size / 7),
        centred_labels(faces.items(), font(size * 1.15, weight="bold")),
    ]


def aids(paper: Paper, size: float) -> Page:
    """Draw the scatter template at true scale, and the ranges as a chart."""
    shapes, room = headed(paper.printable, "Scatter template and ranges")

    def note(title: str, words: str, left: float, top: float) -> list[Shape]:
        lines = paragraph(title, font(10, look.GREEN, "bold"), room.right - left)
        lines += paragraph(words, font(min(9, room.width / 18)), room.right - left)
        return set_lines(lines, left, top)

    template = Box(room.left + 0.5, room.top + 2, 3 * size, 3 * size)
    shapes += scatter_template(template.left, template.top, size)
    shapes += note("Scatter", _SCATTERING, template.right + 6, template.top)

    top = template.bottom + 10
    square = min((room.bottom - top - 6) / _CHART_SQUARES, room.width * 0.66 / _CHART_SQUARES)
    chart = SquareGrid(room.left + 6, top, square, range(_CHART_SQUARES), range(_CHART_SQUARES))
    shapes += _range_chart(chart)
    key = "\n".join(f"{name[0].upper()}: {name}" for name in RANGES)
    shapes += note("Range", f"{_MEASURING}\n{key}", chart.box.right + 5, top)
    return Page(*paper, shapes)


def _range_chart(chart: SquareGrid) -> list[Shape]:
    """Draw the range from a kicker in the bottom left corner to every other square."""
    kicker, *targets = chart.squares
    shapes: list[Shape] = []
    for name, shade in _RANGE_SHADES.items():
        squares = [target for target in targets if range_between(kicker, target) == RANGES[name]]
        cells = [chart.cell(square) for square in squares]
        initials = dict.fromkeys(cells, name[0].upper())
        shapes.append(boxes(cells, Pen(look.GRID, 0.15), shade))
        shapes.append(look.box_labels(initials, font(chart.size * 0.9)))
    numbers = []
    for column in chart.columns:
        x, _ = chart.centre(Square(column, 0))
        numbers.append(((x, chart.box.bottom + 2.6), str(column)))
    for row in chart.rows:
        _, y = chart.centre(Square(0, row))
        numbers.append(((chart.box.left - 3, y), str(row)))
    shapes.append(centred_labels(numbers, font(min(8, chart.size), look.MUTED)))
    shapes.append(Dots([chart.centre(kicker)], chart.size * 0.5, look.BALL))
    return shapes
