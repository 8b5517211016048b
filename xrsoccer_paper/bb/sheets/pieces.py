"""The pieces to cut out: goals, overlays and the scatter template."""

from collections.abc import Collection
from itertools import product

from xrsoccer_paper.bb.board import BAR_HEIGHT, CENTRE_FILES, Side, Square, goal_square
from xrsoccer_paper.bb.kicks import RANGES, range_between
from xrsoccer_paper.bb.sheets import look
from xrsoccer_paper.bb.sheets.grid import Grid
from xrsoccer_paper.bb.sheets.look import font, headed
from xrsoccer_paper.bb.throws import WAYS
from xrsoccer_paper.drawing.outlines import arrows, between, boxes
from xrsoccer_paper.drawing.paper import Paper
from xrsoccer_paper.drawing.shapes import WHITE, Box, Dots, Page, Paths, Pen, Shape, centred_labels
from xrsoccer_paper.drawing.text import height_of, paragraph, set_lines

_BASE_DEPTH = (26.0, 48.0)  # The least and the most.
_FOLDING = (
    "Print on card. Cut along the solid lines, and fold away from you on the dashed ones: first"
    " this base, then the two struts, until they stand upright behind the goal. Tape them to its"
    " back. Stand the goal behind files e to k, with a coin on the base."
)
_SCATTERING = (
    "Cut it out, and lay its middle on the ball with the 2 pointing to rank 26, whoever kicks."
)
_MEASURING = (
    "Count the files and the ranks from the kicker. A shot is measured to height 1 of the file"
    " aimed at."
)
_RANGE_SHADES = {"quick": "#5FAF78", "short": "#A5D3B0", "long": "#D3EAD7", "bomb": "#F4FAF4"}


def largest_square(paper: Paper) -> float:
    """The goal, with its base, is the largest piece that must fit on one page."""
    room = paper.printable
    tallest = (room.height - look.HEAD_HEIGHT - _BASE_DEPTH[0] - 1) / BAR_HEIGHT
    return int(min((room.width - 2) / len(CENTRE_FILES), tallest))


def goal(paper: Paper, size: float, side: Side) -> Page:
    """Seen from the board: the face, and below it a base with a strut at each end."""
    shapes, room = headed(paper.printable, f"{side.title()}’s goal, for {size:g} mm squares")
    width = len(CENTRE_FILES) * size
    face = Box(room.centre[0] - width / 2, room.top, width, BAR_HEIGHT * size)
    # Facing Home's goal, one looks south, so its files run from right to left.
    files = CENTRE_FILES if side == "away" else CENTRE_FILES[::-1]
    mouth: dict[Box, str] = {}
    frame: dict[Box, str] = {}
    for file, height in product(CENTRE_FILES, range(1, BAR_HEIGHT + 1)):
        square = goal_square(side, file, height)
        cell = Box(face.left + files.index(file) * size, face.bottom - height * size, size, size)
        part = frame if square.is_frame else mouth
        part[cell] = str(square)
    shapes += [
        boxes(mouth, Pen(look.GRID, 0.3), WHITE),
        look.box_labels(mouth, font(size / 2.2, look.MUTED)),
        boxes(frame, Pen(WHITE, 0.3), look.FRAME),
        look.box_labels(frame, font(size / 2.2, WHITE)),
    ]

    depth = min(_BASE_DEPTH[1], room.bottom - face.bottom - 0.5, 1.5 * size)
    base = Box(face.left + depth, face.bottom, face.width - 2 * depth, depth)
    for_struts = [(base.left, face.left), (base.right, face.right)]
    cuts = [[(x, base.top), (edge, base.top), (x, base.bottom)] for x, edge in for_struts]
    cuts += [[(base.left, base.bottom), (base.right, base.bottom)], _arch(face)]
    struts = [((x + (edge - x) * 0.36, base.top + depth * 0.2), "strut") for x, edge in for_struts]
    words = paragraph(_FOLDING, font(min(9, depth / 4, base.width / 14)), base.width - 8)
    shapes += [Paths(cuts, look.CUT), Paths([_arch(base)], look.FOLD)]
    shapes.append(centred_labels(struts, font(8, look.MUTED)))
    shapes += set_lines(words, base.left + 4, base.centre[1] - height_of(words) / 2)
    return Page(*paper, shapes)


