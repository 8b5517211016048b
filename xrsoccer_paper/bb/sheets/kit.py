"""The pages of `bb sheet`: the board, for notes or at true scale, the pieces and the rules."""

import math
from itertools import product
from string import ascii_uppercase

from xrsoccer_paper.base.faults import WrongCall
from xrsoccer_paper.base.messages import English
from xrsoccer_paper.bb import rules
from xrsoccer_paper.bb.board import CIRCLE, FILES, PENALTY_AREA, RANKS, SIDES, Square
from xrsoccer_paper.bb.sheets import look, pieces
from xrsoccer_paper.bb.sheets.grid import WITH_GOALS, Grid
from xrsoccer_paper.bb.sheets.look import font, headed
from xrsoccer_paper.drawing import shapes as drawn
from xrsoccer_paper.drawing import text
from xrsoccer_paper.drawing.furniture import blank
from xrsoccer_paper.drawing.outlines import boxes
from xrsoccer_paper.drawing.paper import PAPERS, Paper, cells
from xrsoccer_paper.drawing.shapes import SMALLEST_TYPE, WHITE, Box, Page, Paths, Pen, Shape

_USUAL_SQUARE = 29
_SMALLEST_SQUARE = 15
_FLAP = 8.0
_FOOT = 7.0
_ASSEMBLY = (
    "Cut each page along the top and left edges of its squares, and lay it on the grey flaps of the"
    " pages above it and to its left, so that the lines meet. Glue row by row, starting with A1."
)


def upright(paper: Paper) -> Paper:
    paper = Paper(min(paper), max(paper))
    if paper.width < PAPERS["a5"].width or paper.height < PAPERS["a5"].height:
        raise WrongCall("The pieces do not fit on so small a paper.", "Use A5 or larger.")
    return paper


def kit(paper: Paper, square: float | None, *, overlays: bool) -> list[Page]:
    landscape = paper.turned()
    largest = pieces.largest_square(landscape)
    size = square or min(_USUAL_SQUARE, largest)
    if not _SMALLEST_SQUARE <= size <= largest:
        cause = f"The pieces cannot be made for {size:g} mm squares on this paper."
        advice = "A square can be from {least}mm to {most}mm here, and more on a larger {@paper}."
        raise WrongCall(cause, English(advice, least=_SMALLEST_SQUARE, most=largest))
    if overlays:
        areas = {f"{side.title()}’s penalty area": PENALTY_AREA[side] for side in SIDES}
        areas["The centre circle"] = CIRCLE
        field = [pieces.overlay(landscape, size, *area) for area in areas.items()]
    else:
        field = _tiled(paper, size) if square else [_one_page(paper)]
    goals = [pieces.goal(landscape, size, side) for side in SIDES]
    return [*field, *goals, pieces.aids(paper, size), _reference(paper)]


def _reference(paper: Paper) -> Page:
    shapes, room = headed(paper.printable, "Reference")
    size = min(11, room.width / 17)
    table = room._replace(height=5 * size * 0.62)
    shapes += _range_table(table, size * 0.85)
    small = font(7, look.MUTED)
    shapes.append(text.fitted(room.left, room.bottom - 0.8, rules.CREDIT, small, room.width))
    top = table.bottom + 5
    columns = cells(room._replace(top=top, height=room.bottom - top - 5), 2, 1)
    sections = rules.columns()
    while True:
        blocks = [_blocks(column, size, columns[0].width) for column in sections]
        heights = [sum(text.height_of(lines) + gap for lines, gap in column) for column in blocks]
        if max(heights) <= columns[0].height or size <= SMALLEST_TYPE:
            break
        size -= 0.25
    for column, box in zip(blocks, columns, strict=True):
        top = box.top
        for lines, gap in column:
            shapes += text.set_lines(lines, box.left, top)
            top += text.height_of(lines) + gap
    return Page(*paper, shapes)


def _range_table(box: Box, size: float) -> list[Shape]:
    rows = rules.range_rows()
    shapes: list[Shape] = [boxes(cells(box, 1, len(rows), 0)[::2], fill=look.PALE_GREEN)]
    texts = [words for row in rows for words in row]
    for index, (cell, words) in enumerate(zip(cells(box, 5, len(rows), 0), texts, strict=True)):
        face = font(size, weight="bold" if index < 5 or index % 5 == 0 else "regular")
        shapes.append(text.centred(cell, face.baseline(cell.centre[1]), words, face))
    return shapes


def _blocks(
    sections: rules.Column, size: float, width: float
) -> list[tuple[text.TextLines, float]]:
    """Each heading and entry, with the gap below it."""
    plain, bold, blocks = font(size), font(size, weight="bold"), []
    heading = font(size * 1.2, look.GREEN, "bold")
    for title, entries in sections.items():
        blocks.append((text.paragraph(title, heading, width), size / 20))
        for number, (lead, words) in enumerate(entries.items(), 1):
            gap = size / (2.5 if number == len(entries) else 9)
            blocks.append((text.entry((lead, bold), (words, plain), width), gap))
    return blocks


