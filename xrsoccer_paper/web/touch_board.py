"""The board of any page, which may take a move or a point. It knows no file and no session.

A route makes a `TouchBoard`, its page hands that to the macros of `pages/_touch_board.html`, and
`static/touch_board.js` draws the move as it is entered. The move comes back as the field `move`,
and a point as the field `point`.
"""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Language, Message, Text
from xrsoccer_paper.figures.diagrams.framing import window_for
from xrsoccer_paper.figures.diagrams.scene import Scene, points_within
from xrsoccer_paper.figures.replay.board import Board
from xrsoccer_paper.figures.templates import diagram_style
from xrsoccer_paper.game.game import Game
from xrsoccer_paper.game.illegal import IllegalMove, attempt_of
from xrsoccer_paper.game.moves import legal_moves
from xrsoccer_paper.game.notation import directions_in
from xrsoccer_paper.game.pitch import NAMES, VECTORS, Part, Point
from xrsoccer_paper.game.position import Position, Report
from xrsoccer_paper.game.rules import PARTS_OF_A_MOVE, SIDES, Side
from xrsoccer_paper.game.window import Window
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.reports.as_json import Json
from xrsoccer_paper.reports.verdict import as_typed


@dataclass(frozen=True)
class MoveForm:
    """Where a move, or a point, is posted."""

    address: str
    fields: Mapping[str, str] = field(default_factory=dict)  # These are sent with it.
    typed: str = ""  # What is entered to begin with, such as a hint.
    version: str = ""  # A half-entered move outlasts a reload for as long as this is the same.
    button: Message = field(default_factory=lambda: Message("playing.play"))
    asks_for: Literal["move", "point"] = "move"  # It is also the name of the field.


class BoardDrawing(NamedTuple):
    view_box: str
    svg: str
    for_script: Json  # The `BoardData` of touch_board.js.


@dataclass(frozen=True)
class TouchBoard:
    game: Game  # Its last position is shown. A position with no history is `Game(position)`.
    form: MoveForm | None = None  # With none, the board takes no move.
    highlighted: Sequence[Report] = ()  # The game's last few moves.
    refusal: Fault | None = None  # Of a move that was tried in this position.
    flip: bool = False  # The board is upside down, and so are the digits of a move on it.
    opens_whole: bool = False  # On a phone it otherwise opens close to the ball.
    unplayed: Sequence[Report] = ()  # Moves that could be, or could have been, played: dashed.
    arrows: Sequence[Part] = ()  # Each from any point to any other.
    marks: Mapping[Point, str] = field(default_factory=dict)  # Of one to three characters.
    crop: Window | None = None  # Only this is shown, and it never zooms. See `cropped`.
    gates: Mapping[Side, Text] = field(default_factory=dict)  # Labels, by who defends the gate.
    ends_stuck: bool = False  # The last highlighted move is shown without its carry.
    ends_in_gate: bool = False  # After a last highlighted goal, the ball stays in the gate.

    @property
    def sides_from_top(self) -> Sequence[Side]:
        """Who defends the gate at the top of the screen, and who the one at its foot."""
        return SIDES if self.flip else SIDES[::-1]

    def cropped(self, also_shown: Iterable[Point] = ()) -> "TouchBoard":
        """The same board, cut down to what it shows and to where a move on it can go."""
        return replace(self, crop=_crop_for([self], also_shown))

    def stepping_through(self, moves: Iterable[str]) -> list["TouchBoard"]:
        """This board, and one more after each of these moves in digits, all cropped alike."""
        boards = [self]
        for digits in moves:
            game = copy(boards[-1].game)
            report = game.play(directions_in(digits))
            board = TouchBoard(game, highlighted=[report], flip=self.flip, gates=self.gates)
            boards.append(replace(board, ends_in_gate=self.ends_in_gate))
        crop = self.crop or _crop_for(boards)
        return [replace(board, crop=crop) for board in boards]

    def drawing(self, language: Language) -> BoardDrawing:
        board = Board(diagram_style(language), flip=self.flip, crop=self.crop)
        svg = board.still(self._scene(), self.unplayed)
        return BoardDrawing(board.view_box, svg, self._for_script(board))

    def _scene(self) -> Scene:
        drawn = self.refusal if self.refusal and attempt_of(self.refusal) else None
        return Scene(
            Record(self.game, {}),
            self.game,
            self.highlighted,
            fault=drawn,
            marks=self.marks,
            arrows=self.arrows,
            ends_stuck=self.ends_stuck,
            ends_in_gate=self.ends_in_gate and bool(self.highlighted),
        )

    def _asks_for(self, answer: str) -> bool:
        return self.form is not None and self.form.asks_for == answer

    def _points_to_show(self) -> set[Point]:
        points = self._scene().in_view
        for move in self.unplayed:
            points.update(*move.parts, (carry.to for carry in move.carries))
        if self._asks_for("move"):
            points |= points_within(PARTS_OF_A_MOVE, of=self.game.position.ball)
        return points

    def _for_script(self, board: Board) -> Json:
        view = board.view
        position = self.game.position
        moves = legal_moves(position) if self._asks_for("move") else []
        points = board.in_sight.at if self._asks_for("point") else {}
        starts = {move[:length] for move in moves for length in range(len(move))}
        ball_after = {"": view.at[self._scene().ball]}
        for start in starts - {""}:
            ball_after[self._as_seen(start)] = view.at[_ball_after(position, start)]
        return {
            "legalMoves": [self._as_seen(move) for move in moves],
            "ballAfter": ball_after,
            "steps": [(east * view.spacing, -north * view.spacing) for east, north in VECTORS],
            "opensWhole": self.opens_whole,
            "points": {NAMES[point]: place for point, place in points.items()},
        }

    def _as_seen(self, digits: str) -> str:
        """On the screen 0 is always up, so a flipped board has the digits of Away from across."""
        return as_typed(digits, "away", across=self.flip)


def _crop_for(boards: Sequence[TouchBoard], also_shown: Iterable[Point] = ()) -> Window:
    return window_for(set(also_shown).union(*(board._points_to_show() for board in boards)))


def _ball_after(position: Position, start: str) -> Point:
    """Where the ball lies after the first lines of a move, which a carry may have followed."""
    try:
        return position.play(directions_in(start)).ball
    except IllegalMove as too_short:
        attempt = attempt_of(too_short)
        return attempt.ball if attempt else position.ball
