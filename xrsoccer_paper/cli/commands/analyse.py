"""`xrsoccer analyse`: who is ahead, and the best few moves."""

import math

import click

from xrsoccer_paper.app.advice import analyse_position
from xrsoccer_paper.cli import console, options, pictures, source
from xrsoccer_paper.cli.source import Source
from xrsoccer_paper.computer.analysis import MOST_IDEAS
from xrsoccer_paper.computer.search import Effort
from xrsoccer_paper.drawing.paper import local_paper
from xrsoccer_paper.figures.output import Output
from xrsoccer_paper.figures.request import continued


@options.command('analyse --moves "000 000 206" --top 2 -o ideas.pdf')
@options.upto
@click.option("--then", metavar="MOVES", help="Play these moves first.")
@options.number("--top", "How many moves to show (default 3).", 1, MOST_IDEAS, default=3)
@click.option(
    "--seconds",
    type=click.FloatRange(0, 3600, min_open=True),
    metavar="S",
    help="Think for so long (default: a fixed effort of about two seconds).",
)
@options.seed
@pictures.output(None)
@pictures.font
@options.language_and_json
@source.one_file
def analyse(
    source: Source,
    upto: int | None,
    then: str | None,
    top: int,
    seconds: float | None,
    seed: int | None,
    output: Output | None,
    font: str | None,
    as_json: bool,
) -> None:
    """Say who is ahead, and show the best moves with their likely lines."""
    if seconds and math.isnan(seconds):
        raise click.BadParameter("it must be a number.", param_hint="--seconds")
    with console.faults_as_json(as_json):
        record = source.one_legal_game(upto)
        if then is not None:
            record = continued(record, then, console.language())
        effort = Effort(seconds=seconds) if seconds else None
        analysed = analyse_position(record, top=top, effort=effort, seed=seed)
    if output:
        document = analysed.document(pictures.template("diagram", font), local_paper())
        pictures.deliver(output, document, beside_json=as_json)
    if as_json:
        console.say_json(analysed.json())
    elif not output or output.path != "-":
        console.say_remarks(analysed.remarks())
