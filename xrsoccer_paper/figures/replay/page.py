"""The page of a replay, as HTML: the players, what each step did, and the list of moves."""

import json
import re
from html import escape
from pathlib import Path

from xrsoccer_paper.base.faults import Place
from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.base.text import clipped, safe_line
from xrsoccer_paper.drawing.scripts import CUT
from xrsoccer_paper.figures.diagrams import caption
from xrsoccer_paper.figures.diagrams.caption import player_name
from xrsoccer_paper.figures.diagrams.scene import Scene
from xrsoccer_paper.figures.replay.board import Board, shared_css
from xrsoccer_paper.figures.replay.steps import ReplayState, all_lines, at_each, main_line
from xrsoccer_paper.figures.templates import Template
from xrsoccer_paper.game.carry import Carry
from xrsoccer_paper.game.illegal import attempt_of
from xrsoccer_paper.game.pitch import NAMES
from xrsoccer_paper.game.rules import SIDES, Side
from xrsoccer_paper.reports.verdict import why

_FILES = ("page.html", "replay.css", "replay.js")


def replay(scene: Scene, title: str, style: Template, *, flip: bool, played: int) -> str:
    main, board = main_line(scene, played), Board(style, flip=flip)
    steps = [step for line in all_lines(main) for step in line]
    bottom, top = SIDES[::-1] if flip else SIDES
    page, css, script = (Path(__file__).with_name(name).read_text("utf-8") for name in _FILES)
    parts = {
        "title": text(scene.caption or title),
        "top": _player(top, main, steps, style),
        "bottom": _player(bottom, main, steps, style),
        "view_box": board.view_box,
        "board": board.draw(main, steps, scene.marks),
        "css": shared_css(style) + css,
        "banner": at_each(steps, "div", lambda step: _banner(step, style), main[-1]),
        "notes": at_each(steps, "div", lambda step: note(step, style), main[-1]),
        "move_list": move_list(main, style),
        "steps": str(len(main) - 1),
        "lines": escape(json.dumps([_line(line) for line in all_lines(main)])),
        "script": script,
    }
    words = {key: text(style.word(key)) for key in set(re.findall(r"\{(\w+)", page)) - set(parts)}
    # One pass, so that braces in a name or a comment are never filled in.
    return page.format(**parts, **words)


def _line(line: list[ReplayState]) -> dict[str, object]:
    return {"after": line[0].back and line[0].back.key, "keys": [step.key for step in line]}


def _player(side: Side, main: list[ReplayState], steps: list[ReplayState], style: Template) -> str:
    def turn(step: ReplayState) -> str:
        position = step.scene.position
        return text(style.word("turn")) if position.turn == side and not position.winner else ""

    def goals(step: ReplayState) -> str:
        return str(step.scene.position.score.of(side))

    name = text(player_name(main[0].scene.record, side, style))
    turns, score = at_each(steps, "small", turn, main[-1]), at_each(steps, "b", goals, main[-1])
    return f'<div class="player {side}"><bdi>{name}</bdi>{turns}{score}</div>'


def text(words: str) -> str:
    return escape(safe_line(words.replace(CUT, "")))


def note(step: ReplayState, style: Template) -> str:
    """All that is said beside the pitch at a step."""
    scene, move = step.scene, step.move
    if fault := scene.fault:
        heading = _tag("h2", caption.fault_words(fault, style), "refused")
        written = _as_written(fault.place) if fault.place else ""
        if attempt_of(fault):
            name = player_name(scene.record, scene.position.turn, style)
            written = style.word("played", name=name, digits=written)
        return heading + _tag("b", written) + _tag("p", style.language.say(fault.cause), "cause")
    parts = [_tag("strong", style.word("variation"))] if step.instead_of else []
    parts.append(_tag("h2", caption.span_words(scene, style)))
    if move:
        name = player_name(scene.record, move.player, style)
        parts.append(_tag("b", style.word("played", name=name, digits=_digits(step)), move.player))
        parts += [_tag("p", _carry(carry, step, style), "carry") for carry in move.carries]
        if move.goal:
            parts.append(_tag("p", caption.goal_words(move.goal, style), "goal"))
    if scene.position.winner:
        parts.append(_tag("p", caption.state_words(scene, style), "goal"))
    for first, *_ in step.variations:
        label = style.word("enter", number=len(first.scene.game.moves), digits=_digits(first))
        parts.append(_link(first, "enter", label))
    return "".join([*parts, _comments(step), _tag("p", _unseen(step, style), "unseen")])


def _banner(step: ReplayState, style: Template) -> str:
    way_back = step.instead_of and _link(step.instead_of, "leave", style.word("leave"))
    return _tag("strong", style.word("not_played")) + way_back if way_back else ""


def _as_written(place: Place) -> str:
    rest = place.text[place.column - 1 :]
    lone_digits = re.match(r"\d( +\d\b){1,2}", rest)  # Their place is that of the first.
    return clipped(lone_digits[0] if lone_digits else rest[: place.width], 40)


def move_list(line: list[ReplayState], style: Template) -> str:
    parts = []
    for step in line:
        if move := step.move:
            events = [style.word("key_carry")] if move.carries else []
            events += [str(move.score)] if move.goal else []
            aside = _tag("small", " ".join(events), "goal" if move.goal else "")
            inner = f"<i>{move.number}</i> {text(_digits(step))} {aside}".strip()
            kind = f"{move.player} unplayed" if step.instead_of else move.player
            parts.append(f'<a href="#{step.key}" class="{kind}">{inner}</a>')
        elif fault := step.scene.fault:
            parts.append(_link(step, "wide refused", caption.fault_words(fault, style)))
        else:
            parts.append(_link(step, "wide", caption.span_words(step.scene, style)))
        parts.append(_comments(step))
        parts += [
            f'<div class="variation" role="group" aria-label="{text(style.word("variation"))}">'
            f"{move_list(variation, style)}</div>"
            for variation in step.variations
        ]
    return "".join(parts)


def _digits(step: ReplayState) -> str:
    return "".join(move.digits for move in step.scene.moves) + step.signs


def _comments(step: ReplayState) -> str:
    return "".join(f'<p class="comment" dir="auto">{text(words)}</p>' for words in step.comments)


def _carry(carry: Carry, step: ReplayState, style: Template) -> str:
    carried = style.word("carried", stuck=NAMES[carry.stuck], to=NAMES[carry.to])
    name = player_name(step.scene.record, carry.made_for, style)
    return f"{carried} {style.language.say(why(carry, name))}"


def _unseen(step: ReplayState, style: Template) -> str:
    """What the picture shows, for a screen reader."""
    scene = step.scene
    words = [style.language.say(Message("state.ball_on", at=NAMES[scene.ball]))]
    words += [style.word("turns_yellow", at=NAMES[point]) for point in scene.new_yellow]
    words += [caption.score_words(scene, style)] if scene.goals or not step.move else []
    return " ".join(words)


def _link(step: ReplayState, kind: str, words: str) -> str:
    return f'<a href="#{step.key}" class="{kind}">{text(words)}</a>'


def _tag(name: str, words: str, kind: str = "") -> str:
    attribute = f' class="{kind}"' if kind else ""
    return f"<{name}{attribute}>{text(words)}</{name}>" if words else ""
