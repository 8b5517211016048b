"""The words of a replay, as HTML: what each step did, and the list of moves."""

from html import escape

from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.base.text import safe_line
from xrsoccer_paper.drawing.scripts import CUT
from xrsoccer_paper.figures.diagrams.caption import (
    goal_words,
    player_name,
    score_words,
    signs,
    span_words,
    state_words,
)
from xrsoccer_paper.figures.replay.steps import Step
from xrsoccer_paper.figures.templates import Template
from xrsoccer_paper.game.carry import Carry
from xrsoccer_paper.game.illegal import IllegalMove, attempt_of
from xrsoccer_paper.game.pitch import NAMES
from xrsoccer_paper.records.grammar import is_mark
from xrsoccer_paper.reports.verdict import why


def text(words: str) -> str:
    return escape(safe_line(words.replace(CUT, "")))


def note(step: Step, style: Template) -> str:
    """All that is said beside the pitch at a step."""
    scene, move = step.scene, step.move
    if fault := scene.fault:
        cause = style.language.say(fault.cause) if attempt_of(fault) else ""
        return _tag("h2", _label(step, style), "refused") + _tag("p", cause)
    parts = [_tag("h2", span_words(scene, style))]
    if move:
        name = player_name(scene.record, move.player, style)
        parts.append(_tag("b", style.word("played", name=name, digits=_digits(step)), move.player))
        parts += [_tag("p", _carry(carry, step, style)) for carry in move.carries]
        if move.goal:
            parts.append(_tag("p", goal_words(move.goal, style), "goal"))
    if scene.position.winner:
        parts.append(_tag("p", state_words(scene, style), "goal"))
    parts += [_comments(step), _tag("p", _unseen(step, style), "unseen")]
    for first, *_ in step.variations:
        label = style.word("enter", number=len(first.scene.game.moves), digits=_digits(first))
        parts.append(_link(first, "enter", label))
    if step.instead_of:
        parts.append(_link(step.instead_of, "leave", style.word("leave")))
    return "".join(parts)


def move_list(line: list[Step], style: Template) -> str:
    parts = []
    for step in line:
        if move := step.move:
            events = [style.word("key_carry")] if move.carries else []
            events += [str(move.score)] if move.goal else []
            aside = _tag("small", " ".join(events), "goal" if move.goal else "")
            inner = f"<i>{move.number}</i> {text(_digits(step))} {aside}".strip()
            parts.append(f'<a href="#{step.key}" class="{move.player}">{inner}</a>')
        else:
            kind = "wide refused" if step.scene.fault else "wide"
            parts.append(_link(step, kind, _label(step, style)))
        parts.append(_comments(step))
        parts += [
            f'<div class="variation" role="group" aria-label="{text(style.word("variation"))}">'
            f"{move_list(variation, style)}</div>"
            for variation in step.variations
        ]
    return "".join(parts)


def _label(step: Step, style: Template) -> str:
    if isinstance(fault := step.scene.fault, IllegalMove):
        return style.word("refused", number=fault.move)
    return style.word("fault") if fault else span_words(step.scene, style)


def _digits(step: Step) -> str:
    return "".join(move.digits for move in step.scene.moves) + signs(step.comments)


def _comments(step: Step) -> str:
    prose = (words for words in step.comments if not (step.move and is_mark(words)))
    return "".join(f'<p class="comment" dir="auto">{text(words)}</p>' for words in prose)


def _carry(carry: Carry, step: Step, style: Template) -> str:
    carried = style.word("carried", stuck=NAMES[carry.stuck], to=NAMES[carry.to])
    name = player_name(step.scene.record, carry.made_for, style)
    return f"{carried} {style.language.say(why(carry, name))}"


def _unseen(step: Step, style: Template) -> str:
    """What the picture shows, for a screen reader."""
    scene = step.scene
    words = [style.language.say(Message("state.ball_on", at=NAMES[scene.ball]))]
    words += [style.word("turns_yellow", at=NAMES[point]) for point in scene.new_yellow]
    words += [score_words(scene, style)] if scene.goals or not step.move else []
    return " ".join(words)


def _link(step: Step, kind: str, words: str) -> str:
    return f'<a href="#{step.key}" class="{kind}">{text(words)}</a>'


def _tag(name: str, words: str, kind: str = "") -> str:
    attribute = f' class="{kind}"' if kind else ""
    return f"<{name}{attribute}>{text(words)}</{name}>" if words else ""
