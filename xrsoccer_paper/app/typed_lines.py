"""Lines of a record that are typed into a game in progress: moves, claims, comments and tags."""

import math
from collections.abc import Callable, Iterable

from xrsoccer_paper.app.session import Session
from xrsoccer_paper.app.slips import SlipFinder
from xrsoccer_paper.app.typed_tags import TypedTags
from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.lines import Line
from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.game.notation import Move
from xrsoccer_paper.game.position import Report
from xrsoccer_paper.game.rules import PARTS_OF_A_MOVE
from xrsoccer_paper.records.advice.suggestions import fit_to_typing
from xrsoccer_paper.records.reader import read_line
from xrsoccer_paper.records.replay import Replay
from xrsoccer_paper.records.spans import Movetext
from xrsoccer_paper.records.tags import Tag
from xrsoccer_paper.records.tokens import is_lone_part

Announce = Callable[[Report], None]


class TypedLines:
    def __init__(self, session: Session, most_slip_searches: float = math.inf) -> None:
        self.slips = SlipFinder(session, most_slip_searches)
        self._session = session
        self._tags = TypedTags(session)

    def play(self, line: Line, later: Iterable[Line], announce: Announce) -> None:
        """Play a line's moves up to the first that is refused. A comment may run on in `later`."""
        tags, body = read_line(line, later, self._session.record)
        self._count_towards_the_limit(line, tags, body)
        for tag in tags:
            self._tags.set(tag)
        if Move in body.kinds:
            self._tags.check_ready_for_a_move()
        self._play_moves(body, announce)

    def _count_towards_the_limit(self, line: Line, tags: Iterable[Tag], body: Movetext) -> None:
        texts = [note.text for _, note in body.notes()]
        texts += [tag.name + tag.value for tag in tags]
        size = sum(len(text) + len("{}") for text in texts)
        self._session.budget.spend(line, size, lines=1 if texts else 0)

    def _play_moves(self, body: Movetext, announce: Announce) -> None:
        session = self._session
        accepted = len(session.game.moves)

        def accept(report: Report) -> None:
            nonlocal accepted
            session.history.note_move()
            announce(report)  # In which the computer may reply.
            accepted = len(session.game.moves)

        replay = Replay.joining(body, session.record)
        try:
            replay.run(accept, session.across)
        except Fault as fault:
            fit_to_typing(fault)
            if len(session.game.moves) > accepted:
                # A false claim shows that its move was not the one that was meant.
                session.record.clear_annotations(len(session.game.moves))
                session.game.undo()
                fault.suggestions.append(Message("prompt.not_played"))
            if _leaves_moves_unplayed(fault, body, replay.starts):
                fault.suggestions.append(Message("prompt.rest_not_played"))
            if replay.starts:
                fault.suggestions += self.slips.after_refusal(fault, body, replay.starts[-1])
            raise
        finally:
            session.warnings += [warning.message for warning in replay.warnings]


def _leaves_moves_unplayed(fault: Fault, body: Movetext, starts: list[int]) -> bool:
    """Whether the line has a move after the fault. `starts` are the tokens that began a move."""
    moves = [index for index, token in enumerate(body.tokens) if isinstance(token, Move)]
    if not (moves and fault.place):
        return False
    if fault.part and starts and is_lone_part(body.tokens[starts[-1]]):
        return moves[-1] >= starts[-1] + PARTS_OF_A_MOVE
    last_move = body.span(moves[-1]).place
    end_of_fault = (fault.place.line, fault.place.column + fault.place.width)
    return (last_move.line, last_move.column) >= end_of_fault
