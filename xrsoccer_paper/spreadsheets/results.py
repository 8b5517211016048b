"""Results, from round files, other tables and records."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Message, some_of
from xrsoccer_paper.base.tables import Table
from xrsoccer_paper.base.text import plain, quoted, safe_line
from xrsoccer_paper.game.notation import parse_word
from xrsoccer_paper.game.rules import MOST_GOALS, SIDES, Score, Side
from xrsoccer_paper.records.checking import CheckedGame
from xrsoccer_paper.records.grammar import parse_score
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.spreadsheets.ledger import Ledger, Reading
from xrsoccer_paper.spreadsheets.names import key_of, look_alike
from xrsoccer_paper.spreadsheets.pairs import BYE, Pair, blocks_of_pairs, check_names, in_block

# The goal cells of a forfeit, and who wins it.
FORFEITS: dict[tuple[str, ...], Side | None] = {
    ("+", "-"): "home",
    ("-", "+"): "away",
    ("-", "-"): None,
}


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

    def outcome(self, side: Side) -> str:
        if self.winner == side:
            return "won"
        return "lost" if self.winner or self.is_forfeit else "unfinished"

    @property
    def is_played(self) -> bool:
        return not (self.score is None or self.away is None or self.is_forfeit)

    @property
    def cells(self) -> tuple[str, ...]:
        """As they are typed."""
        if self.is_forfeit:
            return next(cells for cells, winner in FORFEITS.items() if winner == self.winner)
        return tuple(map(str, self.score or ("", "")))

    @property
    def losers(self) -> set[str]:
        seated = zip(SIDES, self.players, strict=False)
        return {name for side, name in seated if self.outcome(side) == "lost"}

    @property
    def players(self) -> list[str]:
        return [self.home] if self.away is None else [self.home, self.away]


def table_results(
    table: Table, choices: Sequence[str] = (), goals_to_win: int = MOST_GOALS
) -> Reading[Result] | None:
    """None for a table that is no list of results, and so may be a move log."""
    ledger, results = Ledger(table), []
    if all(len(row.cells) < 2 for row in table.rows):
        return None
    blocks = [(block, list(in_block(block, ledger))) for block in blocks_of_pairs(ledger, choices)]
    every = [pair for _, pairs in blocks for pair in pairs]
    if not every or (not every[0].result and parse_word(every[0].home)):
        return None
    if not any(pair.result for pair in every):
        raise every[0].row.fault("bad-table", Message("results.none"), Message("results.head_them"))
    check_names(every, ledger)
    for (header, columns, _), pairs in blocks:
        has_one_cell = any(len(pair.result) == 1 for pair in pairs)
        if is_away_first := has_one_cell and columns["away"][0] < columns["home"][0]:
            ledger.warn(header if header.number else pairs[0].row, "results.away_first")
        results += [typed_result(pair, ledger, is_away_first) for pair in pairs]
    return ledger.close([each._replace(goals_to_win=goals_to_win) for each in results if each])


def record_result(record: Record) -> Result:
    position = record.position
    home, away = (" ".join(record.given_name(side).split()) for side in SIDES)
    is_open_ended = position.rules.goals == MOST_GOALS and "Goals" not in record.tags
    may_lack_goals = is_open_ended and not position.winner and any(position.score)
    moves = position.free.hex() if record.game.moves else ""
    about = (record.tags.get("Round", "").strip(), moves, may_lack_goals, position.rules.goals)
    return Result(home or "Home", away or "Away", position.score, position.winner, *about)


def bare_result(game: CheckedGame) -> Result | None:
    """That of a record which has a `Result` and no moves."""
    record, fault = game.record, game.fault
    score = parse_score(plain(record.tags.get("Result", "")).strip())
    if score and fault and fault.code == "wrong-score" and not record.game.has_begun:
        return record_result(record)._replace(score=score, winner=_winner(score))
    return None


def result_of_cells(cells: Sequence[str]) -> Result:
    """Of nobody yet: two numbers of goals, or a forfeit."""
    if tuple(cells) in FORFEITS:
        return Result("", "", Score(), FORFEITS[tuple(cells)], is_forfeit=True)
    if len(cells) != 2 or not all(re.fullmatch("[0-9]{1,2}", cell) for cell in cells):
        raise Fault("bad-table", Message("desk.bad_score"))
    return Result("", "", score := Score(*map(int, cells)), _winner(score))


def last_round(results: Iterable[Result]) -> int | None:
    return max(_rounds(results), default=None)


def added_up(given: Iterable[Result]) -> tuple[list[Result], list[Message]]:
    """The games that count, and each warning about them once.

    The same round, players and sides is one game, and its last score counts. So is one record.
    """
    games, warnings = dict[object, Result](), []
    for index, result in enumerate(given):
        key = (*map(key_of, result.players), result.round or result.moves or index)
        if key in games:
            warnings.append(Message("results.counts_once", game=_game(result.home, result.away)))
        if key not in games or result.score is not None:
            games[key] = result
    results = list(games.values())
    warnings += [*_perhaps_twice(results), *about_scores(results), *warnings_about(results)]
    return results, list({repr(warning): warning for warning in warnings}.values())


def _rounds(results: Iterable[Result]) -> set[int]:
    return {int(result.round) for result in results if re.fullmatch("[0-9]{1,4}", result.round)}


def _perhaps_twice(results: Sequence[Result]) -> Iterator[Message]:
    """Games of two players that no round tells apart: a record and a row, or rows of one score."""
    earlier = defaultdict[object, set[tuple[str, bool, object]]](set)
    for result in results:
        who, is_record = list(map(key_of, result.players)), bool(result.moves)
        goals = frozenset(zip(who, result.score or (), strict=False))
        if any(
            (round == result.round or "" in (round, result.round))
            and (is_record != was_record or (not is_record and goals == their_goals))
            for round, was_record, their_goals in earlier[frozenset(who)]
        ):
            yield Message("results.perhaps_twice", game=_game(result.home, result.away))
        earlier[frozenset(who)].add((result.round, is_record, goals))


def about_scores(results: Sequence[Result]) -> Iterator[Message]:
    given = _rounds(results)
    if missing := [round for round in range(1, max(given, default=0)) if round not in given]:
        yield Message("results.no_round", count=len(missing), rounds=some_of(missing))
    for result in results:
        score, goals = result.score, result.goals_to_win
        if score and (max(score) > goals or min(score) == goals):
            game = _game(result.home, result.away)
            yield Message("results.too_many_goals", game=game, score=str(score), goals=goals)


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


def typed_result(pair: Pair, ledger: Ledger, is_away_first: bool = False) -> Result | None:
    if pair.away == BYE:
        return Result(pair.home, None, Score(), "home", pair.round) if pair.home else None
    if not (pair.home and pair.away):
        ledger.warn(pair.row, "results.alone", name=safe_line(pair.home or pair.away))
        return None
    if (cells := tuple(map(plain, pair.result))) in FORFEITS:
        return result_of_cells(cells)._replace(home=pair.home, away=pair.away, round=pair.round)
    if not all(cell.strip("-*?") for cell in cells or [""]):
        is_half = re.search(r"[\d+]", "".join(cells))
        key = "results.half_missing" if is_half else "results.missing"
        ledger.warn(pair.row, key, game=_game(pair.home, pair.away))
        return Result(pair.home, pair.away, None, None, pair.round)
    typed = plain(":".join(pair.result))
    # A spreadsheet saves 3:1 as 03:01:00, 3:01 AM or 00:03:01, and 3 may come back as 3.0.
    clock = re.sub(r"(?i)^(?:12|(\d+))(:[\d:]+)\s*AM$", lambda t: (t[1] or "0") + t[2], typed)
    score = parse_score(re.sub(r"^0+:(?=\d+:(?!00)\d+$)|(?<=:\d\d):00$|[.,]0+\b", "", clock))
    if score is None:
        cause = Message("results.no_score", text=quoted(typed))
        raise pair.row.fault("bad-table", cause, Message("results.whole_numbers"))
    if re.fullmatch(r"0+:(?!00)\d+:00", clock):  # Hours and minutes, or minutes and seconds?
        ledger.warn(pair.row, "results.time", text=quoted(typed), score=str(score))
    score = Score(score.away, score.home) if is_away_first else score
    return Result(pair.home, pair.away, score, _winner(score), pair.round)


def _winner(score: Score) -> Side | None:
    """There are no draws, so a level score is a game that was stopped."""
    return None if score.home == score.away else "home" if score.home > score.away else "away"
