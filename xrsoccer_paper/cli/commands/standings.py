"""`xrsoccer standings`: the table of a tournament."""

import sys

import click

from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.cli import console, options, pictures, tables
from xrsoccer_paper.drawing.paper import Paper, local_paper
from xrsoccer_paper.figures.output import Document, Output
from xrsoccer_paper.game.rules import RuleOptions
from xrsoccer_paper.spreadsheets.results import last_round
from xrsoccer_paper.tournament import standings as ranking
from xrsoccer_paper.tournament.contents import club_table
from xrsoccer_paper.tournament.single_rounds import as_tournament
from xrsoccer_paper.tournament.wall import listing_pages


@options.command("standings examples/round-1.csv -o wall.pdf")
@click.argument("files", metavar="FILE...", type=options.EXISTING_FILE, nargs=-1, required=True)
@pictures.output(None)
@pictures.paper_and_font
@options.language
@tables.read_options
@options.as_json
def standings(
    files: tuple[str, ...],
    output: Output | None,
    paper: Paper | None,
    font: str | None,
    columns: list[str] | None,
    encoding: str | None,
    rules: RuleOptions,
    as_json: bool,
) -> None:
    """Rank the players, on the screen or on a page for the wall.

    FILE is a round with its scores typed in, a table with a Result column, or a game's record.
    """
    with console.faults_as_json(as_json):
        results, faults = tables.read_results(files, columns or (), encoding, rules)
    rows = ranking.standings(as_tournament(results))
    if output:
        style = pictures.template("standings", font)
        listing = club_table(rows, last_round(results))
        pages = listing_pages(listing, style, paper or local_paper())
        document = Document(pages, f"xrSoccer: {style.language.say(listing.heading)}")
        pictures.deliver(output, document, beside_json=as_json)
    if as_json:
        console.say_json({"standings": [row.as_json() for row in rows]})
    elif not output or output.path != "-":
        tables.say_standings(rows)
    if faults:
        console.warn(Message("results.left_out"))
        sys.exit(1)
