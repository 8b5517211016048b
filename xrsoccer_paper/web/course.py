"""The course and "How to play". They store nothing: `static/course.js` keeps the progress."""

from flask import Blueprint, abort, g, render_template, request, url_for
from flask.typing import ResponseReturnValue as Answer

from xrsoccer_paper.app.course import Judgement, Lesson, lessons
from xrsoccer_paper.app.printing import PrintJob
from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.base.text import safe_line
from xrsoccer_paper.drawing.paper import PAPERS
from xrsoccer_paper.game.rules import Rules
from xrsoccer_paper.web import course_boards
from xrsoccer_paper.web.fields import chosen_paper
from xrsoccer_paper.web.printing import whole_pdf
from xrsoccer_paper.web.site import download, site
from xrsoccer_paper.web.touch_board import MoveForm, TouchBoard

_LONGEST_TRY = 100

routes = Blueprint("course", __name__)
routes.add_app_template_global(lessons)


@routes.get("/how-to-play")
def how_to_play() -> Answer:
    return render_template("how_to_play.html")


@routes.get("/learn")
def page() -> Answer:
    return render_template("course.html")


@routes.get("/learn/<name>")
def step(name: str) -> Answer:
    lesson = _lesson_named(name)
    draw = course_boards.answer_board if "answer" in request.args else course_boards.task_board
    return _step_page(lesson, draw(lesson, _form(lesson)))


@routes.post("/learn/<name>")
def judge(name: str) -> Answer:
    lesson = _lesson_named(name)
    typed = safe_line(request.form.get(_form(lesson).asks_for, "")[:_LONGEST_TRY])
    judgement = lesson.judge(typed)
    form = _form(lesson, typed if judgement.refusal else "")
    return _step_page(lesson, course_boards.judged_board(lesson, form, judgement), judgement)


@routes.get("/learn/end")
def end() -> Answer:
    return render_template("course_end.html")


@routes.get("/learn/sheet.pdf")
def sheet() -> Answer:
    """One sheet for a game to one goal, since a guest may not open the page for printing."""
    job = PrintJob("match", PAPERS[chosen_paper()], Rules(goals=1))
    return download(site().run_job(whole_pdf, job, g.language_name), "match.pdf")


def _lesson_named(name: str) -> Lesson:
    return lessons().get(name) or abort(404)


def _form(lesson: Lesson, typed: str = "") -> MoveForm:
    address = url_for("course.judge", name=lesson.name)
    if lesson.aim == "carry":
        return MoveForm(address, button=Message("drilling.check"), asks_for="point")
    return MoveForm(address, typed=typed)


def _step_page(lesson: Lesson, board: TouchBoard, judgement: Judgement | None = None) -> Answer:
    names = list(lessons())
    number = names.index(lesson.name) + 1
    is_last = number == len(names)
    return render_template(
        "course_step.html",
        lesson=lesson,
        number=number,
        board=board,
        judgement=judgement,
        onward=url_for("course.end") if is_last else url_for("course.step", name=names[number]),
    )
