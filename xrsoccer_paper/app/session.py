"""A game in progress, between two people or against the computer."""

from copy import copy
from typing import NamedTuple

from xrsoccer_paper.app.history import CannotMend, History, Mend, Played, TakenBack
from xrsoccer_paper.app.jobs import RunJob, run_here
from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.lines import Line
from xrsoccer_paper.base.messages import Message, Text
from xrsoccer_paper.computer import PLAY_LEVELS, PlayLevel
from xrsoccer_paper.computer.player import Hint, choose, hint
from xrsoccer_paper.game.game import Game
from xrsoccer_paper.game.illegal import IllegalMove
from xrsoccer_paper.game.notation import directions_in
from xrsoccer_paper.game.position import Position, Report
from xrsoccer_paper.game.rules import OPPONENT, SIDES, Side
from xrsoccer_paper.records.advice.suggestions import fit_to_one_typed_move
from xrsoccer_paper.records.reader import Budget, read_line
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.records.replay import Replay
from xrsoccer_paper.reports.verdict import Remark, verdict

_TAGS_OF_THE_NEXT_GAME = ("Event", "Site", "Home", "Away", "Computer", "Level", "Across")
_SWAPPED_TAGS = {"Home": "Away", "Away": "Home"}
_USUAL_LEVEL: PlayLevel = "normal"


class Computer(NamedTuple):
    side: Side | None = None  # None if it only gives hints.
    level: PlayLevel | None = None
    seed: int | None = None

    def resumed_from(self, record: Record) -> "Computer":
        """With the side and the level that the record keeps, where they are not given."""
        side_tag = record.tags.get("Computer", "").lower()
        level_tag = record.tags.get("Level", "").lower()
        kept_side = next((side for side in SIDES if side == side_tag), None)
        kept_level = next((level for level in PLAY_LEVELS if level == level_tag), None)
        if kept_side is None or self.side not in (None, kept_side):
            return self
        return Computer(kept_side, self.level or kept_level, self.seed)

    @property
    def tags(self) -> dict[str, str]:
        if not self.side:
            return {}
        return {"Computer": self.side, "Level": self.level or _USUAL_LEVEL}

    @property
    def hint_level(self) -> PlayLevel:
        """An easy opponent does not make the advice worse."""
        if self.level and not self.side:
            return self.level
        return "strong"


def sits_across(record: Record) -> bool:
    """Whether the record says that Away sits on the far side of the sheet."""
    return record.tags.get("Across", "").lower() == "yes"


def note_seating(record: Record, *, across: bool) -> None:
    record.tags["Across"] = "yes" if across else "no"


