"""The boards of the course, which are also the pictures of "How to play" and the first page."""

from dataclasses import replace
from typing import NamedTuple

from xrsoccer_paper.app.course import Judgement, Lesson, lessons
from xrsoccer_paper.base.messages import Message, Text
from xrsoccer_paper.figures.diagrams.scene import points_within
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.game import Game
from xrsoccer_paper.game.position import Position, Report
from xrsoccer_paper.game.rules import OPPONENT, PARTS_OF_A_MOVE, Rules, Side, side_name
from xrsoccer_paper.web.touch_board import MoveForm, TouchBoard


class Picture(NamedTuple):
    lesson: Lesson
    board: TouchBoard


def task_board(lesson: Lesson, form: MoveForm) -> TouchBoard:
    if lesson.aim == "carry":
        return replace(_played(lesson, lesson.solved), form=form, ends_stuck=True)
    board = TouchBoard(lesson.game, form, marks=_star(lesson), gates=_gate_label(lesson))
    return board.cropped()


def judged_board(lesson: Lesson, form: MoveForm, judgement: Judgement) -> TouchBoard:
    """Shows a try. After a wrong point or an illegal move, the board takes the next at once."""
    if judgement.move:
        board = _played(lesson, judgement.move, judgement.reply)
        return board if judgement.is_right else replace(board, marks=_star(lesson))
    if judgement.is_right:
        return _played(lesson, lesson.solved)
    board = task_board(lesson, form)
    if judgement.point is not None:
        return replace(board, marks={judgement.point: "×"})
    return replace(board, refusal=judgement.refusal)


def answer_board(lesson: Lesson, form: MoveForm) -> TouchBoard:
    """Shows the solution, for the learner to enter."""
    if lesson.aim == "carry":
        return replace(task_board(lesson, form), marks={lesson.solved.ball: "★"})
    return replace(task_board(lesson, form), unplayed=[lesson.solved])


def opening_picture() -> TouchBoard:
    """A whole short game, from the kick-off to a goal."""
    lesson = lessons()["goal"]
    game = lesson.game_after(lesson.solved)
    return TouchBoard(game, highlighted=game.moves).cropped()


def step_pictures() -> list[Picture]:
    return [Picture(lesson, _picture(lesson)) for lesson in lessons().values()]


def rare_pictures() -> list[Picture]:
    return [Picture(lesson, _picture(lesson)) for lesson in lessons("rare").values()]


def _picture(lesson: Lesson) -> TouchBoard:
    if lesson.aim == "call":
        digits = {pitch.CENTRE + step: str(digit) for digit, step in enumerate(pitch.STEP)}
        return TouchBoard(Game(Position(Rules())), marks=digits).cropped()
    return _played(lesson, lesson.solved)


def _played(lesson: Lesson, move: Report, reply: Report | None = None) -> TouchBoard:
    """The board after a move. It shows at least what the task's board did."""
    board = TouchBoard(
        lesson.game_after(move),
        highlighted=[move],
        unplayed=[reply] if reply else [],
        gates=_gate_label(lesson),
    )
    if lesson.aim == "carry":
        return board.cropped(lesson.drill.in_view)
    return board.cropped(points_within(PARTS_OF_A_MOVE, of=move.start))


def _star(lesson: Lesson) -> dict[pitch.Point, str]:
    return {} if lesson.starred is None else {lesson.starred: "★"}


def _gate_label(lesson: Lesson) -> dict[Side, Text]:
    """Names the gate that matters to the lesson, if one does."""
    player = lesson.solved.player
    if lesson.aim in ("goal", "carry"):
        return {OPPONENT[player]: Message("drilling.ahead", name=side_name(player))}
    if lesson.aim in ("own_goal", "defend"):
        return {player: Message("course.your_gate")}
    return {}
