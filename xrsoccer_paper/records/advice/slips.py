"""The slip behind a fault. A wrong digit, or a move left out or written twice, is usually legal,
and shows only some moves later."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Message, listed
from xrsoccer_paper.game.game import Game
from xrsoccer_paper.game.notation import Move
from xrsoccer_paper.game.pitch import DIRECTIONS, GATES, Point, Step
from xrsoccer_paper.game.position import Position
from xrsoccer_paper.game.routes import Mover, drawn_in
from xrsoccer_paper.game.rules import OPPONENT, PARTS_OF_A_MOVE
from xrsoccer_paper.records.advice.suggestions import LOST_ZERO, ONE_CELL
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.records.replay import Replay
from xrsoccer_paper.records.spans import Movetext
from xrsoccer_paper.records.tokens import is_lone_part

Close = Callable[[Record], None]  # Checks how a game ends, or raises a fault.

_MOVES_BACK = 30
_CONVINCING_MOVES = 20  # So many moves past the fault are legal by chance very seldom.
_MOST_OFFERED = 3


class Merit(NamedTuple):
    """How well a changed record holds up, in the order of what speaks most for it."""

    is_whole: bool  # The rest of the record is legal, and its claims are true.
    reach: int  # The last of the written moves that is legal.
    is_won: bool


class Slip(NamedTuple):
    merit: Merit
    move: int
    meant: str  # Empty for a move that is written twice.
    written: str  # Empty for a move that is left out or written twice.
    line: int

    @property
    def message(self) -> Message:
        if not self.meant:
            return Message("slip.twice", number=self.move, before=self.move - 1)
        key = "slip.digit" if self.written else "slip.left_out"
        return Message(key, number=self.move, meant=self.meant, written=self.written)


def slips_behind(
    fault: Fault, record: Record, body: Movetext, starts: Sequence[int], close: Close
) -> list[Message]:
    """The likeliest slips, as suggestions. `starts` has the index of each move's first token."""
    if not may_follow_a_slip(fault) or not starts:
        return []
    advised = {advice.key for advice in fault.suggestions if isinstance(advice, Message)}
    if LOST_ZERO in advised and (others := _other_lost_zeros(record, body, starts)):
        return [Message("slip.zeros", moves=listed(others))]
    offers = []
    for slip in SlipSearch(record, body, starts, close).likeliest():
        key = "slip.mends_all" if slip.merit.is_whole else "slip.mends_some"
        further = slip.merit.reach - len(starts)
        offers.append(Message(key, slip=slip.message, line=slip.line, count=further))
    return offers


def may_follow_a_slip(fault: Fault) -> bool:
    is_unread = fault.code == "bad-token" or ONE_CELL in fault.suggestions
    return fault.move is not None and not is_unread


