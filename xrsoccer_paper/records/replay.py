"""Tokens to moves: joins lone parts, plays them, and checks numbers and claims."""

from collections.abc import Iterator, Sequence

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.game.illegal import IllegalMove
from xrsoccer_paper.game.notation import Move, directions_of
from xrsoccer_paper.game.pitch import NAMES
from xrsoccer_paper.game.report import Report
from xrsoccer_paper.records import claims, mends
from xrsoccer_paper.records.log import Log
from xrsoccer_paper.records.numbering import Numbering
from xrsoccer_paper.records.tokens import Token, is_lone_part, joins

_MOVE_OR_NONSENSE = {"move", "word", "date", "broken-tag", "fault"}


def with_pairs_decided(tokens: list[Token], dashed: bool = False) -> list[Token]:
    """`2-1` is a move in a game written in dashed digits, and a score in any other."""
    if not any(token.kind == "pair" for token in tokens):
        return tokens
    dashed = dashed or any(t.kind == "move" and t.value.form == "dashed" for t in tokens)
    decided = []
    for token in tokens:
        if token.kind == "pair":
            move, score = token.value
            token = Token("move" if dashed else "score", move if dashed else score, *token[2:])
        decided.append(token)
    return decided


class Replay:
    """Plays `tokens` on the position of `log`. With `across`, Away sees the sheet upside down."""

    def __init__(
        self,
        log: Log,
        tokens: Sequence[Token],
        numbering: Numbering | None,
        *,
        across: bool = False,
    ) -> None:
        self._numbering = numbering
        self.starts: list[int] = []  # For each move tried, the index of its first token.
        self._log = log
        self._tokens = tokens
        self._across = across
        self._index = 0
        self._turn_claim: Token | None = None
        # The move just played, while a bare point on its line would be a ball claim.
        self._awaits_ball: Token | None = None

    def run(self) -> None:
        for _ in self.moves():
            pass

    def moves(self) -> Iterator[Report]:
        """Give each move once the claims that follow it have held, and raise the first fault."""
        tokens, log = self._tokens, self._log
        in_use = len(tokens)
        while in_use and tokens[in_use - 1].kind not in _MOVE_OR_NONSENSE:
            in_use -= 1
        played = None
        while self._index < len(tokens):
            token = tokens[self._index]
            self._index += 1
            kind = token.kind
            if kind == "move" and token.value.points and self._is_ball_claim(token):
                kind, token = "ball", token._replace(value=token.value.points[0])
            if kind == "comment":
                log.add_comment(token.value)
            elif kind in claims.ABOUT_THE_LAST_MOVE:
                claims.check(kind, token, log)
                self._awaits_ball = None if kind == "ball" else self._awaits_ball
            else:
                if played:
                    yield played
                try:
                    played = self._begin_next_move(token, unused=self._index > in_use)
                except Fault as fault:
                    if kind not in ("fault", "broken-tag"):  # Those are no move's doing.
                        self._blame_next_move(fault)
                    raise
        if played:
            yield played

    def _begin_next_move(self, token: Token, unused: bool) -> Report | None:
        if token.kind == "move":
            return self._play(token)
        if token.kind == "number":
            if self._numbering:
                self._numbering.take(token, len(self._log.position.history) + 1, unused=unused)
            self._awaits_ball = None
        elif token.kind == "turn":
            self._turn_claim, self._awaits_ball = token, None
        else:
            raise token.value if token.kind == "fault" else mends.unreadable(token, self._log)
        return None

    def _play(self, first: Token) -> Report:
        position = self._log.position
        if self._turn_claim:
            claims.check_turn(self._turn_claim, self._log)
            self._turn_claim = None
        self.starts.append(self._index - 1)
        written: Move = first.value
        last, remarks = first, list[Token]()
        while True:
            move = written.from_across() if self._across and position.turn == "away" else written
            try:
                report = position.play(directions_of(move, position))
                break
            except IllegalMove as refusal:
                part = self._next_lone_part(last, remarks) if refusal.code == "too-short" else None
                if part is None:
                    refusal.place = first.line.place(first.start, last.end)
                    refusal.mends += mends.for_illegal_move(refusal, written, first, self._log)
                    raise
                written, last = written.joined(part.value), part
        for remark in remarks:
            self._log.add_comment(remark.value)
        self._awaits_ball = None if written.points else first
        return report

    def _next_lone_part(self, last: Token, remarks: list[Token]) -> Token | None:
        """The part that joins `last`. Comments on the way are added to `remarks`."""
        before = last
        while is_lone_part(last) and self._index < len(self._tokens):
            token = self._tokens[self._index]
            self._index += 1
            if token.kind != "comment":
                return token if joins(last, before, token) else None
            remarks.append(token)
            before = token
        return None

    def _is_ball_claim(self, token: Token) -> bool:
        if not is_lone_part(token):
            return False
        follows_another_form = self._awaits_ball and self._awaits_ball.line is token.line
        return bool(follows_another_form) or token.value.points[0] == NAMES[self._log.position.ball]

    def _blame_next_move(self, fault: Fault) -> None:
        position = self._log.position
        fault.move = len(position.history) + 1
        fault.player = "" if position.winner else self._log.label(position.turn)
