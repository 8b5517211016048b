"""`xrsoccer puzzles`: positions in which to find the goal."""

import random
from itertools import islice

from xrsoccer_paper.cli import console, options, pictures
from xrsoccer_paper.computer import Level
from xrsoccer_paper.computer import puzzles as setting
from xrsoccer_paper.drawing.paper import Paper, local_paper
from xrsoccer_paper.figures.booklets import puzzle_pages
from xrsoccer_paper.figures.output import Document, Output

_USUAL_FILE = "puzzles.pdf"


@options.command("puzzles --level easy --count 4")
@pictures.output(None, usual=f"{_USUAL_FILE}, or none with --json")
@options.number("--count", "How many (default 12).", 1, 100, default=12)
@options.level("normal")
@options.seed
@pictures.paper
@options.language_and_json
def puzzles(
    output: Output | None,
    count: int,
    level: Level,
    seed: int | None,
    paper: Paper | None,
    as_json: bool,
) -> None:
    """Print "to move and score" puzzles, with the answers at the end.

    An easy one is a goal in one move, a normal one a forced goal, and a strong one a forced goal
    with only one solution.
    """
    # The pages show the seed, so that a lost page of answers can be made again.
    seed = random.randrange(100_000) if seed is None else seed
    found = []
    with console.Progress("console.finding_puzzles", count) as progress:
        for puzzle in islice(setting.puzzles(level, seed), count):
            found.append(puzzle)
            progress.advance()
    if output or not as_json:
        pages = puzzle_pages(found, seed, pictures.template("diagram"), paper or local_paper())
        document = Document(pages, "xrSoccer puzzles")
        output = output or Output(_USUAL_FILE, "pdf", console.consent(force=False))
        pictures.deliver(output, document, beside_json=as_json)
    for game, goal_in, solutions in found if as_json else ():
        moves = " ".join(report.digits for report in game.moves)
        console.say_json({"moves": moves, "goal_in": goal_in, "solutions": solutions})
