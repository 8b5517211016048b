"""Tokens to moves: joins lone parts, plays them and their variations, and checks claims."""

from collections.abc import Callable, Iterator

from xrsoccer_paper.base.faults import Fault, InputWarning
from xrsoccer_paper.base.messages import Joined, Message, Text
from xrsoccer_paper.base.text import clipped
from xrsoccer_paper.game.illegal import IllegalMove
from xrsoccer_paper.game.notation import Move
from xrsoccer_paper.game.pitch import NAMES, Step
from xrsoccer_paper.game.position import Report
from xrsoccer_paper.records import claims
from xrsoccer_paper.records.advice.suggestions import explain_refusal, unreadable
from xrsoccer_paper.records.claims import Numbering
from xrsoccer_paper.records.comments import is_variation
from xrsoccer_paper.records.reader import read_moves
from xrsoccer_paper.records.record import IllegalVariation, Record, Variation
from xrsoccer_paper.records.spans import Movetext
from xrsoccer_paper.records.tokens import BallClaim, BrokenTag, Note, Number, Token, TurnClaim
from xrsoccer_paper.records.writer import text_of

_NO_MOVE = Number | Note | TurnClaim | claims.AboutLastMove


class Replay:
    """Plays `body`, from its token `first`, in the game of `record`.

    With no `numbering` it is a trial: numbers are not checked, and faults get no suggestions.
    """

    def __init__(
        self, record: Record, body: Movetext, numbering: Numbering | None, first: int = 0
    ) -> None:
        self.starts: list[int] = []  # For each move tried, the index of its first token.
        self.warnings: list[InputWarning] = []
        self._record, self._body, self._numbering = record, body, numbering
        self._joined: list[int] = []  # The indices of the last move that was in lone parts.
        self._indices = iter(range(first, len(body.tokens)))

    @classmethod
    def joining(cls, body: Movetext, record: Record, main: Numbering | None = None) -> "Replay":
        return cls(record, body, Numbering(body, record.position.next_move, main))

    def run(self, announce: Callable[[Report], None] | None = None, across: bool = False) -> None:
        """Raise the first fault. Announce each move once the claims that follow it have held.

        With `across`, Away sees the sheet upside down.
        """
        numbering, starts, game = self._numbering, self.starts, self._record.game
        in_use = len(tokens := self._body.tokens)
        while in_use and isinstance(tokens[in_use - 1], _NO_MOVE):
            in_use -= 1
        played = turn_claim = None
        for index in self._indices:
            token = tokens[index]
            if type(token) is Move:
                steps = token.steps
                if len(steps) == 1 and self._follows_up(token, index):
                    continue
            elif type(token) is not Number and self._follows_up(token, index):
                continue
            if announce and played:
                announce(played)
                played = None
            try:
                if type(token) is Number:
                    if numbering:
                        numbering.take(token, index, game, index >= in_use)
                elif type(token) is Move:
                    if turn_claim:
                        claims.check_turn(*turn_claim, self._body, self._record)
                        turn_claim = None
                    starts.append(index)
                    is_flipped = across and game.position.turn == "away"
                    if len(steps) == 1 and self._may_be_joined(index):
                        played = self._play_lone_parts(token, index, is_flipped)
                        continue
                    played = game.play(token.from_across().steps if is_flipped else steps)
                    if token.marks:
                        self._record.add_comment(token.marks)
                elif type(token) is TurnClaim:
                    turn_claim = (token, index)
                else:
                    raise unreadable(token, index, self._body, self._record)
            except Fault as fault:
                if not announce and isinstance(fault, IllegalMove) and _is_one_word(token):
                    fault = unreadable(token, index, self._body, self._record)
                self._blame_next_move(fault, token, index, across)
                raise fault from None
        if announce and played:
            announce(played)

    def _follows_up(self, token: Token, index: int) -> bool:
        """Take the token if it is a comment or a claim about the last move."""
        if type(token) is Move and token.form == "points" and self._is_ball_claim(token, index):
            self._record.add_comment(token.marks)
            token = BallClaim(str(token.steps[0]))
        if type(token) is Note:
            if self._numbering and is_variation(token):
                self._add_variation(token.text, index)
            else:
                self._record.add_comment(token.text)
        elif isinstance(token, claims.AboutLastMove):
            claims.check(token, index, self._body, self._record)
        else:
            return False
        return True

    def _add_variation(self, text: str, index: int) -> None:
        number = len(self._record.game.moves)
        variation, warnings = read_variation(text, self._record, number, self._numbering)
        self._record.annotate(number, variation)
        self.warnings += [InputWarning(text, self._body.line(index).number) for text in warnings]

    def _is_ball_claim(self, point: Move, index: int) -> bool:
        """A bare point is one where the ball stands, or after a move in another form."""
        if point.steps[0] == NAMES[self._record.position.ball]:
            return True
        body, last = self._body, self.starts[-1] if self.starts else index
        move, *between = body.tokens[last : index + 1]
        is_on_its_line = body.line(last) is body.line(index)
        if not (isinstance(move, Move) and move.form != "points" and is_on_its_line):
            return False
        return not any(
            isinstance(token, Number | TurnClaim | BallClaim)
            or (isinstance(token, Move) and token.form == "points")
            for token in between[:-1]
        )

    def _may_be_joined(self, index: int) -> bool:
        tokens = self._body.tokens
        return index + 1 < len(tokens) and type(tokens[index + 1]) in (Move, Note)

    def _play_lone_parts(self, part: Move, index: int, is_flipped: bool) -> Report:
        self._joined = [index]
        report = self._record.game.play(self._lone_parts(part, is_flipped), as_needed=True)
        for token in self._body.tokens[index : self._joined[-1] + 1]:
            if isinstance(token, Note | Move):
                self._record.add_comment(token.text if isinstance(token, Note) else token.marks)
        return report

    def _lone_parts(self, part: Move, is_flipped: bool) -> Iterator[Step]:
        """The step of `part`, and of each that joins it."""
        body = self._body
        while True:
            yield from (part.from_across() if is_flipped else part).steps
            index = next((i for i in self._indices if type(body.tokens[i]) is not Note), None)
            if index is None or not isinstance(token := body.tokens[index], Move):
                return
            row, at = body.row_of(index)
            if row is not body.row_of(self._joined[0])[0] or not row.joins(part, at):
                return
            part = token
            self._joined.append(index)

    def _blame_next_move(self, fault: Fault, token: Token, index: int, across: bool) -> None:
        record, position = self._record, self._record.position
        if not isinstance(token, Fault | BrokenTag):  # Those are no move's doing.
            fault.move = position.next_move
            fault.player = "" if position.winner else record.label(position.turn)
        if isinstance(fault, IllegalMove) and self._numbering:
            taken = self._joined if index in self._joined else [index]
            explain_refusal(fault, self._body, taken, record, across and position.turn == "away")


