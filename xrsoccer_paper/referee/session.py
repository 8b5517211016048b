"""A game in progress: typed lines, undo, redo and fix."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain
from typing import TYPE_CHECKING, Any, NamedTuple

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.lines import Line
from xrsoccer_paper.base.words import counted
from xrsoccer_paper.game.illegal import IllegalMove
from xrsoccer_paper.game.notation import directions_in
from xrsoccer_paper.game.position import Position
from xrsoccer_paper.game.report import Report
from xrsoccer_paper.game.rules import Side
from xrsoccer_paper.records import rows, tags
from xrsoccer_paper.records.comments import has_second_opener
from xrsoccer_paper.records.log import Log
from xrsoccer_paper.records.numbering import Numbering
from xrsoccer_paper.records.replay import Replay, with_pairs_decided
from xrsoccer_paper.records.scanner import Scanner
from xrsoccer_paper.records.tokens import Token

if TYPE_CHECKING:
    from xrsoccer_paper.computer.player import Level


class _Undone(NamedTuple):
    report: Report | None
    comments: list[str]
    resigned: Side | None


class Computer(NamedTuple):
    side: Side | None = None  # None if it only gives hints.
    level: "Level | None" = None
    seed: int | None = None


class Session:
    def __init__(self, log: Log, computer: Computer, *, across: bool = False) -> None:
        self.computer = computer
        self.log = log
        self.across = across
        self._undone: list[_Undone] = []

    @property
    def position(self) -> Position:
        return self.log.position

    def play_line(self, line: Line, later: Iterable[Line] = ()) -> Iterator[Report]:
        """Play a line's moves up to the first that is refused. A comment may run on in `later`."""
        tokens = self._tokens(line, self.log, later)
        for token in tokens:
            if token.kind == "tag":
                self._set_tag(token)
        replay = self._replay(self.log, [token for token in tokens if token.kind != "tag"])
        announced = len(self.position.history)
        try:
            for report in replay.moves():
                self._undone.clear()
                yield report
                announced = len(self.position.history)
        except Fault as fault:
            if len(self.position.history) > announced:
                # A false claim shows that its move was not the one that was meant.
                self.log.comments.pop(len(self.position.history), None)
                self.position.undo()
                fault.mends.append("The move was not played.")
            if fault.place and any(
                t.kind == "move" and t.place.column >= fault.place.column + fault.place.width
                for t in tokens
            ):
                fault.mends.append("The rest of the line was not played.")
            raise

    def computer_moves(self) -> Iterator[Report]:
        """Play for the computer as long as it is its turn."""
        while self._is_computers_turn:
            move, _ = self._choose(self.computer.level or "normal")
            self._undone.clear()
            yield self.position.play(directions_in(move))

    def hint(self) -> tuple[str, str]:
        """A move and its reason. An easy opponent does not make the advice worse."""
        return self._choose((not self.computer.side and self.computer.level) or "strong")

    def try_move(self, line: Line) -> Report:
        return self._one_move(line, self.position.copy())

    def undo(self, count: int = 1) -> list[Report | None]:
        """Take back `count` moves, last first, and any replies of the computer.

        A resignation counts as a move, and gives None.
        """
        position, undone_before = self.position, len(self._undone)
        most = sum(move.player != self.computer.side for move in position.history) + bool(
            position.resigned
        )
        if count > most:
            cause = (
                f"You can undo only {counted(most, 'move')}."
                if most
                else "There is nothing to undo."
            )
            raise Fault("nothing-to-undo", cause)
        while count:
            resigned, report = position.resigned, position.undo()
            comments = self.log.comments.pop(report.number, []) if report else []
            self._undone.append(_Undone(report, comments, resigned))
            count -= report is None or report.player != self.computer.side
        return [undone.report for undone in self._undone[undone_before:]]

    def redo(self) -> list[Report]:
        """Play again what the last undo of one move took back."""
        if not self._undone:
            raise Fault("nothing-to-redo", "There is nothing to redo.")
        first = len(self.position.history)
        while True:
            report, comments, resigned = self._undone.pop()
            if resigned:
                self.position.resign(resigned)
            elif report:
                self.position.play(report.directions)
                self.log.comments |= {report.number: comments} if comments else {}
            if not (self._undone and self._is_computers_turn):
                return self.position.history[first:]

    def resign(self, side: Side) -> None:
        self.position.resign(side)
        self._undone.clear()

    def fix(self, number: int, line: Line) -> Report:
        """Replace a move and replay the rest; if that fails, nothing changes."""
        history = self.position.history
        if not 1 <= number <= len(history):
            raise Fault("no-such-move", self.log.no_such_move(number))
        mended = self.position.after(number - 1)
        try:
            report = self._one_move(line, mended)
        except IllegalMove as refusal:
            raise _unfixable(refusal, number, f"That is not legal as move {number}.") from None
        for later in history[number:]:
            try:
                mended.play(later.directions)
            except IllegalMove as refusal:
                lead = f"Then move {later.number} ({later.digits}) would not be legal."
                raise _unfixable(refusal, later.number, lead) from None
        if self.position.resigned and not mended.winner:
            mended.resign(self.position.resigned)
        self.log.position = mended
        self._undone.clear()
        return report

    @property
    def _is_computers_turn(self) -> bool:
        return not self.position.winner and self.position.turn == self.computer.side

    def _choose(self, level: "Level") -> tuple[str, str]:
        from xrsoccer_paper.computer.player import choose

        return choose(self.position, level, self.computer.seed)

    def _one_move(self, line: Line, position: Position) -> Report:
        log = self.log.with_position(position)
        reports = list(self._replay(log, self._tokens(line, log)).moves())
        if len(reports) != 1:
            raise Fault("bad-token", "Give one move, as in 012.")
        return reports[0]

    def _replay(self, log: Log, tokens: list[Token]) -> Replay:
        numbering = Numbering.joining_at(len(log.position.history) + 1)
        return Replay(log, tokens, numbering, across=self.across)

    def _tokens(self, line: Line, log: Log, later: Iterable[Line] = ()) -> list[Token]:
        scanner, under_way = Scanner(chain([line], later)), bool(log.position.history)
        scanner.name_players(log.tags)
        tokens = scanner.scan(under_way) or []
        while scanner.is_in_comment:
            tokens += scanner.scan(under_way) or []
        for comment in (token for token in tokens if token.kind == "comment"):
            if has_second_opener(comment):
                cause = "This comment holds the start of another, so it seems to be left open."
                raise comment.fault("open-comment", cause)
        if rows.is_numbered_row(tokens, len(log.position.history) + 1):
            tokens = rows.with_row_number(tokens)
        # Nobody types a score alone, but a move cut short is common.
        dashed = not any(token.kind == "move" for token in tokens)
        return with_pairs_decided(tokens, dashed)

    def _set_tag(self, token: Token) -> None:
        name, value, _ = token.value
        if name in tags.RULE_TAGS:
            setting: dict[str, Any] = {tags.RULE_TAGS[name]: tags.rule_value(token)}
            rules = replace(self.position.rules, **setting)
            if self.position.history and rules != self.position.rules:
                raise token.fault("bad-tag", "A house rule cannot change once the game has begun.")
            self.position.rules = rules
        elif name == "Resigned":
            raise token.fault("bad-tag", "Here a resignation is no tag.", "Type: resign")
        elif name == "Result":
            tags.result_value(token)
        same = (known for known in self.log.tags if known.lower() == name.lower())
        self.log.tags[next(same, name)] = value


def _unfixable(refusal: IllegalMove, number: int, lead: str) -> Fault:
    fault = Fault(refusal.code, f"{lead} {refusal.cause}", "Nothing has changed.")
    fault.move, fault.part = number, refusal.part
    return fault
