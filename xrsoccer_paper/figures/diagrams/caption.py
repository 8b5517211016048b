"""The words under a figure, as phrases with a role, for print and for plain text alike."""

from typing import Literal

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
from xrsoccer_paper.records.writer import text_of

Role = Literal[
    "heading", "subheading", "number", "text", "aside", "comment", "variation", "goal", "refused"
]
Phrase = tuple[Role, str]

_LONGEST_NAME = 30


def player_name(record: Record, side: Side, style: Template) -> str:
    name = _short(record.given_name(side), _LONGEST_NAME).replace("...", "…")
    return name or style.language.say(side_name(side))


def game_title(record: Record, style: Template) -> str:
    players = f"{player_name(record, 'home', style)} – {player_name(record, 'away', style)}"
    about = [*record.titles[:1], record.tags.get("Event", ""), record.tags.get("Date", "")]
    return " · ".join([players, *(_short(text, 80) for text in about if text.strip("?.- "))])


def caption_of(scene: Scene, style: Template) -> tuple[list[Phrase], list[list[Phrase]]]:
    """The heading, and an entry for each move."""
    figure = [] if scene.figure is None else [style.word("figure", number=scene.figure)]
    figure = [scene.heading] if scene.heading else figure
    if not style.shows("caption") or scene.caption == "":
        return [], []
    if scene.caption is not None:
        return [*(("heading", f) for f in figure), ("subheading", scene.caption)], []
    score, span = score_words(scene, style), span_words(scene, style)
    first, *rest = [score, span] if scene.is_whole else [*figure, span, score]
    is_last = scene.position.next_move == scene.record.position.next_move
    rest += [state_words(scene, style)] if is_last and not scene.fault else []
    entries = [_entry(move, scene, style) for move in scene.moves if scene.numbered]
    opens_the_game = scene.moves[0].number == 1 if entries else not scene.game.moves
    if opens_the_game and scene.record.opening:
        entries.insert(0, [("comment", text_of(each)) for each in scene.record.opening])
    if scene.fault:
        entries.append([("refused", fault_words(scene.fault, style))])
    return [("heading", first), ("subheading", " · ".join(rest))], entries


def fault_words(fault: Fault, style: Template) -> str:
    return style.word("refused" if isinstance(fault, IllegalMove) else "fault", number=fault.move)


def _short(text: str, most: int) -> str:
    short = clipped(text, most)
    return isolated(short if short == safe_line(text) else short + CUT)


def span_words(scene: Scene, style: Template) -> str:
    if not scene.moves:
        played = len(scene.game.moves)
        at_start = "position" if scene.game.is_set_up else "no_moves"
        return style.word("after", last=played) if played else style.word(at_start)
    first, last = scene.moves[0].number, scene.moves[-1].number
    key = "after" if scene.is_whole else "move" if first == last else "moves"
    return style.word(key, first=first, last=last)


def score_words(scene: Scene, style: Template) -> str:
    home, away = player_name(scene.record, "home", style), player_name(scene.record, "away", style)
    score = scene.position.score
    return style.word("score", home=home, away=away, home_goals=score.home, away_goals=score.away)


def state_words(scene: Scene, style: Template) -> str:
    position, resigned = scene.position, scene.game.resigned
    key = "resigned" if resigned else "won" if position.winner else "to_move"
    side = resigned or position.winner or position.turn
    return style.word(key, name=player_name(scene.record, side, style))


def goal_words(goal: Goal, style: Template) -> str:
    words = [style.word("own_goal" if goal.own else "goal", at=NAMES[goal.at])]
    words += [] if goal.restart is None else [style.word("restart", at=NAMES[goal.restart])]
    return ", ".join(words)


def _entry(move: Report, scene: Scene, style: Template) -> list[Phrase]:
    node = Node(move, scene.record.annotations(move.number))
    marked = move.digits + node.signs
    entry: list[Phrase] = [("number", f"{move.number}."), ("text", marked)]
    for carry in move.carries:
        entry.append(("aside", style.word("carry", stuck=NAMES[carry.stuck], to=NAMES[carry.to])))
    if move.goal:
        entry.append(("goal", goal_words(move.goal, style)))
    for annotation in node.annotations:
        if isinstance(annotation, Variation) and scene.lists_variations:
            entry.append(("variation", f"{style.word('variation')}: {_prose(annotation)}"))
        elif isinstance(annotation, Comment | IllegalVariation):
            entry.append(("comment", annotation.text))
    return entry


def _prose(variation: Variation) -> str:
    words = [text_of(annotation) for annotation in variation.opening]
    for node in variation.nodes:
        words.append(f"{node.move.number}.\xa0{node.move.digits}")
        for annotation in node.annotations:
            if isinstance(annotation, Variation):
                words.append(f"({_prose(annotation)})")
            elif isinstance(annotation, Mark):
                words.append(annotation.sign)
            else:
                words.append(annotation.text)
    return " ".join(words)