def _is_one_word(token: Token) -> bool:
    """In a record, a "right" that is no legal move is more likely prose than the start of one."""
    return isinstance(token, Move) and token.form == "words" and len(token.steps) == 1


def play_on(record: Record, text: str, main: Numbering | None = None) -> list[Text]:
    """Play the moves of `text` or raise the first fault. Returns any warnings."""
    replay = Replay.joining(read_moves(text, record), record, main)
    replay.run()
    return [warning.message for warning in replay.warnings]


def read_variation(
    text: str, record: Record, number: int, main: Numbering | None = None
) -> tuple[Variation | IllegalVariation, list[Text]]:
    """`text` in place of move `number`, and warnings. `main` is the numbering round it."""
    try:
        if not number:
            raise Fault("bad-token", "There is no move before it.")
        other = record.branch(number)
        warnings = play_on(other, text, main)
        if len(other.game.moves) < number:
            raise Fault("bad-token", "It has no move.")
    except Fault as fault:
        kept = Message("record.bad_variation", text=clipped(text))
        where = Message("record.at_move", number=fault.move) if fault.move else ""
        return IllegalVariation(text), [Joined(kept, where, fault.message)]
    return Variation(other, number), warnings


def read_variations_again(record: Record, changed: int) -> list[Text]:
    """Judge anew the variations after move `changed`, which was replaced. Returns any warnings."""
    warnings = []
    for number in record.annotated:
        if number <= changed:
            continue
        annotations = record.annotations(number)
        record.clear_annotations(number)
        for annotation in annotations:
            if isinstance(annotation, Variation | IllegalVariation):
                annotation, found = read_variation(text_of(annotation), record, number)
                warnings += found
            record.annotate(number, annotation)
    return warnings
