"""The tables' records. A record's result follows its file, and belongs to one draw."""

import hashlib
import io
import os
import time
from itertools import islice
from typing import NamedTuple

from xrsoccer_paper.base import files
from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.lines import read_lines
from xrsoccer_paper.base.messages import Joined, Message, Text, listed
from xrsoccer_paper.base.text import quoted, safe_line
from xrsoccer_paper.game.rules import HOUSE_RULES, OPPONENT, SIDES, Rules, Score, Side
from xrsoccer_paper.records.checking import CheckedGame, check_game
from xrsoccer_paper.records.reader import GAME_MEGABYTES, split_games
from xrsoccer_paper.spreadsheets.goals import goal_cells
from xrsoccer_paper.spreadsheets.names import key_of
from xrsoccer_paper.spreadsheets.results import bare_result
from xrsoccer_paper.tournament import changes
from xrsoccer_paper.tournament.forms.rows import goals_of
from xrsoccer_paper.tournament.model import Draw, Ending, Entry, Outcome, Player, Table, Tournament
from xrsoccer_paper.tournament.store import Store

_SUMMARIES = "record "  # Opens the key of each record's note.
_OWNERS = "draws of the records"


class _Summary(NamedTuple):
    """All that a tournament needs of a record. It is kept, so that only new bytes are played."""

    digest: str
    home: str
    away: str
    has_moves: bool
    home_goals: int
    away_goals: int
    winner: Side | None
    ending: Ending | None  # None while the game goes on.


def record_name(round: int, table: int) -> str:
    return f"round-{round}-table-{table}.xrs"


def game_in(data: bytes, rules: Rules) -> CheckedGame:
    """Play a table's record. The tournament's `rules` supply those that it leaves out."""
    written, *others = islice(split_games(read_lines(io.BytesIO(data))), 2)
    if others:
        raise Fault("several-games", Message("resuming.several_games"))
    unstated = [rule.name for rule in HOUSE_RULES if not written.tag(rule.tag)]
    return check_game(written, {name: getattr(rules, name) for name in unstated})


def move_aside(folder: str, store: Store, tournament: Tournament) -> None:
    """Keep the records of discarded draws as `.bak`. `tournament` must be committed already."""
    current = {str(draw.round): draw.id for draw in tournament.draws}
    owners = store.note(_OWNERS, {})
    for number, owner in owners.items():
        if current.get(number) != owner:
            _move_round_aside(folder, number)
    store.set_note(_OWNERS, current)


def _move_round_aside(folder: str, number: str) -> None:
    for name in os.listdir(folder):
        path = os.path.join(folder, name)
        is_record = name.endswith((".xrs", ".xrs.undo")) and os.path.isfile(path)
        if is_record and name.startswith(f"round-{number}-table-"):
            files.keep_copy(path)
            with files.as_fault(path):
                os.remove(path)


def read_records(
    folder: str, store: Store, tournament: Tournament
) -> tuple[Tournament, list[Text]]:
    """Bring each table in line with its record. Also returns the warnings about the records."""
    reader = _Reader(folder, store, tournament)
    for draw in tournament.draws:
        for table in draw.tables:
            has_moves, outcome = reader.read(draw, table)
            place = (draw.id, table.number)
            if has_moves != table.has_moves:
                tournament = changes.note_moves(tournament, *place, has_moves).tournament
            if outcome == _recorded(table):
                continue
            if outcome:
                entry = Entry(outcome, time.time())
                tournament = changes.enter_result(tournament, *place, "record", entry).tournament
            else:
                tournament = changes.withdraw_result(tournament, *place, "record").tournament
    return tournament, reader.warnings


