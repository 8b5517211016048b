"""What a replay says beside the pitch at each step, as plain text."""

import re
from typing import NamedTuple

from xrsoccer_paper.base.faults import Fault, Place
from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.base.text import clipped
from xrsoccer_paper.figures.diagrams import caption
from xrsoccer_paper.figures.diagrams.caption import player_name
from xrsoccer_paper.figures.diagrams.scene import Scene
from xrsoccer_paper.figures.replay.steps import ReplayState
from xrsoccer_paper.figures.templates import Template
from xrsoccer_paper.game.carry import Carry
from xrsoccer_paper.game.illegal import attempt_of
from xrsoccer_paper.game.pitch import NAMES
from xrsoccer_paper.game.rules import Side
from xrsoccer_paper.reports.verdict import why

_SPACED_DIGITS = r"\d( +\d\b){1,2}"  # A move written as `1 7 7`.
_LONGEST_QUOTE = 40


class Link(NamedTuple):
    key: str  # Of the step that it leads to.
    text: str


class StateNote(NamedTuple):
    heading: str
    is_variation: bool
    player: Side | None  # None before the first move.
    played: str
    carries: tuple[str, ...]
    outcomes: tuple[str, ...]  # A goal, and the end of the game.
    variations: tuple[Link, ...]
    comments: tuple[str, ...]
    for_screen_readers: str


class FaultNote(NamedTuple):
    heading: str
    written: str
    cause: str


def note_at(step: ReplayState, style: Template) -> StateNote | FaultNote:
    scene = step.scene
    if scene.fault:
        return _fault_note(scene.fault, scene, style)
    played = ""
    carries = []
    outcomes = []
    if move := step.move:
        name = player_name(scene.record, move.player, style)
        played = style.word("played", name=name, digits=step.digits)
        carries = [_carry_words(carry, scene, style) for carry in move.carries]
        if move.goal:
            outcomes.append(caption.goal_words(move.goal, style))
    if scene.position.winner:
        outcomes.append(caption.state_words(scene, style))
    return StateNote(
        heading=caption.span_words(scene, style),
        is_variation=step.instead_of is not None,
        player=move.player if move else None,
        played=played,
        carries=tuple(carries),
        outcomes=tuple(outcomes),
        variations=tuple(_link_to(variation[0], style) for variation in step.variations),
        comments=tuple(step.comments),
        for_screen_readers=_picture_words(scene, style),
    )


def _fault_note(fault: Fault, scene: Scene, style: Template) -> FaultNote:
    written = _as_written(fault.place) if fault.place else ""
    if attempt_of(fault):
        name = player_name(scene.record, scene.position.turn, style)
        written = style.word("played", name=name, digits=written)
    return FaultNote(caption.fault_words(fault, style), written, style.language.say(fault.cause))


def _as_written(place: Place) -> str:
    rest = place.text[place.column - 1 :]
    spaced = re.match(_SPACED_DIGITS, rest)  # Its place covers only the first digit.
    return clipped(spaced.group() if spaced else rest[: place.width], _LONGEST_QUOTE)


def _link_to(step: ReplayState, style: Template) -> Link:
    number = len(step.scene.game.moves)
    return Link(step.key, style.word("enter", number=number, digits=step.digits))


def _carry_words(carry: Carry, scene: Scene, style: Template) -> str:
    carried = style.word("carried", stuck=NAMES[carry.stuck], to=NAMES[carry.to])
    name = player_name(scene.record, carry.made_for, style)
    return f"{carried} {style.language.say(why(carry, name))}"


def _picture_words(scene: Scene, style: Template) -> str:
    words = [style.language.say(Message("state.ball_on", at=NAMES[scene.ball]))]
    words += [style.word("turns_yellow", at=NAMES[point]) for point in scene.new_yellow]
    if scene.goals or not scene.moves:
        words.append(caption.score_words(scene, style))
    return " ".join(words)
