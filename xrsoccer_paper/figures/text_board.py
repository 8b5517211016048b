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
_STEP = 4  # In characters, from column to column.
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
    letters_below: bool = False  # As well, for a board whose top scrolls out of sight.


# A glyph, and the role that gives it its colour. A named tuple makes a board a tenth slower.
_Cell = tuple[str, str]
_EMPTY = (" ", "")


def rows_round_ball(position: Position, height: int, parts: Sequence[Part] = ()) -> range:
    """Returns the rows that fit in `height` text lines, with the ball, `parts` and a near gate."""
    count = _rows_in(height)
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
    return _rows_from(lowest, count)


def rows_round_point(point: Point, height: int) -> range:
    """Returns the rows that fit in `height` text lines, with `point` in the middle."""
    count = _rows_in(height)
    return _rows_from(_row_of(point) - count // 2, count)


def _rows_in(height: int) -> int:
    return max(PARTS_OF_A_MOVE + 1, min(ROWS, height // 2))


def _rows_from(lowest: int, count: int) -> range:
    """Returns `count` rows, shifted as far as it takes to stay on the pitch."""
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
    block = canvas.block(from_the_top)
    key = ["", *_key(style, has_refused=bool(refused), has_loose_ends=bool(loose_ends))]
    side_by_side = zip_longest(block, key[: len(block)], fillvalue="")
    return [f"{row}    {entry}".rstrip() for row, entry in side_by_side]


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
        width = (COLUMNS - 1) * _STEP + 1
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
            self._cells[y][top_x + 1 : bottom_x] = [(glyph, role)] * (_STEP - 1)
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
        between_letters = " " * (_STEP - 1)
        margin = " " * (_STEP // 2)
        numbers = {self._y_of(row): row + 1 for row in rows}
        texts = [f"  {margin}{between_letters.join(letters)}{margin}  "]
        for y in range(min(numbers), max(numbers) + 1):
            number = numbers.get(y, "")
            texts.append(f"{number:>2}{margin}{self._painted(y)}{margin}{number:<2}")
        if self._style.letters_below:
            texts.append(texts[0])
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
        return self._y_of(row), _STEP * from_the_left
