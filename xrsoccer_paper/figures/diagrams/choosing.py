"""Which diagrams to make of a game: a range of moves, split up, and the variations on them."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal

from xrsoccer_paper.base.faults import Fault, WrongCall
from xrsoccer_paper.figures.diagrams.caption import Caption
from xrsoccer_paper.figures.diagrams.diagram import Diagram, side_by_side
from xrsoccer_paper.figures.diagrams.scene import stretch, whole_game, with_gates
from xrsoccer_paper.game.position import Report
from xrsoccer_paper.records.record import Record

MoveRange = tuple[int, int | None]  # The first move, and the last or None for all the rest.
Split = int | Literal["goal"] | tuple[int, ...]  # A tuple has the last move of each figure.

_MOST_TO_A_GOAL_FIGURE = 16


def diagrams_of(
    record: Record, fault: Fault | None, span: MoveRange | None, split: Split | None
) -> list[Diagram]:
    """The last diagram shows the fault, if it reaches the end of the record."""
    played = len(record.game.moves)
    first, last = _first_and_last(record, fault, span) if span else (1, played)
    if isinstance(split, tuple):
        _check_ends(split, first, last)
    if split and first <= last:
        diagrams = split_up(record, first, last, split)
    elif span:
        diagrams = [Diagram(stretch(record, first, last))]
    else:
        diagrams = [_of_whole_game(record)]
    if last == played:
        final = diagrams[-1]
        diagrams[-1] = final._replace(scene=final.scene._replace(fault=fault))
    return diagrams


def split_up(record: Record, first: int, last: int, split: Split) -> list[Diagram]:
    if split == "goal":
        ends = _goal_ends(record.game.moves[first - 1 : last])
    elif isinstance(split, tuple):
        ends = sorted({*split, last})
    else:
        ends = [*range(first + split - 1, last, split), last]
    return [
        Diagram(stretch(record, before + 1, end), caption=Caption(figure_number=number))
        for number, (before, end) in enumerate(pairwise([first - 1, *ends]), 1)
    ]


def with_variations(diagrams: Sequence[Diagram], heading: str) -> Iterator[Diagram]:
    """Yields each diagram, and after it each variation beside the move that it replaces."""
    for diagram in diagrams:
        yield diagram._replace(caption=diagram.caption._replace(lists_variations=False))
        yield from _variations(diagram, heading)


def _first_and_last(record: Record, fault: Fault | None, span: MoveRange) -> tuple[int, int]:
    """A range may reach past the last move only where a fault cut the record short."""
    played = len(record.game.moves)
    first, last = span
    last = last or played
    furthest = max(first, last)
    if furthest <= played:
        return first, last
    if fault:
        return min(first, played + 1), played
    advice = f"A range can be at most 1-{played}." if played else ""
    raise WrongCall(record.game.no_such_move(furthest), advice)


def _check_ends(ends: Sequence[int], first: int, last: int) -> None:
    for end in ends:
        if not first <= end <= last:
            advice = f"Choose among moves {first} to {last}." if first <= last else ""
            raise WrongCall(f"No figure can end at move {end}.", advice)


def _of_whole_game(record: Record) -> Diagram:
    scene = whole_game(record)
    if scene.is_whole:
        return Diagram(scene)
    return Diagram(scene).also_showing(with_gates(scene.set_up_points))


def _goal_ends(moves: Sequence[Report]) -> list[int]:
    """Returns the last move of each figure: every goal, and evenly between two far apart."""
    ends = []
    before = moves[0].number - 1
    for move in moves:
        if move.goal or move is moves[-1]:
            length = move.number - before
            figures = math.ceil(length / _MOST_TO_A_GOAL_FIGURE)
            ends += [before + length * n // figures for n in range(1, figures + 1)]
            before = move.number
    return ends


def _variations(diagram: Diagram, heading: str) -> Iterator[Diagram]:
    record = diagram.scene.record
    without_comments = Record(record.game, record.tags)
    framing = diagram.framing._replace(also_shown=frozenset())

    def showing(source: Record, first: int, last: int, caption: Caption) -> Diagram:
        scene = stretch(source, first, last)._replace(shows_free=diagram.scene.shows_free)
        return Diagram(scene, framing, caption)

    for move in diagram.scene.moves:
        for variation in record.node(move.number).variations:
            played = showing(without_comments, move.number, move.number, Caption())
            end = len(variation.record.game.moves)
            caption = Caption(heading, lists_variations=False, is_variation=True)
            instead = showing(variation.record, move.number, end, caption)
            yield from side_by_side(played, instead)
            yield from _variations(instead, heading)
