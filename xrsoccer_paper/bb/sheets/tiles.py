"""The board at true scale, in tiles of a page each, with a map of how they go together."""

import math
from itertools import pairwise
from string import ascii_uppercase
from typing import NamedTuple

from xrsoccer_paper.bb.board import COLUMNS, ROWS, Square
from xrsoccer_paper.bb.sheets import look
from xrsoccer_paper.bb.sheets.grid import SquareGrid
from xrsoccer_paper.bb.sheets.look import font, headed
from xrsoccer_paper.drawing import text
from xrsoccer_paper.drawing.outlines import boxes
from xrsoccer_paper.drawing.paper import Paper
from xrsoccer_paper.drawing.shapes import WHITE, Box, Page, Pen

_FLAP_WIDTH = 8.0
_FOOT_HEIGHT = 7.0
_ASSEMBLY = (
    "Cut each page along the top and left edges of its squares, and lay it on the grey flaps of the"
    " pages above it and to its left, so that the lines meet. Glue row by row, starting with A1."
)


class _Tile(NamedTuple):
    """A tile's place among the others, from 0 at the top left, and its share of the board."""

    down: int
    across: int
    columns: range
    rows: range

    @property
    def name(self) -> str:
        return _tile_name(self.down, self.across)


def tiled_board(paper: Paper, size: float) -> list[Page]:
    """Return a map for assembly, and the tiles, on the paper turned so that they are fewest."""
    tile_paper = min(paper, paper.turned(), key=lambda choice: len(_tiles(choice, size)))
    tiles = _tiles(tile_paper, size)
    pages = [_tile_page(tile_paper, size, tile) for tile in tiles]
    return [_assembly_map(paper, size, tiles), *pages]


def _tile_name(down: int, across: int) -> str:
    return f"{ascii_uppercase[down]}{across + 1}"


def _tiles(paper: Paper, size: float) -> list[_Tile]:
    """Return the tiles in reading order."""
    room = paper.printable
    most_columns = int((room.width - 1 - _FLAP_WIDTH) / size)
    most_rows = int((room.height - look.HEAD_HEIGHT - _FLAP_WIDTH - _FOOT_HEIGHT) / size)
    return [
        _Tile(down, across, columns, rows)
        for down, rows in enumerate(reversed(_split_evenly(ROWS, most_rows)))
        for across, columns in enumerate(_split_evenly(COLUMNS, most_columns))
    ]


def _split_evenly(whole: range, longest: int) -> list[range]:
    count = math.ceil(len(whole) / longest)
    cuts = [len(whole) * number // count for number in range(count + 1)]
    return [whole[start:end] for start, end in pairwise(cuts)]


def _tile_page(paper: Paper, size: float, tile: _Tile) -> Page:
    shapes, room = headed(paper.printable, f"Board, page {tile.name}")
    grid = SquareGrid(room.left + 1, room.top, size, tile.columns, tile.rows)
    box = grid.box
    flaps = {}
    if COLUMNS[-1] not in tile.columns:
        to_the_right = _tile_name(tile.down, tile.across + 1)
        flaps[Box(box.right, box.top, _FLAP_WIDTH, box.height)] = to_the_right
    if ROWS[0] not in tile.rows:
        below = _tile_name(tile.down + 1, tile.across)
        flaps[Box(box.left, box.bottom, box.width, _FLAP_WIDTH)] = f"{below} goes on this flap"
    shapes += [boxes(flaps, fill=look.NET), look.box_labels(flaps, font(7, weight="bold"))]
    shapes += [*grid.field(), grid.names(grid.squares)]
    shapes += look.scale_bar(room, f"A square is {size:g} mm.", 7)
    return Page(*paper, shapes)


def _assembly_map(paper: Paper, size: float, tiles: list[_Tile]) -> Page:
    shapes, room = headed(paper.printable, "How the board goes together")
    measures = f"The board is {len(COLUMNS) * size:g} by {len(ROWS) * size:g} mm."
    lines = text.paragraph(f"{_ASSEMBLY} {measures} Print at actual size.", font(9), room.width)
    shapes += text.set_lines(lines, room.left, room.top)
    top = room.top + len(lines) * font(9).leading + 5
    scale = min((room.bottom - top - 6) / len(ROWS), (room.width - 12) / len(COLUMNS))
    grid = SquareGrid(room.centre[0] - scale * len(COLUMNS) / 2, top, scale, COLUMNS, ROWS)
    frames = {}
    for tile in tiles:
        corner = grid.cell(Square(tile.columns[0], tile.rows[-1]))
        frame = corner._replace(width=len(tile.columns) * scale, height=len(tile.rows) * scale)
        frames[frame] = tile.name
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
