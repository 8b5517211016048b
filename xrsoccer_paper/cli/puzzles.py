"""`xrsoccer puzzles`: positions in which to find the goal."""

import random
from itertools import islice

import click

from xrsoccer_paper.cli import console, options, pictures
from xrsoccer_paper.cli.pictures import Output
from xrsoccer_paper.cli.progress import Progress
from xrsoccer_paper.computer import puzzles as setting
from xrsoccer_paper.computer.player import Level
from xrsoccer_paper.drawing.paper import Paper, local_paper

_USUAL_FILE = "puzzles.pdf"


@click.command(
    epilog="""\b
Example:
  xrsoccer puzzles --level easy --count 4"""
)
@pictures.output(None, usual=f"{_USUAL_FILE}, or none with --json")
@click.option(
    "--count", type=click.IntRange(1, 100), default=12, metavar="N", help="How many (default 12)."
)
@options.level("normal")
@options.seed
@pictures.paper
@options.as_json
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
    with Progress("Finding puzzles", count) as progress:
        for puzzle in islice(setting.puzzles(level, seed), count):
            found.append(puzzle)
            progress.advance()
    if output or not as_json:
        from xrsoccer_paper.computer.booklets import puzzle_pages
        from xrsoccer_paper.drawing.fonts import Typeface
        from xrsoccer_paper.figures.templates import diagram_style

        pages = puzzle_pages(found, seed, diagram_style(Typeface()), paper or local_paper())
        (output or Output(_USUAL_FILE, "pdf", force=False)).deliver(
            pages, "xrSoccer puzzles", beside_json=as_json
        )
    for position, goal_in, solutions in found if as_json else ():
        moves = " ".join(report.digits for report in position.history)
        console.say_json({"moves": moves, "goal_in": goal_in, "solutions": solutions})
