"""Results, from round files, other tables and records."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from xrsoccer_paper.base.faults import InputWarning
from xrsoccer_paper.base.messages import Joined, Message, some_of
from xrsoccer_paper.base.tables import Table
from xrsoccer_paper.base.text import plain, quoted, safe_line
from xrsoccer_paper.game.notation import parse_word
from xrsoccer_paper.game.rules import MOST_GOALS, Score, Side
from xrsoccer_paper.records.checking import CheckedGame
from xrsoccer_paper.records.grammar import parse_score
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.spreadsheets.goals import (
    Forfeit,
    Resignation,
    Unreadable,
    is_blank,
    is_doubtful_time,
    is_half_typed,
    read_goals,
)
from xrsoccer_paper.spreadsheets.headers import Block, has_pairs_header
from xrsoccer_paper.spreadsheets.ledger import NO_ROW, Ledger, Reading
from xrsoccer_paper.spreadsheets.lists import sheet_with_a_list
from xrsoccer_paper.spreadsheets.names import key_of, look_alike
from xrsoccer_paper.spreadsheets.pairs import BYE, Pair, blocks_of_pairs, check_names, in_block


class Result(NamedTuple):
    home: str
    away: str | None  # None for a bye.
    score: Score | None  # None while it is missing.
    winner: Side | None
    round: str = ""
    moves: str = ""  # Its lines, if it comes from a record.
    may_lack_goals: bool = False  # The game would be over, had its record said `Goals`.
    goals_to_win: int = MOST_GOALS
    is_forfeit: bool = False

    @property
    def players(self) -> list[str]:
        return [self.home] if self.away is None else [self.home, self.away]


class _Meeting(NamedTuple):
    """What tells two games of the same players apart."""

    round: str
    is_record: bool
    goals: dict[str, int]  # By player.

    def may_be(self, other: "_Meeting") -> bool:
        if self.round and other.round and self.round != other.round:
            return False
        if self.is_record or other.is_record:
            return self.is_record != other.is_record
        return self.goals == other.goals


def table_results(
    table: Table, choices: Sequence[str] = (), goals_to_win: int = MOST_GOALS
) -> Reading[Result] | None:
    """Return None for a table that is no list of results, and so may be a move log."""
    sheet = sheet_with_a_list(table, choices) if choices else table.first_sheet(has_pairs_header)
    if all(len(row.cells) < 2 for row in sheet.rows):
        return None
    ledger = Ledger(sheet)
    blocks = [(block, list(in_block(block, ledger))) for block in blocks_of_pairs(ledger, choices)]
    every = [pair for _, pairs in blocks for pair in pairs]
    if not every or (not every[0].result and parse_word(every[0].home)):
        return None
    if not any(pair.result for pair in every):
        raise every[0].row.fault("bad-table", Message("results.none"), Message("results.head_them"))
    check_names(every, ledger)
    results = [result for block, pairs in blocks for result in _in_block(block, pairs, ledger)]
    return ledger.close([result._replace(goals_to_win=goals_to_win) for result in results])


def _typed_result(pair: Pair, ledger: Ledger, is_away_first: bool) -> Result | None:
    """Return None for a row that lacks a player."""
    if pair.away == BYE:
        return Result(pair.home, None, Score(), "home", pair.round) if pair.home else None
    if not (pair.home and pair.away):
        ledger.warn(pair.row, "results.alone", name=safe_line(pair.home or pair.away))
        return None
    unplayed = Result(pair.home, pair.away, score=None, winner=None, round=pair.round)
    goals = read_goals(pair.result)
    if isinstance(goals, Forfeit):
        return unplayed._replace(score=Score(), winner=goals.winner, is_forfeit=True)
    if isinstance(goals, Resignation):
        return unplayed._replace(score=Score(), winner=goals.winner)
    if goals is None or is_half_typed(pair.result):
        key = "results.missing" if goals is None else "results.half_missing"
        ledger.warn(pair.row, key, game=_game(unplayed))
        return unplayed
    typed = plain(":".join(cell for cell in pair.result if cell))
    if isinstance(goals, Unreadable):
        cause = Message("results.no_score", text=quoted(typed))
        if any(map(is_blank, pair.result)):  # A remark, such as "later", in place of the goals.
            missing = Message("results.missing", game=_game(unplayed))
            ledger.warnings.append(InputWarning(Joined(missing, cause), pair.row.number))
            return unplayed
        raise pair.row.fault("bad-table", cause, Message("results.whole_numbers"))
    if is_doubtful_time(typed):
        ledger.warn(pair.row, "results.time", text=quoted(typed), score=str(goals))
    score = Score(goals.away, goals.home) if is_away_first else goals
    return unplayed._replace(score=score, winner=_winner(score))


def record_result(record: Record) -> Result:
    position = record.position
    is_open_ended = position.rules.goals == MOST_GOALS and "Goals" not in record.tags
    return Result(
        home=" ".join(record.given_name("home").split()) or "Home",
        away=" ".join(record.given_name("away").split()) or "Away",
        score=position.score,
        winner=position.winner,
        round=record.tags.get("Round", "").strip(),
        moves=position.free.hex() if record.game.moves else "",
        may_lack_goals=is_open_ended and not position.winner and any(position.score),
        goals_to_win=position.rules.goals,
    )


def bare_result(game: CheckedGame) -> Result | None:
    """Return the result of a record that has a `Result` and no moves."""
    record = game.record
    score = parse_score(plain(record.tags.get("Result", "")).strip())
    if score and game.fault and game.fault.code == "wrong-score" and not record.game.has_begun:
        return record_result(record)._replace(score=score, winner=_winner(score))
    return None


def last_round(results: Iterable[Result]) -> int | None:
    return max(_rounds(results), default=None)


def added_up(given: Iterable[Result]) -> tuple[list[Result], list[Message]]:
    """Return the games that count, and each warning about them once.

    The same round, players and sides is one game, and its last score counts. So is one record.
    """
    games: dict[object, Result] = {}
    warnings = []
    for index, result in enumerate(given):
        occasion = result.round or result.moves or index
        key = (occasion, *map(key_of, result.players))
        if key in games:
            warnings.append(Message("results.counts_once", game=_game(result)))
        if key not in games or result.score is not None:
            games[key] = result
    results = list(games.values())
    warnings += [*_perhaps_twice(results), *_about_scores(results), *warnings_about(results)]
    distinct = {repr(warning): warning for warning in warnings}
    return results, list(distinct.values())


def about_missing(results: Iterable[Result]) -> Iterator[Message]:
    for result in results:
        if result.score is None:
            yield Message("results.missing", game=_game(result))


def _about_scores(results: Sequence[Result]) -> Iterator[Message]:
    """Warn of rounds that were not given, and of scores with which no game ends."""
    given = _rounds(results)
    if missing := [round for round in range(1, max(given, default=0)) if round not in given]:
        yield Message("results.no_round", count=len(missing), rounds=some_of(missing))
    for result in results:
        goals = result.goals_to_win
        if result.score and (max(result.score) > goals or min(result.score) == goals):
            score = str(result.score)
            yield Message("results.too_many_goals", game=_game(result), score=score, goals=goals)


def warnings_about(results: Sequence[Result]) -> Iterator[Message]:
    """Warn of players who are given twice, in two spellings or with no name, and of open games."""
    rounds_of = defaultdict[str, set[str]](set)
    for result in results:
        if not result.round:
            continue
        for name in result.players:
            if result.round in rounds_of[key_of(name)] and not result.moves:
                yield Message("results.twice", name=safe_line(name), round=safe_line(result.round))
            rounds_of[key_of(name)].add(result.round)
    names = {key_of(name): name for result in results for name in result.players}
    for one, other in look_alike(names.values()):
        if rounds_of[key_of(one)].isdisjoint(rounds_of[key_of(other)]):
            yield Message("class.one_name", name=quoted(one), other=quoted(other))
    if nameless := [result for result in results if result.home == "Home" or result.away == "Away"]:
        yield Message("results.nameless", count=len(nameless))
    if open_ended := [result for result in results if result.may_lack_goals]:
        yield Message("results.open_ended", count=len(open_ended), goals=MOST_GOALS)


def _in_block(block: Block, pairs: list[Pair], ledger: Ledger) -> Iterator[Result]:
    has_one_cell = any(len(pair.result) == 1 for pair in pairs)
    is_away_first = has_one_cell and block.columns["away"][0] < block.columns["home"][0]
    if is_away_first:
        ledger.warn(pairs[0].row if block.header == NO_ROW else block.header, "results.away_first")
    for pair in pairs:
        if result := _typed_result(pair, ledger, is_away_first):
            yield result


def _rounds(results: Iterable[Result]) -> set[int]:
    return {int(result.round) for result in results if re.fullmatch("[0-9]{1,4}", result.round)}


def _perhaps_twice(results: Sequence[Result]) -> Iterator[Message]:
    """Warn of games that no round tells apart: a record and a row, or rows of one score."""
    meetings = defaultdict[frozenset[str], list[_Meeting]](list)
    for result in results:
        players = [key_of(name) for name in result.players]
        goals = dict(zip(players, result.score or (), strict=False))
        meeting = _Meeting(result.round, is_record=bool(result.moves), goals=goals)
        earlier = meetings[frozenset(players)]
        if any(map(meeting.may_be, earlier)):
            yield Message("results.perhaps_twice", game=_game(result))
        if meeting not in earlier:
            earlier.append(meeting)


def _game(result: Result) -> Message:
    key = "results.game" if result.away else "results.bye"
    return Message(key, home=safe_line(result.home), away=safe_line(result.away or ""))


def _winner(score: Score) -> Side | None:
    """There are no draws, so a level score is a game that was stopped."""
    if score.home == score.away:
        return None
    return "home" if score.home > score.away else "away"
