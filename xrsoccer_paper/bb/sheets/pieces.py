"""The pieces to cut out: goals, overlays and the scatter template."""

from collections.abc import Collection

from xrsoccer_paper.bb import board
from xrsoccer_paper.bb.board import BAR_HEIGHT, CENTRE_FILES, Side, Square
from xrsoccer_paper.bb.ranges import RANGES, range_between
from xrsoccer_paper.bb.sheets import look
from xrsoccer_paper.bb.sheets.grid import Grid
from xrsoccer_paper.bb.sheets.look import font, headed
from xrsoccer_paper.bb.throws import WAYS
from xrsoccer_paper.drawing.furniture import scale_bar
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
_RANGE_SHADES = {"quick": "#5FAF78", "short": "#A5D3B0", "long": "#D3EAD7", "bomb": "#F4FAF4"}


def landscape(paper: Paper) -> Paper:
    return Paper(max(paper), min(paper))


def largest_square(paper: Paper) -> float:
    """The goal, with its base, is the largest piece that must fit on one page."""
    room = landscape(paper).printable
    tallest = (room.height - look.HEAD_HEIGHT - _BASE_DEPTH[0] - 1) / BAR_HEIGHT
    return int(min((room.width - 2) / len(CENTRE_FILES), tallest))


def goal(paper: Paper, size: float, side: Side) -> Page:
    """Seen from the board: the face, and below it a base with a strut at each end."""
    shapes, room = headed(
        landscape(paper).printable, f"{side.title()}’s goal, for {size:g} mm squares"
    )
    squares = [
        board.goal_square(side, f, h) for f in CENTRE_FILES for h in range(1, BAR_HEIGHT + 1)
    ]
    face = Box(
        room.centre[0] - len(CENTRE_FILES) * size / 2,
        room.top,
        len(CENTRE_FILES) * size,
        BAR_HEIGHT * size,
    )
    # Facing Home's goal, one looks south, so its files run from right to left.
    files = CENTRE_FILES if side == "away" else CENTRE_FILES[::-1]
    cells = {
        s: Box(face.left + files.index(s.file) * size, face.bottom - s.height * size, size, size)
        for s in squares
    }
    for is_frame, fill, pen, ink in (
        (False, WHITE, look.GRID, look.MUTED),
        (True, look.FRAME, WHITE, WHITE),
    ):
        part = {square: cell for square, cell in cells.items() if square.is_frame == is_frame}
        shapes.append(boxes(part.values(), Pen(pen, 0.3), fill))
        shapes.append(
            centred_labels([(c.centre, str(s)) for s, c in part.items()], font(size / 2.2, ink))
        )

    depth = min(_BASE_DEPTH[1], room.bottom - face.bottom - 0.5, 1.5 * size)
    base = Box(face.left + depth, face.bottom, face.width - 2 * depth, depth)
    for_struts = [(base.left, face.left), (base.right, face.right)]
    cuts = [[(x, base.top), (edge, base.top), (x, base.bottom)] for x, edge in for_struts]
    cuts += [[(base.left, base.bottom), (base.right, base.bottom)]]
    cuts += [
        [(face.left, face.bottom), face[:2], (face.right, face.top), (face.right, face.bottom)]
    ]
    folds = [
        [(base.left, base.bottom), base[:2], (base.right, base.top), (base.right, base.bottom)]
    ]
    struts = [((x + (edge - x) * 0.36, base.top + depth * 0.2), "strut") for x, edge in for_struts]
    words = paragraph(_FOLDING, font(min(9, depth / 4, base.width / 14)), base.width - 8)
    shapes += [
        Paths(cuts, look.CUT),
        Paths(folds, look.FOLD),
        centred_labels(struts, font(8, look.MUTED)),
    ]
    shapes += set_lines(words, base.left + 4, base.centre[1] - height_of(words) / 2)
    return Page(*landscape(paper), shapes)


