"""Puzzles and carry drills on the screen. The address names the puzzle, and all that was tried.

So a try is answered with its address, and reloading, Back and a shared link need nothing more.
"""

import random
from dataclasses import replace

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue as Answer

from xrsoccer_paper.app import drilling
from xrsoccer_paper.app.solving import Solving, cause_for_learner, numbered_puzzle
from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Joined, Message
from xrsoccer_paper.base.text import safe_line
from xrsoccer_paper.computer import LEVELS, Level
from xrsoccer_paper.computer.drills import Drill
from xrsoccer_paper.figures.diagrams.framing import window_for
from xrsoccer_paper.figures.diagrams.scene import points_within
from xrsoccer_paper.game.game import Game
from xrsoccer_paper.game.pitch import ATTACKED_BY, NAMES
from xrsoccer_paper.game.points import parse_point
from xrsoccer_paper.game.rules import OPPONENT, PARTS_OF_A_MOVE, side_name
from xrsoccer_paper.web.fields import chosen, typed_move
from xrsoccer_paper.web.site import site
from xrsoccer_paper.web.touch_board import MoveForm, TouchBoard

routes = Blueprint("puzzles", __name__, url_prefix="/puzzles")

_LAST_NUMBER = 99_999
_LEVEL = f"<any({', '.join(LEVELS)}):level>"
_NUMBER = f"<int(min=1, max={_LAST_NUMBER}):number>"
_SHOWN = ("", "hint", "answer")
_LONGEST_ENTRY = 200


@routes.get("")
def page() -> Answer:
    return render_template("puzzles.html", levels=LEVELS)


@routes.get(f"/<any(goal, carry):kind>/{_LEVEL}")
def any_one(kind: str, level: Level) -> Answer:
    return redirect(url_for(f".{kind}", level=level, number=random.randint(1, _LAST_NUMBER)))


@routes.route(f"/goal/{_LEVEL}/{_NUMBER}", methods=["GET", "POST"])
def goal(level: Level, number: int) -> Answer:
    solving = Solving(site().run_job(numbered_puzzle, level, number))
    if tried := _entered("tried"):
        for move in tried.split("-"):
            solving.play(move)
    if request.method != "POST":
        return _goal_page(solving)
    try:
        solving.play(typed_move().text)
    except Fault as refusal:
        return _goal_page(solving, refusal), 422
    return redirect(_address(*solving.tried), 303)


@routes.route(f"/carry/{_LEVEL}/{_NUMBER}", methods=["GET", "POST"])
def carry(level: Level, number: int) -> Answer:
    drill = site().run_job(drilling.numbered_drill, level, number)
    if request.method != "POST":
        return _carry_page(drill)
    try:
        point = parse_point(_entered("point"))
    except Fault as refusal:
        return _carry_page(drill, refusal), 422
    return redirect(_address(NAMES[point]), 303)


@routes.context_processor
def _addresses() -> dict[str, object]:
    return {"address": _address, "next_address": _next_address}


def _entered(name: str) -> str:
    return safe_line(request.values.get(name, "")[:_LONGEST_ENTRY])


def _address(*tried: str, show: str | None = None) -> str:
    """The address of this puzzle after these moves, or of this drill after this point."""
    assert request.endpoint and request.view_args
    return url_for(request.endpoint, **request.view_args, tried="-".join(tried) or None, show=show)


def _next_address() -> str:
    assert request.endpoint and request.view_args
    number = request.view_args["number"] % _LAST_NUMBER + 1
    return url_for(request.endpoint, level=request.view_args["level"], number=number)


def _goal_page(solving: Solving, refusal: Fault | None = None) -> str:
    shown = chosen("show", _SHOWN) if solving.takes_move else ""
    address = _address(*solving.tried)
    form = MoveForm(address, typed=_entered("move"), version=address)
    board = TouchBoard(
        solving.game,
        form if solving.takes_move and shown != "answer" else None,
        highlighted=solving.latest,
        refusal=refusal,
        arrows=[solving.hint()] if shown == "hint" else [],
        gates={OPPONENT[solving.solver]: Message("solving.ahead")},
        ends_in_gate=True,
    )
    # The picture stays the same from try to try, unless a move leaves it.
    in_reach = points_within(PARTS_OF_A_MOVE, of=solving.puzzle.game.position.ball)
    in_view = in_reach.union(ATTACKED_BY[solving.solver])
    steps = []
    captions = [solving.news]
    if shown == "answer":
        answer = solving.answer()
        steps = board.stepping_through(move.digits for move in answer)
        captions += map(solving.caption, answer)
    return render_template(
        "goal_puzzle.html",
        solving=solving,
        board=board.cropped(in_view),
        shown=shown,
        refusal=cause_for_learner(refusal) if refusal else None,
        steps=steps,
        captions=captions,
    )


def _carry_page(drill: Drill, refusal: Fault | None = None) -> str:
    shown = chosen("show", _SHOWN)
    tried = parse_point(_entered("tried")) if _entered("tried") else None
    side = drill.carry.made_for
    form = MoveForm(
        _address(),
        typed=_entered("point"),
        version=request.full_path,
        button=Message("drilling.check"),
        asks_for="point",
    )
    board = TouchBoard(
        Game(drill.game.start, [*drill.game.moves, drill.report]),
        form,
        highlighted=[drill.report],
        crop=window_for(drill.in_view),
        gates={OPPONENT[side]: Message("drilling.ahead", name=side_name(side))},
        ends_stuck=True,
    )
    is_right = tried == drill.to
    news: Message | None = None
    if is_right or shown == "answer":
        marks = {point: NAMES[point] for point in drilling.rivals(drill)}
        board = replace(board, form=None, marks=marks, ends_stuck=False)
        news = Joined(Message("drilling.right") if is_right else drill.answer, drill.why)
    elif tried is not None:
        board = replace(board, marks={tried: "×"})
        news = drilling.objection(drill, tried)
    elif shown == "hint":
        board = replace(board, marks=dict.fromkeys(drilling.best_two(drill), "?"))
        news = Message("drilling.hint")
    return render_template(
        "carry_drill.html",
        task=drill.task,
        board=board,
        news=news,
        refusal=refusal.cause if refusal else None,
        is_right=is_right,
        is_wrong=tried is not None and not is_right,
    )