def _one_page(paper: Paper) -> Page:
    shapes, room = headed(paper.printable, "The board")
    size = min((room.height - 7.5) / len(WITH_GOALS), (room.width * 0.72 - 12) / len(FILES))
    grid = Grid(room.left + 6, room.top + 3, size, FILES, WITH_GOALS)
    shapes += [*grid.field(), *grid.goals(), grid.coordinates(grid.box.top - 2.6)]
    shapes.append(grid.coordinates(grid.box.bottom + 2.6, with_ranks=False))
    small = font(7, look.GREEN, "bold")
    for rank, name in ((WITH_GOALS[-2], "AWAY"), (WITH_GOALS[1], "HOME")):
        cell = grid.cell(Square(FILES[2], rank))
        x, y = cell.left, cell.centre[1]
        words = [((x, y), f"{name}’S"), ((x, y + small.leading), "GOAL")]
        shapes.append(drawn.centred_labels(words, small))

    notes = Box(grid.box.right + 11, room.top, room.right - grid.box.right - 11, room.height - 0.5)
    pen, heading = Pen(look.GRID, 0.2), font(8, look.GREEN, "bold")
    for row, name in enumerate(("AWAY", "HOME", "SCORE")):
        line = notes._replace(top=notes.top + 10 * row, height=6)
        shapes += blank(line, name, font(8.5, weight="bold"), "", font(8), pen)
    top, template = notes.top + 40, min(notes.width, 36) / 3
    shapes.append(drawn.label(notes.left, top - 2.5, "SCATTER, D8", heading))
    shapes += pieces.scatter_template(notes.left, top, template)
    top += 3 * template + 10
    ruled = [top + 8 * n for n in range(1, int((notes.bottom - top) / 8) + 1)]
    shapes.append(drawn.label(notes.left, top, "NOTES", heading))
    shapes.append(Paths([[(notes.left, y), (notes.right, y)] for y in ruled], pen))
    return Page(*paper, shapes)


def _tiled(paper: Paper, size: float) -> list[Page]:
    """A map for assembly, and then the tiles, on the paper turned so that they are fewest."""
    sheet = min(paper, paper.turned(), key=lambda way: math.prod(map(len, _spans(way, size))))
    columns, rows = _spans(sheet, size)
    tiles = {
        f"{ascii_uppercase[row]}{column + 1}": (columns[column], rows[row])
        for row, column in product(range(len(rows)), range(len(columns)))
    }
    pages = [_tile(sheet, size, name, span) for name, span in tiles.items()]
    return [_assembly_map(paper, size, tiles), *pages]


def _spans(paper: Paper, size: float) -> tuple[list[range], list[range]]:
    """The files of each column of tiles, and the ranks of each row from the top."""
    room = paper.printable
    across = int((room.width - 1 - _FLAP) / size)
    down = int((room.height - look.HEAD_HEIGHT - _FLAP - _FOOT) / size)
    return _evenly(FILES, across), _evenly(RANKS, down)[::-1]


def _evenly(whole: range, most: int) -> list[range]:
    count = math.ceil(len(whole) / most)
    return [whole[len(whole) * n // count : len(whole) * (n + 1) // count] for n in range(count)]


def _tile(paper: Paper, size: float, name: str, span: tuple[range, range]) -> Page:
    shapes, room = headed(paper.printable, f"Board, page {name}")
    grid = Grid(room.left + 1, room.top, size, *span)
    box, row, column = grid.box, ascii_uppercase.index(name[0]), int(name[1:])
    flaps = {}
    if grid.files[-1] != FILES[-1]:
        flaps[Box(box.right, box.top, _FLAP, box.height)] = f"{name[0]}{column + 1}"
    if grid.ranks[0] != RANKS[0]:
        below = f"{ascii_uppercase[row + 1]}{column}"
        flaps[Box(box.left, box.bottom, box.width, _FLAP)] = f"{below} goes on this flap"
    shapes += [boxes(flaps, fill=look.NET), look.box_labels(flaps, font(7, weight="bold"))]
    shapes += [*grid.field(), grid.names(grid.squares)]
    shapes += look.scale_bar(room, f"A square is {size:g} mm.", 7)
    return Page(*paper, shapes)


def _assembly_map(paper: Paper, size: float, tiles: dict[str, tuple[range, range]]) -> Page:
    shapes, room = headed(paper.printable, "How the board goes together")
    measures = f"The board is {len(FILES) * size:g} by {len(RANKS) * size:g} mm."
    lines = text.paragraph(f"{_ASSEMBLY} {measures} Print at actual size.", font(9), room.width)
    shapes += text.set_lines(lines, room.left, room.top)
    top = room.top + len(lines) * font(9).leading + 5
    scale = min((room.bottom - top - 6) / len(RANKS), (room.width - 12) / len(FILES))
    grid = Grid(room.centre[0] - scale * len(FILES) / 2, top, scale, FILES, RANKS)
    frames = {}
    for name, (files, ranks) in tiles.items():
        corner = grid.cell(Square(files[0], ranks[-1]))
        frames[Box(corner.left, corner.top, len(files) * scale, len(ranks) * scale)] = name
    bold = font(min(16, scale * 1.6), look.BALL, "bold")
    tags = [Box.around(frame.centre, bold.width("A10"), bold.leading) for frame in frames]
    shapes += [
        *grid.field(),
        grid.coordinates(grid.box.bottom + 3),
        boxes(frames, Pen(look.BALL, 0.5, (2.0, 1.5))),
        boxes(tags, Pen(look.BALL, 0.25), WHITE, radius=1),
        look.box_labels(frames, bold),
    ]
    return Page(*paper, shapes)
