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
from xrsoccer_paper.game.pitch import DIRECTIONS, GATES, Step
from xrsoccer_paper.game.routes import Mover, drawn_in
from xrsoccer_paper.game.rules import OPPONENT, PARTS_OF_A_MOVE
from xrsoccer_paper.records.advice.suggestions import LOST_ZERO, ONE_CELL
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.records.replay import Replay
from xrsoccer_paper.records.spans import Movetext
from xrsoccer_paper.records.tokens import is_lone_part

Close = Callable[[Record], None]

_MOVES_BACK = 30
_GOOD_STRETCH = 20  # So many moves past the fault are legal by chance very seldom.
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
    """Suggestions. `starts` has the index of each move's first token, and `close` ends a game."""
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
        self._record, self._starts, self._close = record, starts, close
        self._body = body.for_trials()
        self._far = len(starts) + _GOOD_STRETCH
        self.wrong_digits = self._passing(self._with_another_digit)

    def likeliest(self) -> list[Slip]:
        """A move left out explains almost anything, so it must do better than the other kinds."""
        repeats = self._passing(self._without_a_repeat)
        # Where several repeats would do, the players simply copy each other.
        slips = self.wrong_digits + (repeats if len(repeats) == 1 else [])
        best = self._best(sorted(slips, key=lambda slip: slip.merit, reverse=True))
        if best and best[0].merit.is_whole:
            return best
        gaps = [slip for slip in self._passing(self._with_one_more) if self._is_telling(slip.merit)]
        return self._best(gaps) if gaps and (not best or gaps[0].merit > best[0].merit) else best

    def _passing(self, kind: Callable[[int], Iterator[Slip]]) -> list[Slip]:
        moves = range(len(self._starts), max(0, len(self._starts) - _MOVES_BACK), -1)
        slips = (slip for move in moves for slip in kind(move) if self._passes(slip.merit))
        return sorted(slips, reverse=True)

    def _passes(self, merit: Merit) -> bool:
        return merit.is_whole or merit.reach >= self._far

    def _is_telling(self, merit: Merit) -> bool:
        """Near the end of a record, almost any change would do."""
        return merit.reach >= self._far or merit.is_won

    def _best(self, slips: list[Slip]) -> list[Slip]:
        best = [slip for slip in slips if slip.merit == slips[0].merit]
        is_few = len(best) <= _MOST_OFFERED
        return best[:_MOST_OFFERED] if is_few or self._is_telling(best[0].merit) else []

    def _with_another_digit(self, move: int) -> Iterator[Slip]:
        tokens, own = self._body.tokens, self._tokens_of(move)
        own = [(index, token) for index, token in own if token.form != "points"]
        written = "".join(str(step) for _, token in own for step in token.steps)
        for index, token in own if len(written) <= PARTS_OF_A_MOVE else ():
            for steps in _one_digit_off(token.steps):
                tokens[index], trial = Move(token.form, steps), self._record.branch(move)
                merit = self._merit(trial, self._starts[move - 1])
                if merit.reach >= move:
                    meant = trial.game.moves[move - 1].digits
                    yield Slip(merit, move, meant, written, self._line(move))
            tokens[index] = token

    def _without_a_repeat(self, move: int) -> Iterator[Slip]:
        own, above = (self._tokens_of(number) for number in (move, max(1, move - 1)))
        if move > 1 and [token.steps for _, token in own] == [token.steps for _, token in above]:
            merit = self._merit(self._record.branch(move), own[-1][0] + 1, skipped=1)
            yield Slip(merit, move, "", "", self._line(move))

    def _with_one_more(self, move: int) -> Iterator[Slip]:
        position, first = self._record.game.before(move).position, self._starts[move - 1]
        if position.winner:
            return
        landings = defaultdict(list)
        routes = Mover(position.turn, position.rules).moves(drawn_in(position.free), position.ball)
        for rest, _, route in sorted(routes, key=lambda route: route[2]):
            landings[rest].append(route)
        found = []
        for rest, digits in landings.items():
            # Most landings fail whichever way the ball got there, and need only one try.
            landed = Game(position._replace(ball=rest, turn=OPPONENT[position.turn]))
            if rest in GATES or self._passes(self._merit(Record(landed, self._record.tags), first)):
                for meant in digits:
                    merit = self._merit(self._record.branch(move, meant), first, skipped=-1)
                    found.append(Slip(merit, move, meant, "", self._line(move)))
                    if merit.is_whole:
                        break
        yield from sorted(found)[-1:]

    def _merit(self, trial: Record, first: int, skipped: int = 0) -> Merit:
        try:
            Replay(trial, self._body, None, first).run()
            self._close(trial)
        except Fault:
            return Merit(False, trial.position.next_move - 1 + skipped, False)
        is_won = bool(trial.position.winner) and not trial.game.resigned
        return Merit(True, trial.position.next_move - 1 + skipped, is_won)

    def _tokens_of(self, move: int) -> list[tuple[int, Move]]:
        tokens, starts = self._body.tokens, self._starts
        indices = range(starts[move - 1], starts[move] if move < len(starts) else len(tokens))
        moves = ((index, token) for index in indices if isinstance(token := tokens[index], Move))
        return list(islice(moves, PARTS_OF_A_MOVE if is_lone_part(tokens[indices[0]]) else 1))

    def _line(self, move: int) -> int:
        return self._body.line(self._starts[move - 1]).number


def _one_digit_off(steps: tuple[Step, ...]) -> Iterator[tuple[Step, ...]]:
    for part, written in enumerate(steps):
        for other in DIRECTIONS:
            if other != written:
                yield (*steps[:part], other, *steps[part + 1 :])


def _other_lost_zeros(record: Record, body: Movetext, starts: Sequence[int]) -> list[Message]:
    """A spreadsheet drops every leading zero, so name all such moves, and not one at each try."""
    trial, index, mended = record.branch(len(starts)), starts[-1], []
    body, moves = body.for_trials(), trial.game.moves
    while isinstance(short := body.tokens[index], Move) and _may_lack_a_zero(short):
        number = trial.position.next_move
        body.tokens[index] = Move(short.form, (0, *short.steps))
        replay = Replay(trial, body, None, index)
        with suppress(Fault):
            replay.run()
        if len(moves) >= number:
            mended.append(Message("slip.move", number=number, move=moves[number - 1].digits))
        if len(moves) == number - 1 + len(replay.starts):
            break  # Every move that was tried has been played.
        index = replay.starts[-1]
    return mended[1:]


def _may_lack_a_zero(move: Move) -> bool:
    return move.form == "digits" and len(move.steps) < PARTS_OF_A_MOVE
