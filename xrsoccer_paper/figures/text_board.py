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

FULL_HEIGHT = 2 * ROWS  # In lines of text.
_LOOSE = "?"


class LineGlyphs(NamedTuple):
    across: str
    upright: str
    rising: str
    falling: str
    crossing: str


class Glyphs(NamedTuple):
    point: str
    yellow: str
    gate: str
    yellow_gate: str
    ball: str
    lines: LineGlyphs
    recent_lines: LineGlyphs
    refused: str = "!"


UNICODE = Glyphs(
    point="·",
    yellow="○",
    gate="◆",
    yellow_gate="◇",
    ball="●",
    lines=LineGlyphs("─", "│", "╱", "╲", "╳"),
    recent_lines=LineGlyphs("━", "┃", "╱", "╲", "╳"),
)
ASCII = Glyphs(
    point=".",
    yellow="*",
    gate="G",
    yellow_gate="g",
    ball="O",
    lines=LineGlyphs("-", "|", "/", "\\", "X"),
    recent_lines=LineGlyphs("=", "|", "/", "\\", "X"),
)


class BoardStyle(NamedTuple):
    glyphs: Glyphs = UNICODE
    paint: Paint = lambda text, role: text
    say: Callable[[Text], str] = str
    flip: bool = False
    turn_rose: bool = False  # For digits that are fixed to a sheet shown upside down.
    in_halves: bool = False  # Side by side, so that the whole pitch fits 80 by 24.


# A glyph, and the role that gives it its colour. A named tuple makes a board a tenth slower.
_Cell = tuple[str, str]
_EMPTY = (" ", "")


