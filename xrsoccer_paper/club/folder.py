"""The files of a tournament, read and checked against each other."""

import os
import re
from collections.abc import Iterator
from itertools import islice

from xrsoccer_paper.base.faults import Fault, InputWarning
from xrsoccer_paper.base.files import reading
from xrsoccer_paper.base.lines import read_lines
from xrsoccer_paper.base.messages import Joined, Message, Text, listed
from xrsoccer_paper.base.tables import Row, Table, read_table
from xrsoccer_paper.base.text import nearest, plain, quoted, safe_line
from xrsoccer_paper.club.brackets import Round
from xrsoccer_paper.game.rules import HOUSE_RULES, SIDES, Rules, Score
from xrsoccer_paper.records.checking import CheckedGame, check_game
from xrsoccer_paper.records.reader import split_games
from xrsoccer_paper.spreadsheets import results
from xrsoccer_paper.spreadsheets.ledger import Ledger
from xrsoccer_paper.spreadsheets.lists import MOST_PLAYERS
from xrsoccer_paper.spreadsheets.names import check_length, is_bye, key_of
from xrsoccer_paper.spreadsheets.pairs import BYE, blocks_of_pairs, in_block
from xrsoccer_paper.spreadsheets.results import Result
from xrsoccer_paper.spreadsheets.round_file import HEADER

SETTINGS, PLAYERS = "tournament.toml", "players.xlsx"
PLAYERS_HEADER = ["Name", "Absent"]
REPORTED = "Reported"  # The tag of a score that is kept with a table's game, such as 2:1 or +:-.


def round_numbers(folder: str) -> list[int]:
    with reading(folder):
        found = (re.fullmatch(r"round-([1-9][0-9]{0,3})\.xlsx", n) for n in os.listdir(folder))
        return sorted(int(match[1]) for match in found if match)


def record_name(round: int, table: int) -> str:
    return f"round-{round}-table-{table}.xrs"