class Session:
    """With `across`, Away sees the sheet upside down, and types and reads moves that way."""

    def __init__(
        self,
        record: Record,
        computer: Computer,
        *,
        across: bool = False,
        run_job: RunJob = run_here,
    ) -> None:
        self.computer = computer
        self.across = across
        self.warnings: list[Text] = []  # Until they are shown.
        self._run_job = run_job
        self._begin(record)

    @classmethod
    def resumed(
        cls, record: Record, *, allows_computer: bool = True, run_job: RunJob = run_here
    ) -> "Session":
        """A session with the computer and the seating that the record's tags name."""
        computer = Computer().resumed_from(record) if allows_computer else Computer()
        return cls(record, computer, across=sits_across(record), run_job=run_job)

    def _begin(self, record: Record) -> None:
        self.record = record
        self.history = History(record)
        self.budget = Budget()  # Of comments and tags, so that the record can be read back.

    @property
    def position(self) -> Position:
        return self.record.position

    @property
    def game(self) -> Game:
        return self.record.game

    @property
    def is_flipped(self) -> bool:
        """Whether the player to move sees the sheet upside down."""
        return self.across and self.position.turn == "away" and not self.position.winner

    @property
    def next_level(self) -> PlayLevel | None:
        """The level to try next, once a person has beaten the computer."""
        side = self.computer.side
        if not side or self.position.winner != OPPONENT[side]:
            return None
        beaten = PLAY_LEVELS.index(self.computer.level or _USUAL_LEVEL)
        stronger = PLAY_LEVELS[beaten + 1 :]
        return stronger[0] if stronger else None

    @property
    def is_computers_turn(self) -> bool:
        return not self.position.winner and self.position.turn == self.computer.side

    def is_computers(self, move: Report) -> bool:
        return move.player == self.computer.side

    def verdict_on(self, move: Report) -> list[Remark]:
        return verdict(move, self.record, across=self.across, is_computers=self.is_computers(move))

    def last_moves(self) -> list[Report]:
        """The moves to draw: the last, and the one before it if the computer has replied."""
        moves = self.game.moves
        if moves and self.is_computers(moves[-1]):
            return moves[-2:]
        return moves[-1:]

    def hint(self) -> Hint:
        level = self.computer.hint_level
        played = Played.of(self.game).moves
        return self._run_job(hint, self.position, level, self.computer.seed, played)

    def try_move(self, line: Line) -> Report:
        """What one typed move would do. The game stays as it is."""
        return self._play_one_move(line, Record(copy(self.game), self.record.tags))

    def play_move(self, line: Line) -> Report:
        """Play one typed move, or raise a fault and change nothing."""
        report = self.game.play(self.try_move(line).directions)
        self.history.note_move()
        return report

    def play_computers_move(self) -> Report:
        level = self.computer.level or _USUAL_LEVEL
        played = Played.of(self.game).moves
        move = self._run_job(choose, self.position, level, self.computer.seed, played)
        report = self.game.play(directions_in(move))
        self.history.note_move()
        return report

    def resign(self, side: Side) -> None:
        self.game.resign(side)
        self.history.give_up_undone()

    @property
    def can_undo(self) -> bool:
        return bool(self._moves_to_take_back() or self.history.last_mend)

    def undo(self) -> None:
        """Undo the last mend, move or resignation, and any replies of the computer."""
        if not self.can_undo:
            raise Fault("nothing-to-undo", Message("prompt.nothing_to_undo"))
        before = Played.of(self.game)
        while not self.history.last_mend:
            if self._take_back_one():
                break
        else:
            self.history.undo_mend()
        self.history.on_paper = before

    def take_back(self, count: int) -> None:
        """Take back `count` moves and any replies of the computer. Mends of earlier moves stay.

        A resignation counts as a move.
        """
        most = self._moves_to_take_back()
        if count > most:
            key = "prompt.undo_only" if most else "prompt.nothing_to_undo"
            raise Fault("nothing-to-undo", Message(key, count=most))
        self.history.on_paper = Played.of(self.game)
        while count:
            if self._take_back_one():
                count -= 1

    def _moves_to_take_back(self) -> int:
        moves = sum(not self.is_computers(move) for move in self.game.moves)
        return moves + 1 if self.game.resigned else moves

    def _take_back_one(self) -> bool:
        """Returns whether it was a person's doing."""
        undone = self.history.take_back()
        return not (isinstance(undone, TakenBack) and self.is_computers_turn)

    def redo(self) -> list[Report]:
        """Do again what the last undo of one change undid, and return the moves that this plays."""
        history = self.history
        if not history.can_redo:
            raise Fault("nothing-to-redo", Message("prompt.nothing_to_redo"))
        before = Played.of(self.game)
        is_a_mend = isinstance(history.undone[-1], Mend)
        history.redo()
        while history.can_redo and self.is_computers_turn:
            history.redo()
        history.on_paper = before if is_a_mend else None
        return self.game.moves[len(before.moves) :]

    def fix(self, number: int, line: Line) -> Report:
        """Replace a move and replay the rest; if that fails, nothing changes."""
        if not 1 <= number <= len(self.game.moves):
            raise Fault("no-such-move", self.game.no_such_move(number))
        branch = self.record.branch(number)
        try:
            report = self._play_one_move(line, branch)
        except IllegalMove as refusal:
            raise CannotMend(refusal, number, Message("fix.illegal", number=number)) from None
        self.warnings += self.history.mend(branch)
        return report

    def turn_seating(self) -> None:
        """Seat Away across the sheet, or beside Home again, and note it in the record."""
        self.across = not self.across
        note_seating(self.record, across=self.across)

    def play_again(self, *, swaps_sides: bool = False, level: PlayLevel | None = None) -> None:
        """Begin a game with the same players and house rules, on an empty pitch.

        The computer keeps its level, unless `level` gives another.
        """
        tags = {
            name: value
            for name, value in self.record.tags.items()
            if name in _TAGS_OF_THE_NEXT_GAME
        }
        if level:
            self.computer = self.computer._replace(level=level)
            tags |= self.computer.tags
        if swaps_sides:
            tags = {_SWAPPED_TAGS.get(name, name): value for name, value in tags.items()}
            if self.computer.side:
                self.computer = self.computer._replace(side=OPPONENT[self.computer.side])
                tags |= self.computer.tags
        self._begin(Record(Game(Position(self.position.rules)), tags))

    def _play_one_move(self, line: Line, record: Record) -> Report:
        typed_tags, body = read_line(line, (), record)
        reports: list[Report] = []
        try:
            Replay.joining(body, record).run(reports.append, self.across)
        except Fault as fault:
            fit_to_one_typed_move(fault)
            raise
        if len(reports) != 1 or typed_tags:
            raise Fault("bad-token", Message("prompt.one_move"))
        return reports[0]
