"""The slip behind a fault. One wrong digit is usually legal, and shows only some moves later."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from copy import copy
from typing import NamedTuple

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.words import counted, listed
from xrsoccer_paper.game.notation import Move
from xrsoccer_paper.game.pitch import DIRECTIONS, Step
from xrsoccer_paper.game.rules import PARTS_OF_A_MOVE
from xrsoccer_paper.records.advice.suggestions import LOST_ZERO, ONE_CELL
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.records.replay import Replay
from xrsoccer_paper.records.spans import Movetext
from xrsoccer_paper.records.tokens import is_lone_part

Close = Callable[[Record], None]

_MOVES_BACK = 30
_GOOD_STRETCH = 20  # So many moves past the fault are legal by chance very seldom.
_MOST_OFFERED = 3


class _Slip(NamedTuple):
    """In the order of how much it speaks for itself."""

    is_whole: bool  # The rest of the record is legal, and its claims are true.
    reach: int
    is_won: bool
    move: int
    meant: str
    written: str
    line: int


def slips_behind(
    fault: Fault, record: Record, body: Movetext, starts: Sequence[int], close: Close
) -> list[str]:
    """Suggestions. `starts` has the index of each move's first token, and `close` ends a game."""
    if (
        fault.move is None
        or fault.code == "bad-token"
        or not starts
        or ONE_CELL in fault.suggestions
    ):
        return []
    zeros = _lost_zeros(record, body, starts) if _names_a_zero(fault) else []
    return zeros or _wrong_digits(record, body, starts, close)


def _wrong_digits(record: Record, body: Movetext, starts: Sequence[int], close: Close) -> list[str]:
    slips: list[_Slip] = []
    for move in range(len(starts), max(0, len(starts) - _MOVES_BACK), -1):
        end = starts[move] if move < len(starts) else len(body.tokens)
        slips += _trials(record.branch(move), body, range(starts[move - 1], end), close)
    slips = [slip for slip in slips if slip.is_whole or slip.reach >= len(starts) + _GOOD_STRETCH]
    if not slips:
        return []
    slips.sort(reverse=True)
    best = [slip for slip in slips if slip[:3] == slips[0][:3]]
    is_telling = best[0].reach >= len(starts) + _GOOD_STRETCH or best[0].is_won
    if len(best) > _MOST_OFFERED and not is_telling:
        return []  # Near the end of a record, almost any change would do.
    return [_offer(slip, len(starts)) for slip in best[:_MOST_OFFERED]]


def _lost_zeros(record: Record, body: Movetext, starts: Sequence[int]) -> list[str]:
    """A spreadsheet drops every leading zero, so name all such moves, and not one at each try."""
    trial, index, mended = record.branch(len(starts)), starts[-1], []
    body, moves = _with_own_tokens(body), trial.game.moves
    while isinstance(short := body.tokens[index], Move) and _may_lack_a_zero(short):
        number = trial.position.next_move
        body.tokens[index] = Move(short.form, (0, *short.steps))
        replay = Replay(trial, body, None, index)
        with suppress(Fault):
            replay.run()
        if len(moves) >= number:
            mended.append(f"move {number} ({moves[number - 1].digits})")
        if len(moves) == number - 1 + len(replay.starts):
            break  # Every move that was tried has been played.
        index = replay.starts[-1]
    return [f"A leading zero seems to be lost from {listed(mended[1:])} too."] if mended[1:] else []


def _names_a_zero(fault: Fault) -> bool:
    return any(advice.startswith(LOST_ZERO) for advice in fault.suggestions)


def _may_lack_a_zero(move: Move) -> bool:
    return move.form == "digits" and len(move.steps) < PARTS_OF_A_MOVE


def _with_own_tokens(body: Movetext) -> Movetext:
    twin = copy(body)
    twin.tokens = body.tokens[:]
    return twin


def _trials(before: Record, body: Movetext, indices: range, close: Close) -> Iterator[_Slip]:
    """Replay with each other digit in the move whose tokens are at `indices`."""
    own = [(i, token) for i in indices if isinstance(token := body.tokens[i], Move)]
    own = own[: PARTS_OF_A_MOVE if is_lone_part(own[0][1]) else 1]
    own = [(index, token) for index, token in own if token.form != "points"]
    written = "".join(str(step) for _, token in own for step in token.steps)
    number, body = before.position.next_move, _with_own_tokens(body)
    for index, token in own if len(written) <= PARTS_OF_A_MOVE else ():
        for steps in _one_digit_off(token.steps):
            body.tokens[index], trial = Move(token.form, steps), before.branch(number)
            is_whole, game = _holds(trial, body, indices.start, close), trial.game
            if len(game.moves) >= number:
                is_won = is_whole and game.position.winner is not None and not game.resigned
                meant, line = game.moves[number - 1].digits, body.line(index).number
                yield _Slip(is_whole, len(game.moves), is_won, number, meant, written, line)
        body.tokens[index] = token


def _one_digit_off(steps: tuple[Step, ...]) -> Iterator[tuple[Step, ...]]:
    for part, written in enumerate(steps):
        for other in DIRECTIONS:
            if other != written:
                yield (*steps[:part], other, *steps[part + 1 :])


def _holds(record: Record, body: Movetext, first: int, close: Close) -> bool:
    try:
        Replay(record, body, None, first).run()
        close(record)
    except Fault:
        return False
    return True


def _offer(slip: _Slip, failed_at: int) -> str:
    further = counted(slip.reach - failed_at, "more move")
    then = "the rest of the record is legal" if slip.is_whole else f"{further} are legal"
    return (
        f"Move {slip.move} may be {slip.meant}, not {slip.written} (line {slip.line}): then {then}."
    )