def _arch(box: Box) -> list[tuple[float, float]]:
    """Three sides, without the bottom."""
    return [(box.left, box.bottom), box[:2], (box.right, box.top), (box.right, box.bottom)]


def overlay(paper: Paper, size: float, name: str, squares: Collection[Square]) -> Page:
    first, last = min(squares), max(squares)
    ranks = range(min(s.rank for s in squares), max(s.rank for s in squares) + 1)
    shapes, room = headed(paper.printable, name)
    files = range(first.file, last.file + 1)
    grid = Grid(room.centre[0] - len(files) * size / 2, room.top + 1, size, files, ranks)
    words = f"Cut round the green line, and lay each square on its place, from {first} to {last}."
    shapes += [*grid.tints(only=squares), *grid.markings(), grid.names(sorted(squares))]
    shapes += look.scale_bar(room, words, 8)
    return Page(*paper, shapes)


def scatter_template(left: float, top: float, size: float) -> list[Shape]:
    x, y = middle = left + 1.5 * size, top + 1.5 * size
    faces = {(x + east * size, y - north * size): str(n) for n, (east, north) in WAYS.items()}
    spokes = [(between(middle, at, 0.22), between(middle, at, 0.68)) for at in faces]
    return [
        boxes([Box.around(at, size, size) for at in faces], Pen(look.GRID, 0.2), look.PALE_GREEN),
        boxes([Box.around(middle, 3 * size, 3 * size)], look.CUT),
        Dots([middle], size * 0.22, look.BALL),
        *arrows(spokes, Pen(look.GREEN, size / 35), size / 7),
        centred_labels(faces.items(), font(size * 1.15, weight="bold")),
    ]


def aids(paper: Paper, size: float) -> Page:
    """The scatter template at true scale, and the ranges as a chart."""
    shapes, room = headed(paper.printable, "Scatter template and ranges")

    def note(title: str, words: str, left: float, top: float) -> list[Shape]:
        lines = paragraph(title, font(10, look.GREEN, "bold"), room.right - left)
        lines += paragraph(words, font(min(9, room.width / 18)), room.right - left)
        return set_lines(lines, left, top)

    template = Box(room.left + 0.5, room.top + 2, 3 * size, 3 * size)
    shapes += scatter_template(template.left, template.top, size)
    shapes += note("Scatter", _SCATTERING, template.right + 6, template.top)

    top = template.bottom + 10
    step = min((room.bottom - top - 6) / 14, room.width * 0.66 / 14)
    chart = Grid(room.left + 6, top, step, range(14), range(14))
    kicker, *targets = chart.squares
    for name, shade in _RANGE_SHADES.items():
        band = [chart.cell(s) for s in targets if range_between(kicker, s) == RANGES[name]]
        shapes.append(boxes(band, Pen(look.GRID, 0.15), shade))
        shapes.append(look.box_labels(dict.fromkeys(band, name[0].upper()), font(step * 0.9)))
    axes = [((chart.centre(Square(n, 0))[0], chart.box.bottom + 2.6), str(n)) for n in chart.files]
    axes += [((chart.box.left - 3, chart.centre(Square(0, n))[1]), str(n)) for n in chart.ranks]
    shapes.append(centred_labels(axes, font(min(8, step), look.MUTED)))
    shapes.append(Dots([chart.centre(kicker)], step * 0.5, look.BALL))
    key = "\n".join(f"{name[0].upper()}: {name}" for name in RANGES)
    shapes += note("Range", f"{_MEASURING}\n{key}", chart.box.right + 5, top)
    return Page(*paper, shapes)
