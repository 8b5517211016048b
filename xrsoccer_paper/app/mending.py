"""What the players must do on paper after an undo or a mend."""

from xrsoccer_paper.app.history import Played, TakenBack
from xrsoccer_paper.app.session import Session
from xrsoccer_paper.base.lines import Line
from xrsoccer_paper.base.messages import Joined, Message, Text, listed
from xrsoccer_paper.base.text import quoted
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.game import Game
from xrsoccer_paper.game.illegal import IllegalMove
from xrsoccer_paper.game.position import Position, Report
from xrsoccer_paper.records.writer import shown_texts
from xrsoccer_paper.reports import verdict
from xrsoccer_paper.reports.verdict import Remark, labelled, says

_MOST_MOVES_DESCRIBED = 3
_LONGEST_COMMENT = 200


def fix(session: Session, number: int, move: Line) -> tuple[list[Remark], Report]:
    """Replace move `number`. Returns what that changes on the sheet, and the new move."""
    before = Played.of(session.game)
    report = session.fix(number, move)
    same = Message("fix.same", number=number, move=verdict.reading(report, session.across))
    return corrections(session, before) or [says(same)], report


def last_corrections(session: Session) -> list[Remark]:
    """What the last change means for the sheet. Nothing, unless it was an undo or a mend."""
    on_paper = session.history.on_paper
    return corrections(session, on_paper) if on_paper else []


def corrections(session: Session, on_paper: Played) -> list[Remark]:
    """How a sheet that shows `on_paper` comes to show the game. Nothing, if it only lags behind."""
    game = session.game
    try:
        old = on_paper.from_start_of(game)
    except IllegalMove:  # That was another game.
        return []
    for old_move, new_move in zip(old.moves, game.moves, strict=False):
        if old_move.digits != new_move.digits:
            return _for_other_move(session, old, new_move.number)
    return _for_undo(session, old)


def _for_undo(session: Session, old: Game) -> list[Remark]:
    taken_back = old.moves[len(session.game.moves) :]
    remarks = []
    if old.resigned and not session.game.resigned:
        remarks.append(says(Message("undo.resignation")))
    if len(taken_back) > _MOST_MOVES_DESCRIBED:
        remarks.append(says(Message("undo.several", count=len(taken_back))))
    else:
        for move in reversed(taken_back):
            digits = verdict.reading(move, session.across)
            remarks.append(says(Message("undo.move", number=move.number, move=digits)))
            remarks.append(_rub_out(move))
    if texts := _texts_taken_back(session, len(taken_back)):
        remarks.append(labelled("comment", Message("undo.comments", texts=listed(texts))))
    return remarks


def _texts_taken_back(session: Session, moves: int) -> list[str]:
    waiting = [each for each in reversed(session.history.undone) if isinstance(each, TakenBack)]
    annotations = [annotation for move in waiting[:moves] for annotation in move.annotations]
    return [quoted(text, _LONGEST_COMMENT) for text in shown_texts(annotations)]


def _for_other_move(session: Session, old: Game, number: int) -> list[Remark]:
    """Move `number` is the first that differs. Later ones are redrawn if they lie elsewhere."""
    game = session.game
    digits = verdict.reading(game.moves[number - 1], session.across)
    done = Message("fix.done", number=number, move=digits, old=old.moves[number - 1].digits)
    remarks = [says(done), *map(_rub_out, _only_in(old, game))]
    for move in _only_in(game, old):
        remarks += verdict.consequences(move, session.record)
    if later := len(game.moves) - number:
        remarks.append(says(Message("fix.replayed", count=later)))
    return [*remarks, _ball_and_score(old.position, game.position)]


def _only_in(game: Game, other: Game) -> list[Report]:
    """The moves of `game` that do not leave the same traces on paper as any of `other`."""
    traces = {_traces(move) for move in other.moves}
    return [move for move in game.moves if _traces(move) not in traces]


def _traces(move: Report) -> object:
    return move.number, move.player, tuple(move.parts), frozenset(move.new_yellow)


def _rub_out(move: Report) -> Remark:
    drawn: list[Text] = [verdict.stroke_words(stroke) for stroke in pitch.strokes(move.parts)]
    if move.new_yellow:
        drawn.append(Message("undo.yellow", points=" ".join(pitch.names(move.new_yellow))))
    return labelled("rub_out", Joined(*drawn, by=", "))


def _ball_and_score(old: Position, new: Position) -> Remark:
    ball = Message("fix.ball_stays", at=pitch.NAMES[new.ball])
    if new.ball != old.ball:
        ball = Message("fix.ball_moves", at=pitch.NAMES[new.ball], old=pitch.NAMES[old.ball])
    score = Message("fix.score_stays", score=new.score)
    if new.score != old.score:
        score = Message("fix.score_changes", score=new.score, old=old.score)
    return says(ball, score)