class SlipSearch:
    """Replays the last moves before a fault with one thing changed."""

    def __init__(self, record: Record, body: Movetext, starts: Sequence[int], close: Close) -> None:
        self._record = record
        self._starts = starts
        self._close = close
        self._body = body.for_trials()
        self._convincing_reach = len(starts) + _CONVINCING_MOVES
        self.wrong_digits = self._plausible(self._with_another_digit)

    def likeliest(self) -> list[Slip]:
        """The few slips that best explain the fault, if any stand out."""
        slips = self.wrong_digits.copy()
        repeats = self._plausible(self._without_a_repeat)
        if len(repeats) == 1:  # Where several would do, the players simply copy each other.
            slips += repeats
        best = self._best(sorted(slips, key=lambda slip: slip.merit, reverse=True))
        if best and best[0].merit.is_whole:
            return best
        # A move left out explains almost anything, so it must do better than the other kinds.
        left_out = self._plausible(self._with_one_more)
        left_out = [slip for slip in left_out if self._is_convincing(slip.merit)]
        if left_out and (not best or left_out[0].merit > best[0].merit):
            return self._best(left_out)
        return best

    def _plausible(self, slips_at: Callable[[int], Iterator[Slip]]) -> list[Slip]:
        """The plausible slips of one kind among the last moves, best first."""
        last = len(self._starts)
        moves = range(last, max(0, last - _MOVES_BACK), -1)
        slips = [slip for move in moves for slip in slips_at(move)]
        return sorted((slip for slip in slips if self._is_plausible(slip.merit)), reverse=True)

    def _is_plausible(self, merit: Merit) -> bool:
        return merit.is_whole or merit.reach >= self._convincing_reach

    def _is_convincing(self, merit: Merit) -> bool:
        """Whether it is more than legal to the end, as almost any change near the end is."""
        return merit.is_won or merit.reach >= self._convincing_reach

    def _best(self, slips: list[Slip]) -> list[Slip]:
        """The first of `slips` and its equals, unless they are many and prove little."""
        best = [slip for slip in slips if slip.merit == slips[0].merit]
        if len(best) > _MOST_OFFERED and not self._is_convincing(best[0].merit):
            return []
        return best[:_MOST_OFFERED]

    def _with_another_digit(self, move: int) -> Iterator[Slip]:
        own = {i: token for i, token in self._tokens_of(move).items() if token.form != "points"}
        written = "".join(str(step) for token in own.values() for step in token.steps)
        if len(written) > PARTS_OF_A_MOVE:
            return
        for index, token in own.items():
            for steps in _one_digit_off(token.steps):
                self._body.tokens[index] = Move(token.form, steps)
                trial = self._record.branch(move)
                merit = self._play_on(trial, self._starts[move - 1])
                if merit.reach >= move:
                    meant = trial.game.moves[move - 1].digits
                    yield Slip(merit, move, meant, written, self._line(move))
            self._body.tokens[index] = token

    def _without_a_repeat(self, move: int) -> Iterator[Slip]:
        if move > 1 and self._steps_of(move) == self._steps_of(move - 1):
            after_it = max(self._tokens_of(move)) + 1
            merit = self._play_on(self._record.branch(move), after_it, skipped=1)
            yield Slip(merit, move, meant="", written="", line=self._line(move))

    def _with_one_more(self, move: int) -> Iterator[Slip]:
        """The best move to put in before `move`, if there is one."""
        position = self._record.game.before(move).position
        if position.winner:
            return
        first = self._starts[move - 1]
        found = []
        for end, moves in _moves_by_end(position).items():
            # Most ends fail whichever way the ball got there, and need only one try.
            there = Game(position._replace(ball=end, turn=OPPONENT[position.turn]))
            trial = Record(there, self._record.tags)
            if end not in GATES and not self._is_plausible(self._play_on(trial, first)):
                continue
            for meant in moves:
                merit = self._play_on(self._record.branch(move, meant), first, skipped=-1)
                found.append(Slip(merit, move, meant, written="", line=self._line(move)))
                if merit.is_whole:
                    break
        if found:
            yield max(found)

    def _play_on(self, trial: Record, first: int, skipped: int = 0) -> Merit:
        """Play the tokens from `first` on in `trial`, and return how well that went.

        `skipped` is how many more moves are written before `first` than `trial` has.
        """
        is_whole = True
        try:
            Replay(trial, self._body, numbering=None, first=first).run()
            self._close(trial)
        except Fault:
            is_whole = False
        reach = trial.position.next_move - 1 + skipped
        is_won = is_whole and bool(trial.position.winner) and not trial.game.resigned
        return Merit(is_whole, reach, is_won)

    def _tokens_of(self, move: int) -> dict[int, Move]:
        """The one token of a move, or those of its lone parts, by their indices."""
        tokens = self._body.tokens
        start = self._starts[move - 1]
        end = self._starts[move] if move < len(self._starts) else len(tokens)
        most = PARTS_OF_A_MOVE if is_lone_part(tokens[start]) else 1
        moves = ((i, token) for i in range(start, end) if isinstance(token := tokens[i], Move))
        return dict(islice(moves, most))

    def _steps_of(self, move: int) -> list[tuple[Step, ...]]:
        return [token.steps for token in self._tokens_of(move).values()]

    def _line(self, move: int) -> int:
        return self._body.line(self._starts[move - 1]).number


def _moves_by_end(position: Position) -> dict[Point, list[str]]:
    """Every legal move as digits, by the point where the ball comes to rest."""
    routes = Mover(position.turn, position.rules).moves(drawn_in(position.free), position.ball)
    moves = defaultdict(list)
    for route in sorted(routes, key=lambda route: route.digits):
        moves[route.end].append(route.digits)
    return moves


def _one_digit_off(steps: tuple[Step, ...]) -> Iterator[tuple[Step, ...]]:
    for part, written in enumerate(steps):
        for other in DIRECTIONS:
            if other != written:
                yield (*steps[:part], other, *steps[part + 1 :])


def _other_lost_zeros(record: Record, body: Movetext, starts: Sequence[int]) -> list[Message]:
    """The later moves that lack a leading zero too, since a spreadsheet drops every one."""
    body = body.for_trials()
    trial = record.branch(len(starts))
    moves = trial.game.moves
    index = starts[-1]
    mended = []
    while isinstance(short := body.tokens[index], Move) and _may_lack_a_zero(short):
        number = trial.position.next_move
        body.tokens[index] = Move(short.form, (0, *short.steps))
        replay = Replay(trial, body, numbering=None, first=index)
        with suppress(Fault):
            replay.run()
        if len(moves) >= number:
            mended.append(Message("slip.move", number=number, move=moves[number - 1].digits))
        if len(moves) == number - 1 + len(replay.starts):
            break  # Every move that was tried has been played.
        index = replay.starts[-1]
    return mended[1:]  # The first is the fault's own move.


def _may_lack_a_zero(move: Move) -> bool:
    return move.form == "digits" and len(move.steps) < PARTS_OF_A_MOVE
