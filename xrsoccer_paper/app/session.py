"""A game in progress: typed lines, undo, redo and fix."""

import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from copy import copy
from dataclasses import replace
from typing import Any, NamedTuple

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.lines import Line
from xrsoccer_paper.base.messages import Joined, Message, Text, listed
from xrsoccer_paper.computer import LEVELS, Level
from xrsoccer_paper.computer.player import choose, hint
from xrsoccer_paper.game.game import Game
from xrsoccer_paper.game.illegal import IllegalMove
from xrsoccer_paper.game.notation import Move, directions_in
from xrsoccer_paper.game.position import Position, Report
from xrsoccer_paper.game.rules import OPPONENT, PARTS_OF_A_MOVE, SIDES, Side
from xrsoccer_paper.records import tags
from xrsoccer_paper.records.advice.slips import SlipSearch, may_follow_a_slip
from xrsoccer_paper.records.reader import Budget, read_line, read_moves
from xrsoccer_paper.records.record import Annotation, Record
from xrsoccer_paper.records.replay import Replay, read_variations_again
from xrsoccer_paper.records.spans import Movetext
from xrsoccer_paper.records.tokens import is_lone_part
from xrsoccer_paper.reports.verdict import as_typed

_LASTING_TAGS = ("Event", "Site", "Home", "Away", "Computer", "Level", "Across")
_MOST_SLIPS_NAMED = 5


class _Undone(NamedTuple):
    report: Report | None
    annotations: tuple[Annotation, ...]
    resigned: Side | None


class Computer(NamedTuple):
    side: Side | None = None  # None if it only gives hints.
    level: Level | None = None
    seed: int | None = None

    def resumed_from(self, record: Record) -> "Computer":
        """With the side and the level that the record keeps, where they are not given."""
        side, level = (record.tags.get(name, "").lower() for name in ("Computer", "Level"))
        for known in SIDES:
            if side == known and self.side in (None, known):
                kept = next((each for each in LEVELS if each == level), None)
                return Computer(known, self.level or kept, self.seed)
        return self

    @property
    def tags(self) -> dict[str, str]:
        return {"Computer": self.side, "Level": self.level or "normal"} if self.side else {}