def overlay(paper: Paper, size: float, name: str, squares: Collection[Square]) -> Page:
    first, last = min(squares), max(squares)
    ranks = range(min(s.rank for s in squares), max(s.rank for s in squares) + 1)
    shapes, room = headed(landscape(paper).printable, name)
    files = range(first.file, last.file + 1)
    grid = Grid(room.centre[0] - len(files) * size / 2, room.top + 1, size, files, ranks)
    words = (
        f"50 mm. Cut round the green line, and lay each square on its place, from {first} to"
        f" {last}."
    )
    shapes += [*grid.tints(only=squares), *grid.markings(), grid.names(sorted(squares))]
    shapes += scale_bar(room.left + 0.2, room.bottom - 0.7, words, font(8, look.MUTED), room.width)
    return Page(*landscape(paper), shapes)


def scatter_template(left: float, top: float, size: float) -> list[Shape]:
    middle = (left + 1.5 * size, top + 1.5 * size)
    centres = {
        face: (middle[0] + east * size, middle[1] - north * size)
        for face, (east, north) in WAYS.items()
    }
    spokes = [
        (between(middle, centre, 0.22), between(middle, centre, 0.68))
        for centre in centres.values()
    ]
    return [
        boxes(
            [Box.around(c, size, size) for c in centres.values()],
            Pen(look.GRID, 0.2),
            look.PALE_GREEN,
        ),
        boxes([Box.around(middle, 3 * size, 3 * size)], look.CUT),
        Dots([middle], size * 0.22, look.BALL),
        *arrows(spokes, Pen(look.GREEN, size / 35), size / 7),
        centred_labels(
            [(c, str(face)) for face, c in centres.items()], font(size * 1.15, weight="bold")
        ),
    ]


def aids(paper: Paper, size: float) -> Page:
    """The scatter template at true scale, and the ranges as a chart."""
    shapes, room = headed(paper.printable, "Scatter template and ranges")
    heading, text = font(10, look.GREEN, "bold"), font(min(9, room.width / 18))
    template = Box(room.left + 0.5, room.top + 2, 3 * size, 3 * size)
    words = (
        "Cut it out, and lay its middle on the ball with the 2 pointing to rank 26, whoever kicks."
    )
    beside = room.right - template.right - 6
    shapes += scatter_template(*template[:2], size)
    shapes += set_lines(
        paragraph("Scatter", heading, beside) + paragraph(words, text, beside),
        template.right + 6,
        template.top,
    )

    top = template.bottom + 10
    step = min((room.bottom - top - 6) / 14, room.width * 0.66 / 14)
    chart = Grid(room.left + 6, top, step, range(14), range(14))
    kicker, small = Square(0, 0), font(min(8, step), look.MUTED)
    for name, shade in _RANGE_SHADES.items():
        band = [
            s for s in chart.squares if s != kicker and range_between(kicker, s) == RANGES[name]
        ]
        shapes.append(boxes(map(chart.cell, band), Pen(look.GRID, 0.15), shade))
        shapes.append(
            centred_labels([(chart.centre(s), name[0].upper()) for s in band], font(step * 0.9))
        )
    axes = [((chart.centre(Square(n, 0))[0], chart.box.bottom + 2.6), str(n)) for n in chart.files]
    axes += [((chart.box.left - 3, chart.centre(Square(0, n))[1]), str(n)) for n in chart.ranks]
    shapes += [centred_labels(axes, small), Dots([chart.centre(kicker)], step * 0.5, look.BALL)]
    left = chart.box.right + 5
    key = "\n".join(f"{name[0].upper()}: {name}" for name in RANGES)
    words = (
        "Count the files and the ranks from the kicker. A shot is measured to height 1 of the file"
        f" aimed at.\n{key}"
    )
    shapes += set_lines(
        paragraph("Range", heading, room.right - left) + paragraph(words, text, room.right - left),
        left,
        top,
    )
    return Page(*paper, shapes)
