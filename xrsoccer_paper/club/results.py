"""Results, from round files, other tables and records."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from xrsoccer_paper.base.faults import InputWarning
from xrsoccer_paper.base.lookalikes import plain
from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.base.tables import Table
from xrsoccer_paper.base.text import quoted, safe_line
from xrsoccer_paper.club.names import key_of, look_alike
from xrsoccer_paper.club.pairs import BYE, Pair, header_of_pairs, under_header
from xrsoccer_paper.game.notation import parse_word
from xrsoccer_paper.game.rules import MOST_GOALS, SIDES, Score, Side
from xrsoccer_paper.records.checking import CheckedGame
from xrsoccer_paper.records.grammar import parse_score
from xrsoccer_paper.records.record import Record


class Result(NamedTuple):
    home: str
    away: str | None  # None for a bye.
    score: Score | None  # None while it is missing.
    winner: Side | None
    round: str = ""
    moves: str = ""  # A fingerprint of the lines, if it comes from a record.
    may_lack_goals: bool = False  # The game would be over, had its record said `Goals`.

    @property
    def players(self) -> list[str]:
        return [self.home] if self.away is None else [self.home, self.away]


def table_results(
    table: Table, choices: Sequence[str]
) -> tuple[list[Result], list[InputWarning]] | None:
    """None for a table that is no list of results, and so may be a move log."""
    warnings = table.warnings[:]
    if all(len(row.cells) < 2 for row in table.rows):
        return None
    header = header_of_pairs(table, choices, warnings)
    pairs = list(under_header(header)) if header else []
    if not pairs or (not pairs[0].result and parse_word(pairs[0].home)):
        return None
    if not pairs[0].result:
        raise pairs[0].row.fault("bad-table", Message("results.none"), Message("results.head_them"))
    return [result for pair in pairs if (result := _typed_result(pair, warnings))], warnings


def record_result(record: Record) -> Result:
    position = record.position
    home, away = (" ".join(record.given_name(side).split()) for side in SIDES)
    is_open_ended = position.rules.goals == MOST_GOALS and "Goals" not in record.tags
    may_lack_goals = is_open_ended and not position.winner and any(position.score)
    moves = hashlib.sha256(position.free).hexdigest() if record.game.moves else ""
    about = (record.tags.get("Round", "").strip(), moves, may_lack_goals)
    return Result(home or "Home", away or "Away", position.score, position.winner, *about)


def bare_result(game: CheckedGame) -> Result | None:
    """That of a record which has a `Result` and no moves."""
    record, fault = game.record, game.fault
    score = parse_score(plain(record.tags.get("Result", "")).strip())
    if score and fault and fault.code == "wrong-score" and not record.game.has_begun:
        return record_result(record)._replace(score=score, winner=_winner(score))
    return None


def last_round(results: Iterable[Result]) -> int | None:
    return max((int(r.round) for r in results if re.fullmatch("[0-9]{1,4}", r.round)), default=None)


def once_each(results: Iterable[Result], warnings: list[Message]) -> list[Result]:
    """Without the games that are surely given twice. Of two in one round, the last score counts."""
    kept: list[Result] = []
    seen: dict[object, int] = {}
    for result in results:
        who = frozenset(map(key_of, result.players))
        key = (who, result.round or result.moves or (key_of(result.home), result.score))
        if key not in seen:
            seen[key] = len(kept)
            kept.append(result)
            continue
        game = _game(result.home, result.away)
        if result.round or result.moves:
            warnings.append(Message("results.counts_once", game=game))
            kept[seen[key]] = result if result.score is not None else kept[seen[key]]
        else:
            warnings.append(Message("results.counts_twice", game=game))
            kept.append(result)
    return kept


def warnings_about(results: Sequence[Result]) -> Iterator[Message]:
    rounds = defaultdict[str, list[str]](list)
    for result in results:
        for name in result.players:
            if result.round and result.round in rounds[key_of(name)] and not result.moves:
                yield Message("results.twice", name=safe_line(name), round=safe_line(result.round))
            rounds[key_of(name)].append(result.round)
    names = {key_of(name): name for result in results for name in result.players}
    for one, other in look_alike(names.values()):
        if set(filter(None, rounds[key_of(one)])).isdisjoint(rounds[key_of(other)]):
            yield Message("class.one_name", name=quoted(one), other=quoted(other))
    if games := sum(result.home == "Home" or result.away == "Away" for result in results):
        yield Message("results.nameless", count=games)
    if games := sum(result.may_lack_goals for result in results):
        yield Message("results.open_ended", count=games, goals=MOST_GOALS)


def _game(home: str, away: str | None) -> Message:
    key = "results.game" if away else "results.bye"
    return Message(key, home=safe_line(home), away=safe_line(away or ""))


def _typed_result(pair: Pair, warnings: list[InputWarning]) -> Result | None:
    if pair.away == BYE:
        return Result(pair.home, None, Score(), "home", pair.round) if pair.home else None
    if not (pair.home and pair.away):
        warnings.append(pair.row.warning("results.alone", name=safe_line(pair.home or pair.away)))
        return None
    if not all(cell.strip("-*?") for cell in map(plain, pair.result)):
        is_half = any(map(str.isdigit, "".join(pair.result)))
        key = "results.half_missing" if is_half else "results.missing"
        warnings.append(pair.row.warning(key, game=_game(pair.home, pair.away)))
        return Result(pair.home, pair.away, None, None, pair.round)
    typed = plain(":".join(pair.result))
    # A spreadsheet saves 3:1 as 03:01:00, and 3 may come back as 3.0.
    score = parse_score(re.sub(r"(?<=:[0-9]{2}):00$|[.,]0+\b", "", typed))
    if score is None:
        cause = Message("results.no_score", text=quoted(typed))
        raise pair.row.fault("bad-table", cause, Message("results.whole_numbers"))
    return Result(pair.home, pair.away, score, _winner(score), pair.round)


def _winner(score: Score) -> Side | None:
    """There are no draws, so a level score is a game that was stopped."""
    return None if score.home == score.away else "home" if score.home > score.away else "away"