class _Reader:
    def __init__(self, folder: str, store: Store, tournament: Tournament) -> None:
        self.warnings: list[Text] = []
        self._folder = folder
        self._store = store
        self._rules = tournament.settings.rules
        self._players = {player.id: player for player in tournament.players}
        self._names = set(os.listdir(folder))
        self._owners = store.note(_OWNERS, {})
        self._summaries = store.notes(_SUMMARIES)

    def read(self, draw: Draw, table: Table) -> tuple[bool, Outcome | None]:
        """Returns whether the table's record has moves, and its result."""
        name = record_name(draw.round, table.number)
        is_left_over = self._owners.get(str(draw.round), draw.id) != draw.id
        if table.away is None or name not in self._names or is_left_over:
            return False, None
        try:
            summary = self._summary(name)
        except Fault as fault:
            self._warn_of_fault(name, table, fault)
            return table.has_moves, _recorded(table)  # The last good reading stands.
        home = self._players[table.home]
        away = self._players[table.away]
        outcome = _outcome(summary)
        if not (_may_be(summary.home, home) and _may_be(summary.away, away)):
            if not (_may_be(summary.home, away) and _may_be(summary.away, home)):
                self._warn_of_others(name, summary, home, away)
                return False, None
            outcome = _from_other_side(outcome) if outcome else None
        return summary.has_moves, outcome

    def _summary(self, name: str) -> _Summary:
        path = os.path.join(self._folder, name)
        with files.reading(path), open(path, "rb") as file:
            size = os.fstat(file.fileno()).st_size
            data = file.read(min(size, 2 * GAME_MEGABYTES * files.MEGABYTE))  # UTF-16 takes double.
        digest = hashlib.sha256(data).hexdigest()[:24]
        if name in self._summaries:
            known = _Summary(*self._summaries[name])
            if known.digest == digest:
                return known
        summary = _summary_of(game_in(data, self._rules), digest)
        self._store.set_note(_SUMMARIES + name, summary)
        return summary

    def _warn_of_fault(self, name: str, table: Table, fault: Fault) -> None:
        where = f"{name}:{fault.place.line}:" if fault.place else f"{name}:"
        way_out = "" if table.outcome else Message("folder.or_enter")
        self.warnings.append(Joined(where, fault.cause, way_out))

    def _warn_of_others(self, name: str, summary: _Summary, home: Player, away: Player) -> None:
        if summary.has_moves or summary.ending:
            named = listed(quoted(given) for given in (summary.home, summary.away) if given)
            seated = listed([quoted(home.name), quoted(away.name)])
            self.warnings.append(Message("folder.of_others", file=name, names=named, seated=seated))


def overruled(tournament: Tournament) -> list[Text]:
    """Name each finished record whose result is not the one that counts."""
    warnings: list[Text] = []
    for draw in tournament.draws:
        for table in draw.tables:
            played = _recorded(table)
            entered = table.outcome
            if played is None or entered is None:
                continue
            if (played.score, played.winner) != (entered.score, entered.winner):
                name = record_name(draw.round, table.number)
                home, away = (safe_line(tournament.names[player]) for player in table.players)
                differs = Message(
                    "folder.differs",
                    file=name,
                    played=_result_text(played, home, away),
                    typed=_result_text(entered, home, away),
                )
                warnings.append(Joined(f"{home} – {away}:", differs))
    return warnings


def _result_text(outcome: Outcome, home: str, away: str) -> Text:
    if outcome.ending == "resignation":
        return Message("folder.resigned", name=away if outcome.winner == "home" else home)
    return ":".join(map(str, goal_cells(goals_of(outcome))))


def _summary_of(game: CheckedGame, digest: str) -> _Summary:
    record = game.record
    score = record.position.score
    winner = record.position.winner
    ending: Ending | None = None
    bare = bare_result(game)
    if bare and bare.score:
        score = bare.score
        winner = bare.winner
        ending = "goals"
    elif game.fault and game.fault.code != "no-game":
        raise game.fault
    elif record.game.resigned:
        ending = "resignation"
    elif winner:
        ending = "goals"
    home, away = map(record.given_name, SIDES)
    return _Summary(digest, home, away, bool(record.game.moves), *score, winner, ending)


def _outcome(summary: _Summary) -> Outcome | None:
    if summary.ending is None:
        return None
    return Outcome(Score(summary.home_goals, summary.away_goals), summary.winner, summary.ending)


def _recorded(table: Table) -> Outcome | None:
    entry = table.entries.get("record")
    return entry.outcome if entry else None


def _may_be(given: str, player: Player) -> bool:
    """Whether a record's name for a side is the player's, now or formerly, or is left out."""
    if given in ("", player.name):
        return True
    return key_of(given) in map(key_of, (player.name, *player.former_names))


def _from_other_side(outcome: Outcome) -> Outcome:
    score = Score(home=outcome.score.away, away=outcome.score.home)
    winner = OPPONENT[outcome.winner] if outcome.winner else None
    return Outcome(score, winner, outcome.ending)
