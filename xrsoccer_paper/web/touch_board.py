"""The board that takes a move by touch, for any page. It knows no file and no session.

A route makes a `TouchBoard`, its page hands that to the macros of `pages/_touch_board.html`, and
`static/touch_board.js` draws the move as it is entered. The move comes back as the field `move`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Language, Message
from xrsoccer_paper.figures.diagrams.scene import Scene
from xrsoccer_paper.figures.replay.board import Board
from xrsoccer_paper.figures.templates import diagram_style
from xrsoccer_paper.figures.view import View
from xrsoccer_paper.game.game import Game
from xrsoccer_paper.game.illegal import IllegalMove, attempt_of
from xrsoccer_paper.game.moves import legal_moves
from xrsoccer_paper.game.notation import directions_in
from xrsoccer_paper.game.pitch import VECTORS, Point
from xrsoccer_paper.game.position import Position, Report
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.reports.as_json import Json
from xrsoccer_paper.reports.verdict import as_typed


@dataclass(frozen=True)
class MoveForm:
    """Where a move is posted."""

    address: str
    fields: Mapping[str, str] = field(default_factory=dict)  # These are sent with it.
    typed: str = ""  # What is entered to begin with, such as a hint.
    version: str = ""  # A half-entered move outlasts a reload for as long as this is the same.
    button: Message = field(default_factory=lambda: Message("playing.play"))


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

    def drawing(self, language: Language) -> BoardDrawing:
        board = Board(diagram_style(language), flip=self.flip)
        drawn = self.refusal if self.refusal and attempt_of(self.refusal) else None
        scene = Scene(Record(self.game, {}), self.game, self.highlighted, fault=drawn)
        return BoardDrawing(board.view_box, board.still(scene), self._for_script(board.view))

    def _for_script(self, view: View) -> Json:
        position = self.game.position
        moves = legal_moves(position) if self.form else []
        starts = {move[:length] for move in moves for length in range(len(move))}
        ball_after = {"": view.at[position.ball]}
        for start in starts - {""}:
            ball_after[self._as_seen(start)] = view.at[_ball_after(position, start)]
        return {
            "legalMoves": [self._as_seen(move) for move in moves],
            "ballAfter": ball_after,
            "steps": [(east * view.spacing, -north * view.spacing) for east, north in VECTORS],
            "opensWhole": self.opens_whole,
        }

    def _as_seen(self, digits: str) -> str:
        """On the screen 0 is always up, so a flipped board has the digits of Away from across."""
        return as_typed(digits, "away", across=self.flip)


def _ball_after(position: Position, start: str) -> Point:
    """Where the ball lies after the first lines of a move, which a carry may have followed."""
    try:
        return position.play(directions_in(start)).ball
    except IllegalMove as too_short:
        attempt = attempt_of(too_short)
        return attempt.ball if attempt else position.ball
