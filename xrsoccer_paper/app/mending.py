"""Taking a move back or mending one, and what the players must then do on paper."""

from xrsoccer_paper.app.history import Resignation, Undone
from xrsoccer_paper.app.session import Session
from xrsoccer_paper.base.lines import Line
from xrsoccer_paper.base.messages import Joined, Message, Text, listed
from xrsoccer_paper.base.text import quoted
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.position import Report
from xrsoccer_paper.records.record import Node
from xrsoccer_paper.records.writer import text_of
from xrsoccer_paper.reports import verdict
from xrsoccer_paper.reports.verdict import Remark, labelled, says

_MOST_MOVES_DESCRIBED = 3
_LONGEST_COMMENT = 200


def undo(session: Session, count: int) -> list[Remark]:
    """Take moves back. Returns what to rub out, and which comments went with them."""
    undone = session.undo(count)
    if len(undone) > _MOST_MOVES_DESCRIBED:
        remarks = [says(Message("undo.several", count=len(undone)))]
    else:
        remarks = [remark for each in undone for remark in _rub_out(each, session.across)]
    nodes = [each for each in reversed(undone) if isinstance(each, Node)]
    texts = [quoted(text_of(each), _LONGEST_COMMENT) for node in nodes for each in node.annotations]
    if texts:
        remarks.append(labelled("comment", Message("undo.comments", texts=listed(texts))))
    return remarks


def fix(session: Session, number: int, move: Line) -> tuple[list[Remark], Report]:
    """Replace move `number`. Returns what that changes on the sheet, and the new move."""
    old_moves = session.game.moves
    report = session.fix(number, move)
    old = old_moves[number - 1].digits
    new = verdict.reading(report, session.across)
    remarks = [says(Message("fix.done", number=number, move=new, old=old))]
    remarks += verdict.consequences(report, session.record)
    if later := len(old_moves) - number:
        remarks.append(says(Message("fix.replayed", count=later)))
    return remarks, report


def _rub_out(undone: Undone, across: bool) -> list[Remark]:
    if isinstance(undone, Resignation):
        return [says(Message("undo.resignation"))]
    report = undone.move
    drawn: list[Text] = [verdict.stroke_words(stroke) for stroke in pitch.strokes(report.parts)]
    if report.new_yellow:
        drawn.append(Message("undo.yellow", points=" ".join(pitch.names(report.new_yellow))))
    headline = Message("undo.move", number=report.number, move=verdict.reading(report, across))
    return [says(headline), labelled("rub_out", Joined(*drawn, by=", "))]
