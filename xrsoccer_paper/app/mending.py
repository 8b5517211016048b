"""Taking a move back or mending one, and what the players must then do on paper."""

from xrsoccer_paper.app.session import Session
from xrsoccer_paper.base.lines import Line
from xrsoccer_paper.base.messages import Joined, Message, Text, listed
from xrsoccer_paper.base.text import quoted
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.position import Report
from xrsoccer_paper.records.writer import text_of
from xrsoccer_paper.reports import verdict
from xrsoccer_paper.reports.verdict import Remark, labelled, says


def undo(session: Session, count: int) -> list[Remark]:
    nodes = session.record.nodes()
    undone = session.undo(count)
    if len(undone) > 3:
        remarks = [says(Message("undo.several", count=len(undone)))]
    else:
        remarks = [remark for report in undone for remark in _rub_out(report, session.across)]
    gone = nodes[len(session.game.moves) :]
    if texts := [quoted(text_of(each), 200) for node in gone for each in node.annotations]:
        remarks.append(labelled("comment", Message("undo.comments", texts=listed(texts))))
    return remarks


def fix(session: Session, number: int, move: Line) -> tuple[list[Remark], Report]:
    moves = session.game.moves
    report = session.fix(number, move)
    now = verdict.reading(report, session.across)
    remarks = [says(Message("fix.done", number=number, move=now, old=moves[number - 1].digits))]
    remarks += verdict.consequences(report, session.record)
    if later := len(moves) - number:
        remarks.append(says(Message("fix.replayed", count=later)))
    return remarks, report


def _rub_out(report: Report | None, across: bool) -> list[Remark]:
    if report is None:
        return [says(Message("undo.resignation"))]
    paths: list[Text] = list(map(verdict.stroke_words, pitch.strokes(report.parts)))
    if report.new_yellow:
        paths.append(Message("undo.yellow", points=" ".join(pitch.names(report.new_yellow))))
    undone = Message("undo.move", number=report.number, move=verdict.reading(report, across))
    return [says(undone), labelled("rub_out", Joined(*paths, by=", "))]
