"""`xrsoccer puzzles`: positions in which to find the goal, or where the ball is carried."""

import random

from xrsoccer_paper.app.printing import PUZZLE_KINDS, PuzzleKind, find_puzzles, puzzle_booklet
from xrsoccer_paper.cli import console, options, pictures
from xrsoccer_paper.computer import Level
from xrsoccer_paper.computer.drills import Drill
from xrsoccer_paper.computer.puzzles import Puzzle
from xrsoccer_paper.drawing.paper import Paper, local_paper
from xrsoccer_paper.figures.output import Output
from xrsoccer_paper.game.pitch import NAMES
from xrsoccer_paper.reports.as_json import Json

_USUAL_FILE = "puzzles.pdf"
_RANDOM_SEEDS = 100_000  # Short enough to copy from a page.


@options.command("puzzles --level easy --count 4", "puzzles --kind carry")
@pictures.output(None, usual=f"{_USUAL_FILE}, or none with --json")
@options.choice("--kind", PUZZLE_KINDS, "What to find (default goal).", default="goal")
@options.number("--count", "How many (default 12).", 1, 100, default=12)
@options.level("normal")
@options.seed
@pictures.paper
@options.language_and_json
def puzzles(
    output: Output | None,
    kind: PuzzleKind,
    count: int,
    level: Level,
    seed: int | None,
    paper: Paper | None,
    as_json: bool,
) -> None:
    """Print puzzles or carry drills, with the answers at the end.

    An easy goal takes one move, a normal one is forced, and a strong one is forced in only one way.

    An easy carry is decided by the nearest point, and a normal one by the row or the last line's
    side. A strong one follows a line due north or south, or must go back.
    """
    if seed is None:
        seed = random.randrange(_RANDOM_SEEDS)
    if output is None and not as_json:
        output = Output(_USUAL_FILE, "pdf", console.consent(force=False))
    with console.Progress("console.finding_puzzles", count) as progress:
        found = find_puzzles(kind, level, seed, count, progress.advance)
    if output:
        booklet = puzzle_booklet(found, seed, pictures.template("diagram"), paper or local_paper())
        pictures.deliver(output, booklet, beside_json=as_json)
    if as_json:
        for puzzle in found:
            console.say_json(_puzzle_json(puzzle))


def _puzzle_json(puzzle: Puzzle | Drill) -> Json:
    moves = " ".join(report.digits for report in puzzle.game.moves)
    if isinstance(puzzle, Drill):
        return {"moves": moves, "move": puzzle.move, "to": NAMES[puzzle.to]}
    return {"moves": moves, "goal_in": puzzle.goal_in, "solutions": puzzle.solutions}
