"""The steps of a replay: a tree of moves, with the ways from each step to its neighbours."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from xrsoccer_paper.figures.diagrams.scene import Scene, stretch
from xrsoccer_paper.game.position import Report
from xrsoccer_paper.records.record import Node, Record, Variation
from xrsoccer_paper.records.writer import shown_texts

Content = TypeVar("Content", bound=Hashable)


@dataclass
class ReplayState:
    key: str  # `40`; `5.1.6` is move 6 in the first variation of move 5.
    scene: Scene
    back: "ReplayState | None" = None
    instead_of: "ReplayState | None" = None  # Where the way out of this step's variation leads.
    signs: str = ""  # The marks of its move, such as `!?`.
    comments: list[str] = field(default_factory=list)
    variations: list[list["ReplayState"]] = field(default_factory=list)

    @property
    def move(self) -> Report | None:
        return self.scene.moves[0] if self.scene.moves else None

    @property
    def digits(self) -> str:
        """Its move as it is written, with its marks."""
        return self.move.digits + self.signs if self.move else ""


class Shared(NamedTuple, Generic[Content]):
    """Something on the page, and the steps at which it shows."""

    content: Content
    keys: list[str]
    shows_at_first: bool  # Before the script runs, or where it may not.


def main_line(scene: Scene, played: int | None = None) -> list[ReplayState]:
    """Returns the position before the scene's moves, each of them, and its fault.

    The moves after number `played` are shown as a variation.
    """
    record = scene.record
    before = len(scene.game.moves) - len(scene.moves)
    start = ReplayState(str(before), stretch(record, before + 1, before))
    if before == 0:
        start.comments = shown_texts(record.opening)
    line = [start]
    for move in scene.moves:
        line.append(_step(record, record.node(move.number), str(move.number), back=line[-1]))
    if played is not None:
        last_played = max(0, played - before)
        for step in line[last_played + 1 :]:
            step.instead_of = line[last_played]
    if scene.fault:
        refusal = Scene(record, scene.game, [], fault=scene.fault)
        line.append(ReplayState("fault", refusal, back=line[-1]))
    return line


def all_lines(line: list[ReplayState]) -> Iterator[list[ReplayState]]:
    """Yields the line, and then every variation in it."""
    yield line
    for step in line:
        for variation in step.variations:
            yield from all_lines(variation)


def share(
    steps: Sequence[ReplayState], content_at: Callable[[ReplayState], Content], first: ReplayState
) -> list[Shared[Content]]:
    """Returns each different content once, which keeps the page small. Empty ones are dropped."""
    keys_of: defaultdict[Content, list[str]] = defaultdict(list)
    for step in steps:
        keys_of[content_at(step)].append(step.key)
    return [
        Shared(content, keys, first.key in keys) for content, keys in keys_of.items() if content
    ]


def _step(record: Record, node: Node, key: str, back: ReplayState | None) -> ReplayState:
    number = node.move.number
    comments = shown_texts(node.comments)
    scene = stretch(record, number, number)
    step = ReplayState(key, scene, back=back, signs=node.signs, comments=comments)
    for count, variation in enumerate(node.variations, 1):
        step.variations.append(_variation(variation, f"{key}.{count}", instead_of=step))
    return step


def _variation(variation: Variation, key: str, instead_of: ReplayState) -> list[ReplayState]:
    line = []
    back = instead_of.back
    for node in variation.nodes:
        step = _step(variation.record, node, f"{key}.{node.move.number}", back)
        step.instead_of = instead_of
        line.append(step)
        back = step
    line[0].comments = shown_texts(variation.opening) + line[0].comments
    return line
