"""The pitch in characters, with its lines, diagonals and crossings."""

from collections.abc import Callable, Mapping, Sequence
from itertools import zip_longest
from typing import NamedTuple

from xrsoccer_paper.base.messages import Message, Text
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.notation import ROSE
from xrsoccer_paper.game.pitch import COLUMNS, ROWS, Part, Point
from xrsoccer_paper.game.position import Position, Report
from xrsoccer_paper.game.rules import PARTS_OF_A_MOVE
from xrsoccer_paper.game.setup import Proof

# Gives text the colour of its role: home, away, gate, yellow, ball, faint or fault.
Paint = Callable[[str, str], str]

FULL_HEIGHT = 2 * ROWS  # In rows of text.
_LOOSE = "?"


class Glyphs(NamedTuple):
    point: str
    yellow: str
    gate: str
    yellow_gate: str
    ball: str
    lines: Sequence[str]  # Across, upright, rising, falling, crossing.
    recent_lines: Sequence[str]
    refused: str = "!"


UNICODE = Glyphs("·", "○", "◆", "◇", "●", "─│╱╲╳", "━┃╱╲╳")
ASCII = Glyphs(".", "*", "G", "g", "O", "-|/\\X", "=|/\\X")


class BoardStyle(NamedTuple):
    glyphs: Glyphs = UNICODE
    paint: Paint = lambda text, role: text
    say: Callable[[Text], str] = str
    flip: bool = False
    turn_rose: bool = False  # For digits that are fixed to a sheet shown upside down.
    in_halves: bool = False  # Side by side, so that the whole pitch fits 80 by 24.


def ranks_round_ball(position: Position, rows: int, parts: Sequence[Part] = ()) -> range:
    """As many ranks as fit into `rows` lines of text, with the ball, `parts` and a near gate."""
    count = max(PARTS_OF_A_MOVE + 1, min(ROWS, rows // 2))
    ball, *passed = (pitch.coordinates(p)[1] for p in (position.ball, *(end for _, end in parts)))
    gates = (0, ROWS - 1) if position.turn == "home" else (ROWS - 1, 0)  # The attacked one last.
    in_sight = [gate for gate in gates if abs(gate - ball) < count - 1]
    in_reach = [gate for gate in gates if abs(gate - ball) <= PARTS_OF_A_MOVE]
    lowest = ball - count // 2
    for rank in (*in_sight, *passed, *in_reach, ball):  # Where not all fit, the later ones win.
        lowest = min(rank, max(lowest, rank - count + 1))
    lowest = max(0, min(lowest, ROWS - count))
    return range(lowest, lowest + count)


def text_board(
    position: Position | Proof,
    style: BoardStyle,
    *,
    ranks: range = range(ROWS),
    recent: Sequence[Report] = (),
    refused: Sequence[Part] = (),
    marks: Mapping[Point, str] | None = None,
) -> list[str]:
    """The lines of `recent` moves stand out, and a key stands at the side."""
    canvas = _Canvas(style)
    recent_lines = {frozenset(part) for move in recent for part in move.parts}
    for line in pitch.drawn_lines(position.free):
        if frozenset(line) not in recent_lines:
            canvas.line(line, "faint" if recent else "")
    for move in recent:
        for line in move.parts:
            canvas.line(line, move.player)
    for line in refused:
        canvas.line(line, "fault", is_culprit=line is refused[-1])
    loose_ends = set(position.loose_ends) - {position.ball} if isinstance(position, Proof) else ()
    for point in pitch.POINTS:
        look = (_LOOSE, "carry") if point in loose_ends else _point(position, point, style.glyphs)
        canvas.point(point, *look)
    for point, mark in (marks or {}).items():
        canvas.point(point, mark[0], "ball")

    shown = ranks if style.flip else ranks[::-1]
    middle = len(shown) // 2
    blocks = [shown[: middle + 1], shown[middle:]] if style.in_halves else [shown]
    key = ["", *_key(style, bool(refused), bool(loose_ends))]
    rows = zip_longest(*map(canvas.block, blocks), key[: 2 * len(blocks[0])], fillvalue="")
    return [("  " if style.in_halves else "    ").join(row).rstrip() for row in rows]


def _point(position: Position | Proof, point: Point, glyphs: Glyphs) -> tuple[str, str]:
    if point == position.ball:
        return glyphs.ball, "ball"
    if point in pitch.GATES:
        return (glyphs.gate if position.free[point] else glyphs.yellow_gate), "gate"
    return (glyphs.point, "") if position.free[point] else (glyphs.yellow, "yellow")


def _key(style: BoardStyle, has_refused: bool, has_loose_ends: bool) -> list[str]:
    glyphs = style.glyphs
    entries = {name: (getattr(glyphs, name), name) for name in ("ball", "yellow", "gate")}
    entries |= {"refused": (glyphs.refused, "fault")} if has_refused else {}
    entries |= {"loose": (_LOOSE, "carry")} if has_loose_ends else {}
    key = [
        f"{style.paint(*look)} {style.say(Message(f'diagram.key_{name}'))}"
        for name, look in entries.items()
    ]
    rose = [row[::-1] for row in reversed(ROSE)] if style.turn_rose else ROSE
    return [*rose, "", *key]


class _Canvas:
    def __init__(self, style: BoardStyle) -> None:
        self._style = style
        self._step = 2 if style.in_halves else 4  # From file to file.
        self._cells = [[(" ", "")] * ((COLUMNS - 1) * self._step + 1) for _ in range(2 * ROWS - 1)]

    def row_of(self, rank: int) -> int:
        return 2 * (rank if self._style.flip else ROWS - 1 - rank)

    def point(self, point: Point, glyph: str, role: str) -> None:
        row, column = self._cell(point)
        self._cells[row][column] = (glyph, role)

    def line(self, line: Part, role: str, *, is_culprit: bool = False) -> None:
        glyphs = self._style.glyphs
        (top, top_column), (bottom, bottom_column) = sorted(map(self._cell, line))
        row, column = (top + bottom) // 2, (top_column + bottom_column) // 2
        across, upright, rising, falling, crossing = (
            glyphs.recent_lines if role in ("home", "away", "fault") else glyphs.lines
        )
        if top == bottom:
            self._cells[row][top_column + 1 : bottom_column] = [(across, role)] * (self._step - 1)
            glyph = across
        elif top_column == bottom_column:
            glyph = upright
        else:
            glyph = rising if top_column > bottom_column else falling
            glyph = glyph if self._cells[row][column][0] == " " else crossing
        self._cells[row][column] = (glyphs.refused if is_culprit else glyph, role)

    def block(self, ranks: range) -> list[str]:
        """The file letters, and under them `ranks` from the top down, with their numbers."""
        letters = pitch.COLUMN_LETTERS[::-1] if self._style.flip else pitch.COLUMN_LETTERS
        gap, paint = " " * (self._step // 2), self._style.paint
        rows = [f"  {gap}{(' ' * (self._step - 1)).join(letters)}{gap}  "]
        for index, row in enumerate(range(self.row_of(ranks[0]), self.row_of(ranks[-1]) + 1)):
            rank = "" if index % 2 else ranks[index // 2] + 1
            cells = (paint(glyph, role) if role else glyph for glyph, role in self._cells[row])
            rows.append(f"{rank:>2}{gap}{''.join(cells)}{gap}{rank:<2}")
        return rows

    def _cell(self, point: Point) -> tuple[int, int]:
        file, rank = pitch.coordinates(point)
        return self.row_of(rank), self._step * (COLUMNS - 1 - file if self._style.flip else file)
