"""Any rectangle of the board at any scale: squares, markings, goals and players."""

from collections.abc import Callable, Collection, Iterable
from itertools import product

from xrsoccer_paper.bb import board
from xrsoccer_paper.bb.board import BAR_HEIGHT, COLUMNS, LETTERS, ROWS, Square
from xrsoccer_paper.bb.players import Player
from xrsoccer_paper.bb.sheets import look
from xrsoccer_paper.bb.sheets.look import font
from xrsoccer_paper.drawing import shapes as drawn
from xrsoccer_paper.drawing.outlines import boxes, crosses
from xrsoccer_paper.drawing.shapes import WHITE, XY, Box, Dots, Path, Paths, Pen, Shape

ROWS_WITH_GOALS = range(ROWS[0] - BAR_HEIGHT, ROWS[-1] + BAR_HEIGHT + 1)

_GREEN_SQUARES = board.CIRCLE.union(*board.PENALTY_AREA.values())


class SquareGrid:
    """The squares of some columns and rows, placed on a page with north at the top."""

    def __init__(self, left: float, top: float, size: float, columns: range, rows: range) -> None:
        self.size = size
        self.columns = columns
        self.rows = rows
        self.box = Box(left, top, len(columns) * size, len(rows) * size)
        self.squares = [Square(column, row) for column, row in product(columns, rows)]
        self._thin = min(0.25, size / 50)
        self._thick = min(1.2, size / 17)

    def cell(self, square: Square) -> Box:
        left = self.box.left + (square.column - self.columns[0]) * self.size
        top = self.box.top + (self.rows[-1] - square.row) * self.size
        return Box(left, top, self.size, self.size)

    def centre(self, square: Square) -> XY:
        return self.cell(square).centre

    def outline(self, is_inside: Callable[[Square], bool]) -> list[Path]:
        """Return the edges in this rectangle that part the inside from the outside."""
        edges: list[tuple[XY, XY]] = []
        for square in self.squares:
            cell = self.cell(square)
            # Rounded, so that two neighbours give the very same edge.
            left = round(cell.left, 4)
            top = round(cell.top, 4)
            right = round(cell.right, 4)
            bottom = round(cell.bottom, 4)
            sides = {
                (-1, 0): ((left, top), (left, bottom)),
                (1, 0): ((right, top), (right, bottom)),
                (0, 1): ((left, top), (right, top)),
                (0, -1): ((left, bottom), (right, bottom)),
            }
            for direction, edge in sides.items():
                if is_inside(square) != is_inside(square.moved(direction)):
                    edges.append(edge)
        return list(dict.fromkeys(edges))  # Each edge once, in order.

    def field(self) -> list[Shape]:
        return [*self.tints(), *self.markings()]

    def tints(self, only: Collection[Square] | None = None) -> list[Shape]:
        """Draw the squares of the board in their colours, or only some of them."""
        squares = [square for square in self.squares if square.is_on_board]
        if only is not None:
            squares = [square for square in squares if square in only]
        green = [square for square in squares if square in _GREEN_SQUARES]
        grey = [square for square in squares if _is_end_zone(square) and square not in green]
        return [
            boxes(map(self.cell, grey), fill=look.END_ZONE),
            boxes(map(self.cell, green), fill=look.PALE_GREEN),
            boxes(map(self.cell, squares), Pen(look.GRID, self._thin)),
        ]

    def markings(self) -> list[Shape]:
        """Draw the lines of the zones, the halves, the areas and the circle, and the spots."""

        def outline_on_board(is_inside: Callable[[Square], bool]) -> list[Path]:
            return self.outline(lambda square: square.is_on_board and is_inside(square))

        centre_columns = outline_on_board(lambda square: square.column in board.CENTRE_COLUMNS)
        end_zones = outline_on_board(_is_end_zone)
        home_half = outline_on_board(lambda square: board.half_of(square) == "home")
        whole_board = self.outline(lambda square: square.is_on_board)
        green = self.outline(lambda square: square in _GREEN_SQUARES)
        spots = [self.centre(spot) for spot in board.PENALTY_SPOT.values() if spot in self.squares]
        return [
            Paths(centre_columns + end_zones, Pen(look.MUTED, self._thick * 0.5)),
            Paths(home_half + whole_board, Pen(look.INK, self._thick)),
            Paths(green, Pen(look.GREEN, self._thick * 1.2)),
            Dots(spots, self.size * 0.24, look.GREEN),
        ]

    def goals(self, *, named: bool = True) -> list[Shape]:
        mouth = [square for square in self.squares if square.is_mouth]
        frame = [square for square in self.squares if square.is_frame]
        size = min(self.size * 0.85, 6 + self.size / 4)
        shapes: list[Shape] = [
            boxes(map(self.cell, mouth), Pen(look.GRID, self._thin), WHITE),
            boxes(map(self.cell, frame), Pen(WHITE, self._thin), look.FRAME),
        ]
        names_fit = font(size).width("h+2") < self.size - 0.8
        if named and names_fit:
            for squares, colour in ((mouth, look.MUTED), (frame, WHITE)):
                names = {self.cell(square): str(square) for square in squares}
                shapes.append(look.box_labels(names, font(size, colour)))
        return shapes

    def names(self, squares: Iterable[Square]) -> Shape:
        """Write each square's name in its corner, clear of a miniature's base."""
        cells = {str(square): self.cell(square) for square in squares}
        corners = [(cell.left + 1.4, cell.top + 3.2, name) for name, cell in cells.items()]
        return drawn.Labels(corners, font(6.5, look.MUTED))

    def coordinates(self, letters_y: float, *, with_rows: bool = True) -> Shape:
        """Write the columns' letters along `letters_y`, and the rows' names at both sides."""
        labels = []
        for column in self.columns:
            if column in COLUMNS:
                x, _ = self.centre(Square(column, ROWS[0]))
                labels.append(((x, letters_y), LETTERS[column]))
        if with_rows:
            for x, row in product((self.box.left - 3, self.box.right + 3), self.rows):
                square = Square(COLUMNS[0], row)
                _, y = self.centre(square)
                labels.append(((x, y), square.row_name))
        return drawn.centred_labels(labels, font(min(8, self.size), look.MUTED))

    def players(self, players: Iterable[Player]) -> list[Shape]:
        shapes: list[Shape] = []
        for player in players:
            if player.square in self.squares:
                shapes += self._player(player)
        return shapes

    def _player(self, player: Player) -> list[Shape]:
        """Draw Home solid and Away hollow, with a cross if he is down, or else K for a keeper."""
        colour = look.TEAMS[player.side]
        centre = self.centre(player.square)
        is_solid = player.side == "home"
        fill = colour if is_solid else WHITE
        ink = WHITE if is_solid else colour
        disc = Dots([centre], self.size * 0.66, fill, Pen(colour, self.size / 18))
        if player.down:
            return [disc, crosses([centre], self.size * 0.28, Pen(ink, self.size / 18))]
        if player.keeper:
            return [disc, drawn.centred_labels([(centre, "K")], font(self.size * 1.1, ink, "bold"))]
        return [disc]


def columns_and_rows_around(squares: Collection[Square]) -> tuple[range, range]:
    """Return the columns and rows of the smallest rectangle that holds the squares."""
    columns = [square.column for square in squares]
    rows = [square.row for square in squares]
    return range(min(columns), max(columns) + 1), range(min(rows), max(rows) + 1)


def _is_end_zone(square: Square) -> bool:
    return square.row in board.END_ZONE_ROWS