class Folder:
    """The players are read at once, and a round on demand."""

    def __init__(self, path: str, rules: Rules) -> None:
        self._path, self._rules = path, rules
        self.warnings: list[Text] = []
        self.players: dict[str, Row] = {}
        self.absent: set[str] = set()
        self.rows: dict[tuple[int, int], Row] = {}  # By round and table.
        self.headers: dict[str, Row] = {}  # By the name of the file.
        self.begun: set[int] = set()  # The rounds in which a record has a move.
        with reading(self.path(PLAYERS)):
            self._read_players()

    def path(self, name: str) -> str:
        return os.path.join(self._path, name)

    def round(self, number: int, *, checks_names: bool = True) -> Round:
        typed = self.typed(number, checks_names=checks_names)
        return {table: self._with_record(typed[table], number, table) for table in sorted(typed)}

    def typed(self, number: int, *, checks_names: bool = True) -> Round:
        """The workbook alone."""
        with reading(path := self.path(f"round-{number}.xlsx")):
            return dict(self._typed(number, path, checks_names))

    def _table(self, path: str, heads: list[str]) -> tuple[Table, Row]:
        if not os.path.exists(path):
            raise Fault("bad-tournament", Message("folder.gone"), Message("folder.put_back"))
        with open(path, "rb") as file:
            table = read_table(file, path, None)
        for row in table.rows:
            if set(map(key_of, heads)) <= set(map(key_of, row.cells)):
                self.headers[os.path.basename(path)] = row
                return table, row
        cause = Message("folder.no_header", heads=listed(map(quoted, heads)))
        first = table.rows[0] if table.rows else Row(1, [], "")
        advice = Joined(*(w.message for w in table.warnings), Message("folder.head_or_move"))
        raise first.fault("bad-table", cause, advice)

    def _read_players(self) -> None:
        table, header = self._table(self.path(PLAYERS), PLAYERS_HEADER)
        self._warn(self.path(PLAYERS), table.warnings)
        heads, self._names = list(map(key_of, header.cells)), dict[str, str]()
        for row in (row for row in table.rows if row.number > header.number):
            name = row.cell(heads.index("name"))
            check_length(row, name)
            if is_bye(name) or key_of(name) in self._names:
                cause = Message("folder.name_taken", name=quoted(name))
                raise row.fault("bad-table", cause, Message("folder.add_initial"))
            if name:
                self._names[key_of(name)], self.players[name] = name, row
                self.absent |= {name} if row.cell(heads.index("absent")) else set()
        if not 2 <= len(self.players) <= MOST_PLAYERS:
            cause = Message("class.wrong_size", most=MOST_PLAYERS, count=len(self.players))
            raise Fault("bad-table", cause)

    def _typed(self, number: int, path: str, checks_names: bool) -> Iterator[tuple[int, Result]]:
        table, header = self._table(path, HEADER)
        ledger, seen = Ledger(table), set[object]()
        pairs = [pair for block in blocks_of_pairs(ledger, ()) for pair in in_block(block, ledger)]
        if not pairs:
            raise header.fault("bad-table", Message("pairs.none"), Message("folder.put_back"))
        written = {key_of(name) for pair in pairs for name in (pair.home, pair.away)}
        for pair in pairs:
            row, names = pair.row, [pair.home, *[pair.away] * (pair.away != BYE)]
            at = int(pair.table) if re.fullmatch(r"\d{1,4}", pair.table) else 0
            own = [at, *map(key_of, names)]
            if not all(own) or plain(pair.round) != str(number) or len(set(own) - seen) < len(own):
                cause = Message("folder.bad_row", round=number)
                raise row.fault("bad-table", cause, Message("folder.as_drawn"))
            seen.update(own)
            for name in names if checks_names else ():
                self._check_listed(name, row, path, written)
            home, away = (self._names.get(key_of(name), name) for name in (pair.home, pair.away))
            result = results.typed_result(pair._replace(home=home, away=away), ledger)
            assert result, "both names are there"
            self.rows[number, at] = row
            yield at, result._replace(goals_to_win=self._rules.goals)
        self._warn(path, [w for w in ledger.warnings if not _is_only_missing(w)])

    def _check_listed(self, name: str, row: Row, path: str, written: set[str]) -> None:
        if key_of(name) not in self._names:
            files = {"file": os.path.basename(path), "other": PLAYERS}
            guess = nearest(name, [own for key, own in self._names.items() if key not in written])
            is_that = Message("pairing.is_that", name=quoted(guess)) if guess else ""
            cause = Message("folder.not_listed", name=quoted(name), **files)
            raise row.fault("bad-table", cause, Joined(is_that, Message("folder.mend_both")))

    def _with_record(self, typed: Result, number: int, table: int) -> Result:
        path = self.path(record_name(number, table))
        if typed.away is None or not os.path.isfile(path):
            return typed
        try:
            with reading(path):
                game = self._game_in(path)
                self.begun |= {number} if game.record.game.moves else set()
                played = _result_in(game, typed, number)
                is_over = game.record.position.winner and not game.fault
                if played and is_over and typed.score is None and REPORTED in game.record.tags:
                    del game.record.tags[REPORTED]  # It stands over the moves, as if typed.
                    typed, played = played, _result_in(game, typed, number)
        except Fault as fault:
            if typed.score is None:
                fault.suggestions.append(Message("folder.or_type"))
                raise
            self.warnings.append(Joined(safe_line(path), fault.cause, by=": "))
            return typed
        if played and typed.score is not None and played[:4] != typed[:4]:
            scores = {"typed": ":".join(typed.cells), "played": ":".join(played.cells)}
            self.warnings.append(Message("folder.differs", file=safe_line(path), **scores))
        return played if played and typed.score is None else typed

    def _game_in(self, path: str) -> CheckedGame:
        """The tournament supplies the house rules that the record leaves out."""
        with open(path, "rb") as file:
            written, *others = islice(split_games(read_lines(file)), 2)
        if others:
            raise Fault("several-games", Message("resuming.several_games"))
        unstated = (rule.name for rule in HOUSE_RULES if not written.tag(rule.tag))
        return check_game(written, {name: getattr(self._rules, name) for name in unstated})

    def _warn(self, path: str, warnings: list[InputWarning]) -> None:
        self.warnings += [Joined(f"{safe_line(path)}:{w.line}:", w.message) for w in warnings]


def _is_only_missing(warning: InputWarning) -> bool:
    return isinstance(warning.message, Message) and warning.message.key == "results.missing"


def _result_in(game: CheckedGame, seats: Result, number: int) -> Result | None:
    """That of a finished game, also if its players sat the other way round."""
    found = results.bare_result(game)
    if reported := game.record.tags.get(REPORTED):
        home, away = map(game.record.given_name, SIDES)
        found = results.result_of_cells(reported.split(":"))._replace(home=home, away=away)
    if game.fault and not found and game.fault.code != "no-game":
        raise game.fault
    if not (found or game.record.position.winner):
        return None
    found = found or results.record_result(game.record)
    given = [key_of(game.record.given_name(side)) for side in SIDES]
    for order in (seats.players, seats.players[::-1]):
        if all(own in ("", key_of(name)) for own, name in zip(given, order, strict=True)):
            score, winner = found.score, found.winner
            if score and order != seats.players:
                score, winner = Score(*score[::-1]), winner and SIDES[winner == "home"]
            return seats._replace(score=score, winner=winner, is_forfeit=found.is_forfeit)
    named, seated = (listed(map(quoted, result.players)) for result in (found, seats))
    cause = Message("folder.other_players", file=f"round-{number}.xlsx", names=named, seated=seated)
    raise Fault("bad-tag", cause)
