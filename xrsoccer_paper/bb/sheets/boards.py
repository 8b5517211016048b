"""The board: on one page for notes, or at true scale over several."""

import math
from itertools import product
from string import ascii_uppercase

from xrsoccer_paper.bb.board import FILES, RANKS, Square
from xrsoccer_paper.bb.sheets import look
from xrsoccer_paper.bb.sheets.grid import WITH_GOALS, Grid
from xrsoccer_paper.bb.sheets.look import font, headed
from xrsoccer_paper.bb.sheets.pieces import scatter_template
from xrsoccer_paper.drawing.furniture import blank
from xrsoccer_paper.drawing.outlines import boxes
from xrsoccer_paper.drawing.paper import Paper
from xrsoccer_paper.drawing.shapes import WHITE, Box, Page, Paths, Pen, centred_labels, label
from xrsoccer_paper.drawing.text import paragraph, set_lines

_FLAP = 8.0
_FOOT = 7.0
_ASSEMBLY = (
    "Cut each page along the top and left edges of its squares, and lay it on the grey flaps of the"
    " pages above it and to its left, so that the lines meet. Glue row by row, starting with A1."
)


def one_page(paper: Paper) -> Page:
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
        shapes.append(centred_labels(words, small))

    notes = Box(grid.box.right + 11, room.top, room.right - grid.box.right - 11, room.height - 0.5)
    pen, heading = Pen(look.GRID, 0.2), font(8, look.GREEN, "bold")
    for row, name in enumerate(("AWAY", "HOME", "SCORE")):
        line = notes._replace(top=notes.top + 10 * row, height=6)
        shapes += blank(line, name, font(8.5, weight="bold"), "", font(8), pen)
    top, template = notes.top + 40, min(notes.width, 36) / 3
    shapes.append(label(notes.left, top - 2.5, "SCATTER, D8", heading))
    shapes += scatter_template(notes.left, top, template)
    top += 3 * template + 10
    rules = [top + 8 * n for n in range(1, int((notes.bottom - top) / 8) + 1)]
    shapes.append(label(notes.left, top, "NOTES", heading))
    shapes.append(Paths([[(notes.left, y), (notes.right, y)] for y in rules], pen))
    return Page(*paper, shapes)


def tiled(paper: Paper, size: float) -> list[Page]:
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
    lines = paragraph(f"{_ASSEMBLY} {measures} Print at actual size.", font(9), room.width)
    shapes += set_lines(lines, room.left, room.top)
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
