"""The steps of a replay: a tree of moves, with the ways from each step to its neighbours."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from xrsoccer_paper.figures.diagrams.scene import Scene, stretch
from xrsoccer_paper.game.position import Report
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.records.writer import text_of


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


def main_line(scene: Scene, played: int | None = None) -> list[ReplayState]:
    """The position before the scene's moves, each of them, and its fault.

    Those after move `played` are a variation.
    """
    record, last = scene.record, len(scene.game.moves)
    before = last - len(scene.moves)
    start = ReplayState(str(before), stretch(record, before + 1, before))
    start.comments = [] if before else list(map(text_of, record.opening))
    line = [start, *_line(record, before + 1, last, "", start, None)]
    fork = max(0, (last if played is None else played) - before)
    for step in line[fork + 1 :]:
        step.instead_of = line[fork]
    if scene.fault:
        line.append(
            ReplayState("fault", Scene(record, scene.game, [], fault=scene.fault), line[-1])
        )
    return line


def all_lines(line: list[ReplayState]) -> Iterator[list[ReplayState]]:
    yield line
    for step in line:
        for variation in step.variations:
            yield from all_lines(variation)


def at_each(
    steps: Sequence[ReplayState], tag: str, markup: Callable[[ReplayState], str], shown: ReplayState
) -> str:
    """Elements that show only at their own steps. Steps that look alike share one."""
    keys = defaultdict[str, list[str]](list)
    for step in steps:
        keys[markup(step)].append(step.key)
    return "".join(
        f'<{tag} data-at="{" ".join(own)}"{on(shown.key in own)}>{inner}</{tag}>'
        for inner, own in keys.items()
        if inner
    )


def on(is_shown: bool) -> str:
    return ' class="on"' if is_shown else ""


def _line(
    record: Record,
    first: int,
    last: int,
    prefix: str,
    back: ReplayState,
    instead_of: ReplayState | None,
) -> list[ReplayState]:
    line = []
    for number in range(first, last + 1):
        step = ReplayState(f"{prefix}{number}", stretch(record, number, number), back, instead_of)
        if instead_of and number == first:  # A variation may open with a comment.
            step.comments += map(text_of, record.annotations(first - 1))
        node = record.node(number)
        step.signs = node.signs
        step.comments += [comment.text for comment in node.comments]
        for count, variation in enumerate(node.variations, 1):
            other = variation.record
            end = len(other.game.moves)
            step.variations.append(_line(other, number, end, f"{step.key}.{count}.", back, step))
        line.append(back := step)
    return line
