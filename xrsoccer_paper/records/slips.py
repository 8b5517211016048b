"""The slip behind a fault. One wrong digit is usually legal, and shows only some moves later."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.words import counted, listed
from xrsoccer_paper.game.pitch import DIRECTIONS
from xrsoccer_paper.game.position import Position
from xrsoccer_paper.game.rules import PARTS_OF_A_MOVE
from xrsoccer_paper.records.log import Log
from xrsoccer_paper.records.replay import Replay
from xrsoccer_paper.records.tokens import Token, is_lone_part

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


def likely_slips(
    fault: Fault,
    log: Log,
    tokens: Sequence[Token],
    starts: Sequence[int],
    close: Callable[[Log], None],
) -> list[str]:
    """Mends that change one digit. `starts` has each move's first token; `close` ends a game."""
    if not _may_come_from_a_digit(fault):
        return []
    slips: list[_Slip] = []
    position = log.position.copy()
    for move in range(len(starts), max(0, len(starts) - _MOVES_BACK), -1):
        position = position.after(move - 1)
        end = starts[move] if move < len(starts) else len(tokens)
        slips += _trials(log, position, tokens[starts[move - 1] :], end - starts[move - 1], close)
    slips = [slip for slip in slips if slip.is_whole or slip.reach >= len(starts) + _GOOD_STRETCH]
    if not slips:
        return []
    slips.sort(reverse=True)
    best = [slip for slip in slips if slip[:3] == slips[0][:3]]
    is_telling = best[0].reach >= len(starts) + _GOOD_STRETCH or best[0].is_won
    if len(best) > _MOST_OFFERED and not is_telling:
        return []  # Near the end of a record, almost any change would do.
    return [_offer(slip, len(starts)) for slip in best[:_MOST_OFFERED]]


def lost_zeros(fault: Fault, log: Log, tokens: Sequence[Token], starts: Sequence[int]) -> list[str]:
    """A spreadsheet drops every leading zero, so name all such moves, and not one at each try."""
    if not _may_come_from_a_digit(fault) or not starts or fault.move != len(starts):
        return []
    trial = Log.at(log.position.after(len(starts) - 1), log.tags)
    rest, mended = list(tokens[starts[-1] :]), []
    while rest[0].value.form == "digits" and rest[0].value.length < PARTS_OF_A_MOVE:
        number, short = len(trial.position.history) + 1, rest[0]
        rest[0] = short._replace(
            value=short.value._replace(directions=(0, *short.value.directions))
        )
        replay = Replay(trial, rest, numbering=None)
        with suppress(Fault):
            replay.run()
        if len(trial.position.history) >= number:
            mended.append(f"move {number} ({trial.position.history[number - 1].digits})")
        if len(trial.position.history) == number - 1 + len(replay.starts):
            break  # Every move that was tried has been played.
        rest = rest[replay.starts[-1] :]
    return [f"A leading zero seems to be lost from {listed(mended[1:])} too."] if mended[1:] else []


def _may_come_from_a_digit(fault: Fault) -> bool:
    return fault.move is not None and fault.code != "bad-token"


def _trials(
    log: Log, before: Position, tokens: Sequence[Token], length: int, close: Callable[[Log], None]
) -> Iterator[_Slip]:
    """Replay with each other digit in the move that opens `tokens` and takes `length` of them."""
    own = [index for index in range(length) if tokens[index].kind == "move"]
    own = own[: PARTS_OF_A_MOVE if is_lone_part(tokens[0]) else 1]
    written = "".join(str(d) for index in own for d in tokens[index].value.directions)
    if len(written) > PARTS_OF_A_MOVE:
        return
    number, changed = len(before.history) + 1, list(tokens)
    for index in own:
        token = tokens[index]
        for directions in _one_digit_off(token.value.directions):
            changed[index] = token._replace(value=token.value._replace(directions=directions))
            position = before.copy()
            is_whole = _holds(Log.at(position, log.tags), changed, close)
            if len(position.history) >= number:
                reach, meant = len(position.history), position.history[number - 1].digits
                is_won = is_whole and position.winner is not None and not position.resigned
                yield _Slip(is_whole, reach, is_won, number, meant, written, token.line.number)
        changed[index] = token


def _one_digit_off(directions: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    for part, written in enumerate(directions):
        for other in DIRECTIONS:
            if other != written:
                yield (*directions[:part], other, *directions[part + 1 :])


def _holds(log: Log, tokens: Sequence[Token], close: Callable[[Log], None]) -> bool:
    try:
        Replay(log, tokens, numbering=None).run()
        close(log)
    except Fault:
        return False
    return True


def _offer(slip: _Slip, failed_at: int) -> str:
    further = counted(slip.reach - failed_at, "more move")
    then = "the rest of the record is legal" if slip.is_whole else f"{further} are legal"
    return (
        f"Move {slip.move} may be {slip.meant}, not {slip.written} (line {slip.line}): then {then}."
    )
