"""When a move on the sheet is refused, finding the earlier move that was typed wrongly."""

from contextlib import suppress
from typing import NamedTuple

from xrsoccer_paper.app.session import Session
from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Message, listed
from xrsoccer_paper.game.game import Game
from xrsoccer_paper.game.notation import Move
from xrsoccer_paper.game.position import Position
from xrsoccer_paper.game.rules import PARTS_OF_A_MOVE
from xrsoccer_paper.records.advice.slips import Slip, SlipSearch, may_follow_a_slip
from xrsoccer_paper.records.reader import read_moves
from xrsoccer_paper.records.replay import Replay
from xrsoccer_paper.records.spans import Movetext
from xrsoccer_paper.reports.verdict import as_typed

_FAULTS_THAT_SHOW_A_SLIP = ("covers-line", "off-pitch", "wrong-ball", "wrong-score")
_MOST_SUSPECTS_NAMED = 5


class _RefusedMove(NamedTuple):
    position: Position
    move: str  # As Home would type it.
    following: str  # The rest of its line.

    def repeats(self, earlier: "_RefusedMove") -> bool:
        return self.position == earlier.position and self.move == earlier.move


class SlipFinder:
    """Remembers the move that was last refused, and searches for a slip that would explain it."""

    def __init__(self, session: Session, most_searches: float) -> None:
        self._session = session
        self._searches_left = most_searches  # Of those that nobody asks for.
        self._refused: _RefusedMove | None = None

    def after_refusal(self, fault: Fault, body: Movetext, start: int) -> list[Message]:
        """Note the refused move, which begins at token `start`, and search if it was tried before.

        A first try is most often just a wrong move. One that is tried again is on the sheet.
        """
        if fault.code not in _FAULTS_THAT_SHOW_A_SLIP or not may_follow_a_slip(fault):
            return []
        earlier = self._refused
        self._refused = self._refused_move(body, start)
        is_tried_again = earlier is not None and self._refused.repeats(earlier)
        if not (is_tried_again and self._session.game.moves and self._searches_left):
            return []
        self._searches_left -= 1
        return self.offers()

    def offers(self) -> list[Message]:
        """The likeliest slips, each with what to type to mend it."""
        session = self._session
        if not self._refused or self._refused.position != session.position:
            raise Fault("bad-word", Message("slip.nothing_refused"))
        slips, suspects = self._search(self._refused)
        untyped = {move.number for move in session.game.moves if session.is_computers(move)}
        if offers := [self._offer(slip, untyped) for slip in slips if slip.move not in untyped]:
            return offers
        if numbers := sorted(suspects - untyped - {session.position.next_move}):
            return [Message("slip.look", numbers=listed(numbers[-_MOST_SUSPECTS_NAMED:], "or"))]
        return []

    def _refused_move(self, body: Movetext, start: int) -> _RefusedMove:
        session = self._session
        tokens = body.tokens[start : start + PARTS_OF_A_MOVE]
        pieces = [token for token in tokens if isinstance(token, Move)]
        is_in_single_lines = len(pieces[0].steps) == 1
        if not is_in_single_lines:
            pieces = pieces[:1]
        if session.is_flipped:
            pieces = [piece.from_across() for piece in pieces]
        move = "-".join(str(step) for piece in pieces for step in piece.steps)
        # From across, only the refused move is known to be turned.
        following = "" if session.across else body.span(start + len(pieces) - 1).following()
        return _RefusedMove(session.position, move, following)

    def _search(self, refused: _RefusedMove) -> tuple[list[Slip], set[int]]:
        """The likeliest slips as they were typed, and all moves in which a digit may be wrong."""
        record = self._session.record
        played = " ".join(move.digits for move in record.game.moves)
        try:
            body = read_moves(f"{played}\n{refused.move}{refused.following}", record)
        except Fault:
            return [], set()
        trial = record.branch(1)
        replay = Replay(trial, body, None)
        with suppress(Fault):
            replay.run()
        search = SlipSearch(trial, body, replay.starts, lambda _: None)
        slips = [self._as_typed(slip, trial.game) for slip in search.likeliest()]
        return slips, {slip.move for slip in search.wrong_digits}

    def _as_typed(self, slip: Slip, game: Game) -> Slip:
        player = game.before(slip.move).position.turn
        across = self._session.across
        return slip._replace(
            meant=as_typed(slip.meant, player, across),
            written=as_typed(slip.written, player, across),
        )

    def _offer(self, slip: Slip, untyped: set[int]) -> Message:
        next_move = self._session.position.next_move
        if slip.move >= next_move:
            return Message("slip.in_this_line", slip=slip.message)
        if slip.meant and slip.written:
            return Message("slip.fix", slip=slip.message, number=slip.move, move=slip.meant)
        count = len(set(range(slip.move, next_move)) - untyped)  # As `undo` counts them.
        return Message("slip.undo", slip=slip.message, count=count)