def rows_round_ball(position: Position, height: int, parts: Sequence[Part] = ()) -> range:
    """Returns the rows that fit in `height` text lines, with the ball, `parts` and a near gate."""
    count = max(PARTS_OF_A_MOVE + 1, min(ROWS, height // 2))
    ball = _row_of(position.ball)
    passed = [_row_of(end) for _, end in parts]
    gates = (0, ROWS - 1) if position.turn == "home" else (ROWS - 1, 0)  # The attacked one last.
    in_sight = [gate for gate in gates if abs(gate - ball) < count - 1]
    in_reach = [gate for gate in gates if abs(gate - ball) <= PARTS_OF_A_MOVE]
    lowest = ball - count // 2
    for row in (*in_sight, *passed, *in_reach, ball):  # Where not all fit, the later ones win.
        if row < lowest:
            lowest = row
        elif row >= lowest + count:
            lowest = row - count + 1
    lowest = max(0, min(lowest, ROWS - count))
    return range(lowest, lowest + count)


def _row_of(point: Point) -> int:
    _, row = pitch.coordinates(point)
    return row


def text_board(
    position: Position | Proof,
    style: BoardStyle,
    *,
    rows: range = range(ROWS),
    recent: Sequence[Report] = (),
    refused: Sequence[Part] = (),
    marks: Mapping[Point, str] | None = None,
) -> list[str]:
    """Returns lines of text, in which `recent` moves stand out, with a key at the side."""
    loose_ends: set[Point] = set()
    if isinstance(position, Proof):
        loose_ends = set(position.loose_ends) - {position.ball}

    canvas = _Canvas(style)
    _draw_lines(canvas, position, recent, refused)
    for point in pitch.POINTS:
        canvas.draw_point(point, _cell_for(position, point, style.glyphs))
    for point in loose_ends:
        canvas.draw_point(point, (_LOOSE, "carry"))
    for point, mark in (marks or {}).items():
        canvas.draw_point(point, (mark[0], "ball"))

    from_the_top = rows if style.flip else rows[::-1]
    if style.in_halves:
        middle = len(from_the_top) // 2  # Both halves show this row.
        blocks = [canvas.block(from_the_top[: middle + 1]), canvas.block(from_the_top[middle:])]
        gap = "  "
    else:
        blocks = [canvas.block(from_the_top)]
        gap = "    "
    key = ["", *_key(style, has_refused=bool(refused), has_loose_ends=bool(loose_ends))]
    height = len(blocks[0])
    side_by_side = zip_longest(*blocks, key[:height], fillvalue="")
    return [gap.join(texts).rstrip() for texts in side_by_side]


def _draw_lines(
    canvas: "_Canvas", position: Position | Proof, recent: Sequence[Report], refused: Sequence[Part]
) -> None:
    recent_lines = {frozenset(line) for move in recent for line in move.parts}
    for line in pitch.drawn_lines(position.free):
        if frozenset(line) not in recent_lines:
            canvas.draw_line(line, "faint" if recent else "")
    for move in recent:
        for line in move.parts:
            canvas.draw_line(line, move.player)
    for line in refused:
        canvas.draw_line(line, "fault", is_illegal=line is refused[-1])


def _cell_for(position: Position | Proof, point: Point, glyphs: Glyphs) -> _Cell:
    is_yellow = not position.free[point]
    if point == position.ball:
        return (glyphs.ball, "ball")
    if point in pitch.GATES:
        return (glyphs.yellow_gate if is_yellow else glyphs.gate, "gate")
    if is_yellow:
        return (glyphs.yellow, "yellow")
    return (glyphs.point, "")


def _key(style: BoardStyle, *, has_refused: bool, has_loose_ends: bool) -> list[str]:
    """Returns the rose, and under it what each glyph means."""
    glyphs = style.glyphs
    entries = {
        "ball": (glyphs.ball, "ball"),
        "yellow": (glyphs.yellow, "yellow"),
        "gate": (glyphs.gate, "gate"),
    }
    if has_refused:
        entries["refused"] = (glyphs.refused, "fault")
    if has_loose_ends:
        entries["loose"] = (_LOOSE, "carry")
    rose = [row[::-1] for row in reversed(ROSE)] if style.turn_rose else ROSE
    key = [*rose, ""]
    for name, (glyph, role) in entries.items():
        meaning = style.say(Message(f"diagram.key_{name}"))
        key.append(f"{style.paint(glyph, role)} {meaning}")
    return key


class _Canvas:
    """A grid of characters. Its x and y count those, and columns and rows are the pitch's."""

    def __init__(self, style: BoardStyle) -> None:
        self._style = style
        self._step = 2 if style.in_halves else 4  # From column to column.
        width = (COLUMNS - 1) * self._step + 1
        self._cells = [[_EMPTY] * width for _ in range(2 * ROWS - 1)]

    def draw_point(self, point: Point, cell: _Cell) -> None:
        y, x = self._place(point)
        self._cells[y][x] = cell

    def draw_line(self, line: Part, role: str, *, is_illegal: bool = False) -> None:
        glyphs = self._style.glyphs
        strokes = glyphs.recent_lines if role in ("home", "away", "fault") else glyphs.lines
        (top_y, top_x), (bottom_y, bottom_x) = sorted(map(self._place, line))
        y = (top_y + bottom_y) // 2
        x = (top_x + bottom_x) // 2
        if top_y == bottom_y:
            glyph = strokes.across
            self._cells[y][top_x + 1 : bottom_x] = [(glyph, role)] * (self._step - 1)
        elif top_x == bottom_x:
            glyph = strokes.upright
        elif self._cells[y][x] != _EMPTY:
            glyph = strokes.crossing
        elif top_x > bottom_x:
            glyph = strokes.rising
        else:
            glyph = strokes.falling
        self._cells[y][x] = (glyphs.refused if is_illegal else glyph, role)

    def block(self, rows: range) -> list[str]:
        """Returns the columns' letters, and under them `rows` with their numbers at both sides."""
        letters = pitch.COLUMN_LETTERS[::-1] if self._style.flip else pitch.COLUMN_LETTERS
        between_letters = " " * (self._step - 1)
        margin = " " * (self._step // 2)
        numbers = {self._y_of(row): row + 1 for row in rows}
        texts = [f"  {margin}{between_letters.join(letters)}{margin}  "]
        for y in range(min(numbers), max(numbers) + 1):
            number = numbers.get(y, "")
            texts.append(f"{number:>2}{margin}{self._painted(y)}{margin}{number:<2}")
        return texts

    def _painted(self, y: int) -> str:
        paint = self._style.paint
        return "".join([paint(glyph, role) if role else glyph for glyph, role in self._cells[y]])

    def _y_of(self, row: int) -> int:
        return 2 * (row if self._style.flip else ROWS - 1 - row)

    def _place(self, point: Point) -> tuple[int, int]:
        """Returns y and then x, so that places sort from the top down."""
        column, row = pitch.coordinates(point)
        from_the_left = COLUMNS - 1 - column if self._style.flip else column
        return self._y_of(row), self._step * from_the_left
