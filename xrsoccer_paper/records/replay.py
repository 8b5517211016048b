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
from xrsoccer_paper.records.commands import Commands, has_commands, read_commands
from xrsoccer_paper.records.comments import is_variation
from xrsoccer_paper.records.numbering import Numbering
from xrsoccer_paper.records.reader import read_moves
from xrsoccer_paper.records.record import IllegalVariation, Record, Variation
from xrsoccer_paper.records.spans import Movetext
from xrsoccer_paper.records.tokens import (
    BallClaim,
    BrokenTag,
    Claim,
    GoalClaim,
    Note,
    Number,
    ScoreClaim,
    Token,
    TurnClaim,
)
from xrsoccer_paper.records.writer import text_of

_NO_MOVE = Number | Note | Claim


class Replay:
    """Plays `body`, from its token `first`, in the game of `record`.

    With no `numbering` it is a trial: numbers are not checked, and faults get no suggestions.
    """

    def __init__(
        self, record: Record, body: Movetext, numbering: Numbering | None, first: int = 0
    ) -> None:
        self.starts: list[int] = []  # For each move tried, the index of its first token.
        self.warnings: list[InputWarning] = []
        self._record = record
        self._body = body
        self._numbering = numbering
        self._indices = iter(range(first, len(body.tokens)))  # Of the tokens still to come.
        self._joined: list[int] = []  # The indices of the last move that was in lone parts.
        self._turn_claim: tuple[TurnClaim, int] | None = None  # With its index, until its move.
        self._commands: dict[int, Commands] = {}  # By the number of their move.

    @classmethod
    def joining(cls, body: Movetext, record: Record, main: Numbering | None = None) -> "Replay":
        """A replay of moves that go on from those of `record`."""
        return cls(record, body, Numbering(body, record.position.next_move, main))

    def run(self, announce: Callable[[Report], None] | None = None, across: bool = False) -> None:
        """Play the moves, or raise the first fault.

        Each move is announced once the claims that follow it have held. With `across`, Away sees
        the sheet upside down.
        """
        tokens = self._body.tokens
        numbering = self._numbering
        game = self._record.game
        end_of_moves = _end_of_moves(tokens)
        unannounced = None
        for index in self._indices:
            token = tokens[index]
            # The two commonest tokens, which are never about the last move, are spared a call.
            is_common = type(token) is Number or (type(token) is Move and len(token.steps) > 1)
            if not is_common and self._take_if_about_last_move(token, index):
                continue
            if announce and unannounced:
                announce(unannounced)
                unannounced = None
            try:
                if type(token) is Number:
                    if numbering and index < end_of_moves:
                        numbering.check(token, index, game)
                    elif numbering:
                        numbering.check_unused(token, index, game)
                elif type(token) is Move:
                    unannounced = self._play(token, index, across)
                elif type(token) is TurnClaim:
                    self._turn_claim = (token, index)
                else:
                    raise unreadable(token, index, self._body, self._record)
            except Fault as fault:
                if not announce and isinstance(fault, IllegalMove) and _is_one_word(token):
                    fault = unreadable(token, index, self._body, self._record)
                self._blame_next_move(fault, token, index)
                raise fault from None
        if announce and unannounced:
            announce(unannounced)

    def _play(self, move: Move, index: int, across: bool) -> Report:
        if self._turn_claim:
            claims.check_turn(*self._turn_claim, self._body, self._record)
            self._turn_claim = None
        self.starts.append(index)
        game = self._record.game
        is_flipped = across and game.position.turn == "away"
        if len(move.steps) == 1 and self._may_be_joined(index):
            return self._play_lone_parts(move, index, is_flipped)
        report = game.play(move.from_across().steps if is_flipped else move.steps)
        if move.marks:
            self._record.add_comment(move.marks)
        return report

    def _take_if_about_last_move(self, token: Token, index: int) -> bool:
        """Keep a comment, or check a claim about the last move. Returns whether it was either."""
        record = self._record
        if type(token) is BallClaim:
            claims.check_ball(token, index, self._body, record)
        elif type(token) is ScoreClaim:
            if token.marks:
                record.add_comment(token.marks)
            claims.check_score(token, index, self._body, record)
        elif type(token) is Note:
            if self._numbering and is_variation(token):
                self._add_variation(token.text, index)
            else:
                self._add_comment(token.text, index)
        elif type(token) is GoalClaim:
            claims.check_goal(index, self._body, record)
        elif type(token) is Move and token.form == "points" and self._is_ball_claim(token, index):
            record.add_comment(token.marks)
            claims.check_ball(BallClaim(str(token.steps[0])), index, self._body, record)
        else:
            return False
        return True

    def _add_comment(self, text: str, index: int) -> None:
        self._record.add_comment(text)
        if not (self._numbering and has_commands(text)):
            return
        number = len(self._record.game.moves)
        self._commands[number], wrong = read_commands(text, self._commands.get(number, Commands()))
        segment, _ = self._body.locate(index)
        for written, warning in wrong:
            self.warnings.append(InputWarning(warning, segment.number_of_line_with(written)))

    def _add_variation(self, text: str, index: int) -> None:
        number = len(self._record.game.moves)
        variation, warnings = read_variation(text, self._record, number, self._numbering)
        self._record.annotate(number, variation)
        line = self._body.line(index).number
        self.warnings += [InputWarning(warning, line) for warning in warnings]

    def _is_ball_claim(self, point: Move, index: int) -> bool:
        """Whether a bare point is where the ball stands, or follows a move in another form."""
        if point.steps[0] == NAMES[self._record.position.ball]:
            return True
        if not self.starts:
            return False
        start = self.starts[-1]
        if _is_in_points(self._body.tokens[start]):
            return False
        if self._body.line(start) is not self._body.line(index):
            return False
        return not any(
            isinstance(token, Number | TurnClaim | BallClaim) or _is_in_points(token)
            for token in self._body.tokens[start + 1 : index]
        )

    def _may_be_joined(self, index: int) -> bool:
        """Whether more parts may follow the lone part at `index`."""
        tokens = self._body.tokens
        return index + 1 < len(tokens) and type(tokens[index + 1]) in (Move, Note)

    def _play_lone_parts(self, part: Move, index: int, is_flipped: bool) -> Report:
        self._joined = [index]
        report = self._record.game.play(self._joined_steps(part, is_flipped), as_needed=True)
        for at, token in enumerate(self._body.tokens[index : self._joined[-1] + 1], index):
            if isinstance(token, Note):
                self._add_comment(token.text, at)
            elif isinstance(token, Move):
                self._record.add_comment(token.marks)
        return report

    def _joined_steps(self, part: Move, is_flipped: bool) -> Iterator[Step]:
        """The step of `part`, and of each that joins it. A token is used up only when asked for."""
        tokens = self._body.tokens
        own_segment, _ = self._body.locate(self._joined[0])
        yield from (part.from_across() if is_flipped else part).steps
        for index in self._indices:
            token = tokens[index]
            if type(token) is Note:
                continue
            if type(token) is not Move:
                return
            segment, index_there = self._body.locate(index)
            if segment is not own_segment or not segment.joins(part, index_there):
                return
            self._joined.append(index)
            yield from (token.from_across() if is_flipped else token).steps

    def _blame_next_move(self, fault: Fault, token: Token, index: int) -> None:
        """Give the fault its move and its player, and a refusal its place and suggestions."""
        record = self._record
        position = record.position
        if not isinstance(token, Fault | BrokenTag):  # Those are no move's doing.
            fault.move = position.next_move
            fault.player = "" if position.winner else record.label(position.turn)
        if isinstance(fault, IllegalMove) and self._numbering:
            indices = self._joined if index in self._joined else [index]
            explain_refusal(fault, self._body, indices, record)


def _end_of_moves(tokens: list[Token]) -> int:
    """The index from which there are only numbers, comments and claims."""
    end = len(tokens)
    while end and isinstance(tokens[end - 1], _NO_MOVE):
        end -= 1
    return end


def _is_in_points(token: Token) -> bool:
    return isinstance(token, Move) and token.form == "points"


def _is_one_word(token: Token) -> bool:
    """Whether it is such as "right": in a record, an illegal one is more likely prose."""
    return isinstance(token, Move) and token.form == "words" and len(token.steps) == 1


def play_on(record: Record, text: str, main: Numbering | None = None) -> list[Text]:
    """Play the moves of `text` or raise the first fault. Returns any warnings."""
    replay = Replay.joining(read_moves(text, record), record, main)
    replay.run()
    return [warning.message for warning in replay.warnings]


def read_variation(
    text: str, record: Record, number: int, main: Numbering | None = None
) -> tuple[Variation | IllegalVariation, list[Text]]:
    """`text` as a variation of move `number`, and warnings. `main` is the numbering round it."""
    try:
        if number == 0:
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