class Session:
    def __init__(self, record: Record, computer: Computer, *, across: bool = False) -> None:
        self.computer = computer
        self.record = record
        self.across = across
        self.searches = math.inf  # So many refusals are searched for an earlier slip.
        self.budget = Budget()
        self.warnings: list[Text] = []  # Until they are shown.
        self._undone: list[_Undone] = []
        self._refused: tuple[Position, str, str] | None = None  # Its move, and what followed.
        self._unfinished_tags: dict[str, str] = {}  # A set-up that waits for its ball or turn.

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

    def play_line(
        self, line: Line, later: Iterable[Line], announce: Callable[[Report], None]
    ) -> None:
        """Play a line's moves up to the first that is refused. A comment may run on in `later`."""
        typed_tags, body = read_line(line, later, self.record)
        kept = [*(note.text for _, note in body.notes()), *(t.name + t.value for t in typed_tags)]
        self.budget.spend(line, sum(len(text) + 2 for text in kept), lines=bool(kept))
        for tag in typed_tags:
            self._set_tag(tag)
        if self._unfinished_tags and Move in body.kinds:
            tags.proof_of(self._unfinished_tags, self.position.rules, {}).position(tags.BY_TAGS)
        announced = len(self.game.moves)

        def accept(report: Report) -> None:
            nonlocal announced
            self._undone.clear()
            announce(report)
            announced = len(self.game.moves)

        replay = Replay.joining(body, self.record)
        try:
            replay.run(accept, self.across)
        except Fault as fault:
            if len(self.game.moves) > announced:
                # A false claim shows that its move was not the one that was meant.
                self.record.clear_annotations(len(self.game.moves))
                self.game.undo()
                fault.suggestions.append(Message("prompt.not_played"))
            if _leaves_moves_unplayed(fault, body, replay.starts):
                fault.suggestions.append(Message("prompt.rest_not_played"))
            fault.suggestions += self._slips_before(fault, body, replay.starts)
            raise
        finally:
            self.warnings += [warning.message for warning in replay.warnings]

    def computer_moves(self) -> Iterator[Report]:
        """Play for the computer as long as it is its turn."""
        while self.is_computers_turn:
            move = choose(self.position, self.computer.level or "normal", self.computer.seed)
            self._undone.clear()
            yield self.game.play(directions_in(move))

    def hint(self) -> tuple[str, str]:
        """A move and its reason. An easy opponent does not make the advice worse."""
        side, level, seed = self.computer
        return hint(self.position, level if level and not side else "strong", seed)

    def slips(self) -> list[Message]:
        """What earlier slip would explain the move last refused here. Advice is as typed."""
        if not self._refused or self._refused[0] != self.position:
            raise Fault("bad-word", Message("slip.nothing_refused"))
        record, number = self.record, self.position.next_move
        played = " ".join(move.digits for move in record.game.moves)
        _, refused, rest = self._refused
        try:
            body = read_moves(f"{played}\n{refused}{rest}", record)
        except Fault:
            return []
        trial = record.branch(1)
        replay = Replay(trial, body, None)
        with suppress(Fault):
            replay.run()
        search = SlipSearch(trial, body, replay.starts, lambda _: None)
        untyped = {move.number for move in record.game.moves if move.player == self.computer.side}
        offers = []
        for slip in (slip for slip in search.likeliest() if slip.move not in untyped):
            player = trial.game.before(slip.move).position.turn
            meant, written = (as_typed(m, player, self.across) for m in (slip.meant, slip.written))
            cause = slip._replace(meant=meant, written=written).message
            if slip.move >= number:
                offers.append(Message("slip.in_this_line", slip=cause))
            elif meant and written:
                offers.append(Message("slip.fix", slip=cause, number=slip.move, move=meant))
            else:
                count = len(set(range(slip.move, number)) - untyped)  # As `undo` counts them.
                offers.append(Message("slip.undo", slip=cause, count=count))
        suspects = sorted({slip.move for slip in search.wrong_digits} - {number, *untyped})
        if suspects and not offers:
            return [Message("slip.look", numbers=listed(suspects[-_MOST_SLIPS_NAMED:], "or"))]
        return offers

    def try_move(self, line: Line) -> Report:
        return self._one_move(line, Record(copy(self.game), self.record.tags))

    def undo(self, count: int = 1) -> list[Report | None]:
        """Take back `count` moves, last first, and any replies of the computer.

        A resignation counts as a move, and gives None.
        """
        game, undone_before = self.game, len(self._undone)
        most = sum(move.player != self.computer.side for move in game.moves) + bool(game.resigned)
        if count > most:
            key = "prompt.undo_only" if most else "prompt.nothing_to_undo"
            raise Fault("nothing-to-undo", Message(key, count=most))
        while count:
            resigned, report = game.resigned, game.undo()
            annotations: tuple[Annotation, ...] = ()
            if report:
                annotations = self.record.annotations(report.number)
                self.record.clear_annotations(report.number)
            self._undone.append(_Undone(report, annotations, resigned))
            count -= report is None or report.player != self.computer.side
        return [undone.report for undone in self._undone[undone_before:]]

    def redo(self) -> list[Report]:
        """Play again what the last undo of one move took back."""
        if not self._undone:
            raise Fault("nothing-to-redo", Message("prompt.nothing_to_redo"))
        first = len(self.game.moves)
        while True:
            report, annotations, resigned = self._undone.pop()
            if resigned:
                self.game.resign(resigned)
            elif report:
                self.game.play(report.directions)
                self.record.annotate(report.number, *annotations)
            if not (self._undone and self.is_computers_turn):
                return self.game.moves[first:]

    def resign(self, side: Side) -> None:
        self.game.resign(side)
        self._undone.clear()

    def play_again(self, *, swaps_sides: bool = False) -> None:
        """The same players and house rules, on an empty pitch."""
        kept = {name: value for name, value in self.record.tags.items() if name in _LASTING_TAGS}
        if swaps_sides:
            kept = {{"Home": "Away", "Away": "Home"}.get(n, n): value for n, value in kept.items()}
            side = self.computer.side
            self.computer = self.computer._replace(side=side and OPPONENT[side])
            kept |= self.computer.tags
        self.record, self.budget = Record(Game(Position(self.position.rules)), kept), Budget()
        self._undone.clear()

    def fix(self, number: int, line: Line) -> Report:
        """Replace a move and replay the rest; if that fails, nothing changes."""
        moves = self.game.moves
        if not 1 <= number <= len(moves):
            raise Fault("no-such-move", self.game.no_such_move(number))
        mended = (trial := self.record.branch(number)).game
        try:
            report = self._one_move(line, trial)
        except IllegalMove as refusal:
            raise _unfixable(refusal, number, Message("fix.illegal", number=number)) from None
        for later in moves[number:]:
            try:
                mended.play(later.directions)
            except IllegalMove as refusal:
                lead = Message("fix.spoils", number=later.number, move=later.digits)
                raise _unfixable(refusal, later.number, lead) from None
        if self.game.resigned and not mended.position.winner:
            mended.resign(self.game.resigned)
        self.record.game = mended
        for after in trial.annotated:
            self.record.annotate(after, *trial.annotations(after))
        self.warnings += read_variations_again(self.record, number)
        self._undone.clear()
        return report

    @property
    def is_computers_turn(self) -> bool:
        return not self.position.winner and self.position.turn == self.computer.side

    def _one_move(self, line: Line, record: Record) -> Report:
        typed_tags, body = read_line(line, (), record)
        reports: list[Report] = []
        Replay.joining(body, record).run(reports.append, self.across)
        if len(reports) != 1 or typed_tags:
            raise Fault("bad-token", Message("prompt.one_move"))
        return reports[0]

    def _slips_before(self, fault: Fault, body: Movetext, starts: list[int]) -> list[Message]:
        """A first try is most often just a wrong move. One that is tried again is on the sheet."""
        shows_a_slip = fault.code in ("covers-line", "off-pitch", "wrong-ball", "wrong-score")
        if not (shows_a_slip and may_follow_a_slip(fault) and starts):
            return []
        own = [token for token in body.tokens[starts[-1] :][:3] if isinstance(token, Move)]
        parts = own if len(own[0].steps) == 1 else own[:1]
        steps = (s for p in parts for s in (p.from_across() if self.is_flipped else p).steps)
        # From across, only the refused move is known to be turned.
        rest = "" if self.across else body.span(starts[-1] + len(parts) - 1).following()
        before, self._refused = self._refused, (self.position, "-".join(map(str, steps)), rest)
        if not (before and before[:2] == self._refused[:2] and self.game.moves and self.searches):
            return []
        self.searches -= 1
        return self.slips()

    def _set_tag(self, tag: tags.Tag) -> None:
        name, value, span, _ = tag
        rules, named = self.position.rules, self._unfinished_tags or dict(self.record.tags)
        if name in tags.RULE_TAGS:
            setting: dict[str, Any] = {tags.RULE_TAGS[name].name: tags.rule_value(tag)}
            rules = replace(rules, **setting)
        elif name == "Resigned":
            raise span.fault("bad-tag", Message("prompt.resign_is_a_word"))
        elif name == "Result":
            tags.result_value(tag)
        named = named | {next((n for n in named if n.lower() == name.lower()), name): value}
        start: Position | None = Position(rules)
        if "DrawnLines" in named:
            proof = tags.proof_of(named, rules, {name.lower(): span})
            start = None if proof.unknown else proof.position(tags.BY_TAGS)
        if start != self.game.start:
            if self.game.moves or self.game.resigned:
                key = "prompt.rule_is_fixed" if name in tags.RULE_TAGS else "prompt.start_is_fixed"
                raise span.fault("bad-tag", Message(key))
            if start is None:
                self._unfinished_tags = named
                return
            self.record.game = Game(start)
            self._undone.clear()
        self.record.tags, self._unfinished_tags = named, {}


def _leaves_moves_unplayed(fault: Fault, body: Movetext, starts: list[int]) -> bool:
    moves = [index for index, token in enumerate(body.tokens) if isinstance(token, Move)]
    if not (moves and fault.place):
        return False
    if fault.part and starts and is_lone_part(body.tokens[starts[-1]]):
        return moves[-1] >= starts[-1] + PARTS_OF_A_MOVE
    place = fault.place
    return body.span(moves[-1]).place[:2] >= (place.line, place.column + place.width)


def _unfixable(refusal: IllegalMove, number: int, lead: Message) -> Fault:
    fault = Fault(refusal.code, Joined(lead, refusal.cause), Message("fix.unchanged"))
    fault.move, fault.part = number, refusal.part
    return fault
