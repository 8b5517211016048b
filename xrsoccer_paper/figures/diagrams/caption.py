"""The words under a figure, as phrases with a role, for print and for plain text alike."""

from typing import Literal, NamedTuple

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.text import clipped, safe_line
from xrsoccer_paper.drawing.scripts import CUT, isolated
from xrsoccer_paper.figures.diagrams.scene import Scene
from xrsoccer_paper.figures.templates import Template
from xrsoccer_paper.game.illegal import IllegalMove
from xrsoccer_paper.game.pitch import NAMES
from xrsoccer_paper.game.position import Goal, Report
from xrsoccer_paper.game.rules import Side, side_name
from xrsoccer_paper.records.record import Comment, IllegalVariation, Mark, Node, Record, Variation
from xrsoccer_paper.records.writer import shown_texts

Role = Literal[
    "heading", "subheading", "number", "text", "aside", "comment", "variation", "goal", "refused"
]

_LONGEST_NAME = 30
_LONGEST_TITLE = 80


class Caption(NamedTuple):
    """What a figure's caption is to say."""

    heading: str = ""  # In place of the figure's number.
    text: str | None = None  # In place of the score and the moves. Empty, it means no caption.
    figure_number: int | None = None
    lists_variations: bool = True  # False where they have figures of their own.
    is_variation: bool = False  # Then what is written before its first move is its own.


class Phrase(NamedTuple):
    role: Role
    text: str


MoveEntry = list[Phrase]  # A move with its events and comments.


class CaptionWords(NamedTuple):
    heading: list[Phrase]
    entries: list[MoveEntry]


def caption_words(scene: Scene, caption: Caption, style: Template) -> CaptionWords:
    if not style.shows("caption") or caption.text == "":
        return CaptionWords([], [])
    name = _figure_name(caption, style)
    if caption.text is None:
        return CaptionWords(_heading(scene, name, style), _entries(scene, caption, style))
    heading = [Phrase("heading", name)] if name else []
    return CaptionWords([*heading, Phrase("subheading", caption.text)], [])


def player_name(record: Record, side: Side, style: Template) -> str:
    short = record.short_name(side, _LONGEST_NAME)
    name = _marked_if_cut(short, record.given_name(side)).replace("...", "…")
    return name or style.language.say(side_name(side))


def game_title(record: Record, style: Template) -> str:
    players = f"{player_name(record, 'home', style)} – {player_name(record, 'away', style)}"
    about = [*record.titles[:1], record.tags.get("Event", ""), record.tags.get("Date", "")]
    known = [text for text in about if text.strip("?.- ")]  # An unknown date is ????.??.??.
    return " · ".join([players, *(_shortened(text, _LONGEST_TITLE) for text in known)])


def fault_words(fault: Fault, style: Template) -> str:
    return style.word("refused" if isinstance(fault, IllegalMove) else "fault", number=fault.move)


def span_words(scene: Scene, style: Template) -> str:
    """Says which moves the scene shows."""
    if not scene.game.moves:
        return style.word("position" if scene.game.is_set_up else "no_moves")
    if not scene.moves:
        return style.word("after", last=len(scene.game.moves))
    first = scene.moves[0].number
    last = scene.moves[-1].number
    if scene.is_whole:
        return style.word("after", last=last)
    return style.word("move" if first == last else "moves", first=first, last=last)


def score_words(scene: Scene, style: Template) -> str:
    home = player_name(scene.record, "home", style)
    away = player_name(scene.record, "away", style)
    score = scene.position.score
    return style.word("score", home=home, away=away, home_goals=score.home, away_goals=score.away)


def state_words(scene: Scene, style: Template) -> str:
    """Says who resigned, who won, or who is to move."""
    if resigned := scene.game.resigned:
        return style.word("resigned", name=player_name(scene.record, resigned, style))
    if winner := scene.position.winner:
        return style.word("won", name=player_name(scene.record, winner, style))
    return style.word("to_move", name=player_name(scene.record, scene.position.turn, style))


def goal_words(goal: Goal, style: Template) -> str:
    words = [style.word("own_goal" if goal.own else "goal", at=NAMES[goal.at])]
    if goal.restart is not None:
        words.append(style.word("restart", at=NAMES[goal.restart]))
    return ", ".join(words)


def _shortened(text: str, most: int) -> str:
    return _marked_if_cut(clipped(text, most), text)


def _marked_if_cut(short: str, whole: str) -> str:
    return isolated(short if short == safe_line(whole) else short + CUT)


def _figure_name(caption: Caption, style: Template) -> str:
    if caption.heading or caption.figure_number is None:
        return caption.heading
    return style.word("figure", number=caption.figure_number)


def _heading(scene: Scene, figure_name: str, style: Template) -> list[Phrase]:
    score = score_words(scene, style)
    span = span_words(scene, style)
    if scene.is_whole:
        facts = [score, span]
    elif figure_name:
        facts = [figure_name, span, score]
    else:
        facts = [span, score]
    ends_the_record = scene.position.next_move == scene.record.position.next_move
    if ends_the_record and not scene.fault:
        facts.append(state_words(scene, style))
    return [Phrase("heading", facts[0]), Phrase("subheading", " · ".join(facts[1:]))]


def _entries(scene: Scene, caption: Caption, style: Template) -> list[MoveEntry]:
    moves = scene.moves if scene.is_numbered else ()
    moves_before = moves[0].number - 1 if moves else len(scene.game.moves)
    opening = shown_texts(scene.record.annotations(moves_before))
    entries = []
    if opening and (moves_before == 0 or caption.is_variation):
        entries.append([Phrase("comment", text) for text in opening])
    entries += [_entry(move, scene.record, caption, style) for move in moves]
    if scene.fault:
        entries.append([Phrase("refused", fault_words(scene.fault, style))])
    return entries


def _entry(move: Report, record: Record, caption: Caption, style: Template) -> MoveEntry:
    node = Node(move, record.annotations(move.number))
    entry = [Phrase("number", f"{move.number}."), Phrase("text", move.digits + node.signs)]
    for carry in move.carries:
        words = style.word("carry", stuck=NAMES[carry.stuck], to=NAMES[carry.to])
        entry.append(Phrase("aside", words))
    if move.goal:
        entry.append(Phrase("goal", goal_words(move.goal, style)))
    for annotation in node.annotations:
        if isinstance(annotation, Variation) and caption.lists_variations:
            entry.append(Phrase("variation", f"{style.word('variation')}: {_prose(annotation)}"))
        elif isinstance(annotation, Comment | IllegalVariation):
            entry += [Phrase("comment", text) for text in shown_texts([annotation])]
    return entry


def _prose(variation: Variation) -> str:
    words = shown_texts(variation.opening)
    for node in variation.nodes:
        words.append(f"{node.move.number}.\xa0{node.move.digits}")
        for annotation in node.annotations:
            if isinstance(annotation, Variation):
                words.append(f"({_prose(annotation)})")
            elif isinstance(annotation, Mark):
                words.append(annotation.sign)
            else:
                words += shown_texts([annotation])
    return " ".join(words)
