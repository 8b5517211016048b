"""Print jobs: empty sheets, puzzles and the BB Soccer kit. Each loads only what it draws."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import Literal, NamedTuple

from xrsoccer_paper.base.messages import Language
from xrsoccer_paper.computer import Level
from xrsoccer_paper.computer.drills import Drill, drills
from xrsoccer_paper.computer.puzzles import Puzzle, puzzles
from xrsoccer_paper.drawing.fonts import Typeface
from xrsoccer_paper.drawing.paper import Paper
from xrsoccer_paper.figures.booklets import puzzle_pages
from xrsoccer_paper.figures.output import Document
from xrsoccer_paper.figures.templates import SHEETS, Template, diagram_style, load_template
from xrsoccer_paper.game.rules import Rules
from xrsoccer_paper.records.record import Record

PuzzleKind = Literal["goal", "carry"]
PUZZLE_KINDS: dict[PuzzleKind, Callable[[Level, int], Iterator[Puzzle | Drill]]] = {
    "goal": puzzles,
    "carry": drills,
}
_BOOKLETS: dict[str, PuzzleKind] = {"puzzles": "goal", "drills": "carry"}
KINDS = (*SHEETS, *_BOOKLETS, "bb")


class PrintJob(NamedTuple):
    """Something to print from the built-in templates. It can be sent to another process."""

    kind: str  # One of KINDS.
    paper: Paper
    rules: Rules  # For a sheet. The next three are for puzzles.
    level: Level = "normal"
    seed: int = 0
    puzzle_count: int = 6
    copies: int = 1

    def document(self, language: Language) -> Document:
        document = self._one_copy(language)
        return document._replace(pages=list(document.pages) * self.copies)

    def _one_copy(self, language: Language) -> Document:
        if self.kind == "bb":
            return _bb_kit(self.paper)
        if self.kind in _BOOKLETS:
            found = find_puzzles(_BOOKLETS[self.kind], self.level, self.seed, self.puzzle_count)
            return puzzle_booklet(found, self.seed, diagram_style(language), self.paper)
        return _empty_sheet(self.kind, self.rules, self.paper, language)


def find_puzzles(
    kind: PuzzleKind,
    level: Level,
    seed: int,
    count: int,
    on_puzzle: Callable[[], None] = lambda: None,
) -> list[Puzzle | Drill]:
    found = []
    for puzzle in islice(PUZZLE_KINDS[kind](level, seed), count):
        found.append(puzzle)
        on_puzzle()
    return found


def puzzle_booklet(
    found: Sequence[Puzzle | Drill], seed: int, style: Template, paper: Paper
) -> Document:
    """The pages show the seed, so that a lost page of answers can be made again."""
    return Document(puzzle_pages(found, seed, style, paper), "xrSoccer puzzles")


def _empty_sheet(template_name: str, rules: Rules, paper: Paper, language: Language) -> Document:
    from xrsoccer_paper.figures.sheets.pad import sheets
    from xrsoccer_paper.figures.sheets.parts import SheetRequest

    template = load_template(template_name, SHEETS, Typeface(), language)
    return sheets([template], [SheetRequest(Record.new(rules))], paper, per_page=None, repeats=1)


def _bb_kit(paper: Paper) -> Document:
    from xrsoccer_paper.bb.sheets.kit import kit

    return Document(kit(paper, None, overlays=False), "BB Soccer")
