"""Any rectangle of the board at any scale: squares, markings, goals and players."""

from collections.abc import Callable, Collection, Iterable
from itertools import product

from xrsoccer_paper.bb import board
from xrsoccer_paper.bb.board import BAR_HEIGHT, FILES, LETTERS, RANKS, Square
from xrsoccer_paper.bb.players import Player
from xrsoccer_paper.bb.sheets import look
from xrsoccer_paper.bb.sheets.look import font
from xrsoccer_paper.drawing import shapes as drawn
from xrsoccer_paper.drawing.outlines import boxes, crosses
from xrsoccer_paper.drawing.shapes import WHITE, XY, Box, Dots, Path, Paths, Pen, Shape

WITH_GOALS = range(RANKS[0] - BAR_HEIGHT, RANKS[-1] + BAR_HEIGHT + 1)

_MARKED = board.CIRCLE.union(*board.PENALTY_AREA.values())


class Grid:
    def __init__(self, left: float, top: float, size: float, files: range, ranks: range) -> None:
        self.size, self.files, self.ranks = size, files, ranks
        self.box = Box(left, top, len(files) * size, len(ranks) * size)
        self.squares = [Square(*place) for place in product(files, ranks)]
        self._thin, self._thick = min(0.25, size / 50), min(1.2, size / 17)

    def cell(self, square: Square) -> Box:
        left = self.box.left + (square.file - self.files[0]) * self.size
        top = self.box.top + (self.ranks[-1] - square.rank) * self.size
        return Box(left, top, self.size, self.size)

    def centre(self, square: Square) -> XY:
        return self.cell(square).centre

    def outline(self, is_inside: Callable[[Square], bool]) -> list[Path]:
        """The edges in this rectangle that part the inside from the outside."""
        edges: dict[tuple[XY, XY], None] = {}
        for square in self.squares:
            cell = self.cell(square)
            left, top, right, bottom = (round(n, 4) for n in (*cell[:2], cell.right, cell.bottom))
            sides = {
                (-1, 0): ((left, top), (left, bottom)),
                (1, 0): ((right, top), (right, bottom)),
                (0, 1): ((left, top), (right, top)),
                (0, -1): ((left, bottom), (right, bottom)),
            }
            for way, edge in sides.items():
                if is_inside(square) != is_inside(square.moved(way)):
                    edges[edge] = None
        return list(edges)

    def field(self) -> list[Shape]:
        return [*self.tints(), *self.markings()]

    def tints(self, only: Collection[Square] | None = None) -> list[Shape]:
        """The squares of the board, or only some of them."""
        squares = [s for s in self.squares if s.is_on_board and (only is None or s in only)]
        end_zones = [s for s in squares if s.rank in (RANKS[0], RANKS[-1]) and s not in _MARKED]
        return [
            boxes(map(self.cell, end_zones), fill=look.END_ZONE),
            boxes((self.cell(s) for s in squares if s in _MARKED), fill=look.PALE_GREEN),
            boxes(map(self.cell, squares), Pen(look.GRID, self._thin)),
        ]

    def markings(self) -> list[Shape]:
        def on_board(test: Callable[[Square], bool]) -> list[Path]:
            return self.outline(lambda square: square.is_on_board and test(square))

        zones = on_board(lambda s: s.file in board.CENTRE_FILES)
        zones += on_board(lambda s: s.rank in (RANKS[0], RANKS[-1]))
        halves = on_board(lambda s: board.half_of(s) == "home") + on_board(lambda s: True)
        spots = [self.centre(spot) for spot in board.PENALTY_SPOT.values() if spot in self.squares]
        return [
            Paths(zones, Pen(look.MUTED, self._thick * 0.5)),
            Paths(halves, Pen(look.INK, self._thick)),
            Paths(self.outline(_MARKED.__contains__), Pen(look.GREEN, self._thick * 1.2)),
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
        if named and font(size).width("h+2") < self.size - 0.8:
            for squares, colour in ((mouth, look.MUTED), (frame, WHITE)):
                names = {self.cell(square): str(square) for square in squares}
                shapes.append(look.box_labels(names, font(size, colour)))
        return shapes

    def names(self, squares: Iterable[Square]) -> Shape:
        """Each square's name in its corner, clear of a miniature's base."""
        cells = {str(square): self.cell(square) for square in squares}
        corners = [(cell.left + 1.4, cell.top + 3.2, name) for name, cell in cells.items()]
        return drawn.Labels(corners, font(6.5, look.MUTED))

    def coordinates(self, letters_at: float, *, with_ranks: bool = True) -> Shape:
        """The files along a line of the caller's choice, and ranks and heights at both sides."""
        files = [file for file in self.files if file in FILES]
        ranks = self.ranks if with_ranks else ()
        texts = [((self.centre(Square(f, 1))[0], letters_at), LETTERS[f]) for f in files]
        for x, rank in product((self.box.left - 3, self.box.right + 3), ranks):
            row = Square(0, rank)
            texts.append(((x, self.centre(row)[1]), str(row)[1:]))
        return drawn.centred_labels(texts, font(min(8, self.size), look.MUTED))

    def players(self, players: Iterable[Player]) -> list[Shape]:
        """Home is solid and Away hollow; K is a keeper, and a cross is a player who is down."""
        shapes: list[Shape] = []
        for player in (player for player in players if player.square in self.squares):
            colour, centre = look.TEAMS[player.side], self.centre(player.square)
            fill, ink = (colour, WHITE) if player.side == "home" else (WHITE, colour)
            shapes.append(Dots([centre], self.size * 0.66, fill, Pen(colour, self.size / 18)))
            if player.down:
                shapes.append(crosses([centre], self.size * 0.28, Pen(ink, self.size / 18)))
            elif player.keeper:
                shapes.append(
                    drawn.centred_labels([(centre, "K")], font(self.size * 1.1, ink, "bold"))
                )
        return shapes
