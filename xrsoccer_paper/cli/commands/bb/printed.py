"""`xrsoccer bb sheet` and `rules`: the pieces to print, and their last page on the screen."""

import click

from xrsoccer_paper.base.faults import WrongCall
from xrsoccer_paper.bb.rules import CREDIT, page_columns, range_rows
from xrsoccer_paper.bb.sheets.kit import kit, upright
from xrsoccer_paper.bb.sheets.match import match_sheet
from xrsoccer_paper.cli import console, options, pictures
from xrsoccer_paper.drawing.paper import Paper, local_paper
from xrsoccer_paper.figures.output import Document, Output


@options.command(
    "bb sheet", "bb sheet --match -o match.pdf", "bb sheet --overlays --square 34mm -o overlays.pdf"
)
@pictures.output("bb-soccer.pdf")
@pictures.paper
@click.option(
    "--square",
    type=pictures.LENGTH,
    help="Print the board at true scale, over several pages: 29mm or 34mm.",
)
@click.option("--overlays", is_flag=True, help="Print only the new markings, for a board you own.")
@click.option("--match", is_flag=True, help="Print only a match sheet, to bb-match.pdf.")
def sheet(
    output: Output, paper: Paper | None, square: float | None, overlays: bool, match: bool
) -> None:
    """Print the board, the goals, the scatter template and a reference.

    With no option, the board is one page for notes, and the pieces fit 29 mm squares.
    """
    if match and (square or overlays):
        raise WrongCall("The match sheet has no board, so it takes no --square or --overlays.")
    is_default_path = click.get_current_context().params["path"] is None
    if match and is_default_path:  # Spare the board's file.
        output = output._replace(path=output.path.replace("soccer", "match"))
    paper = upright(paper or local_paper())
    pages = [match_sheet(paper)] if match else kit(paper, square, overlays=overlays)
    pictures.deliver(output, Document(pages, "BB Soccer"))


@options.command("bb rules")
def rules() -> None:
    """Show the rules that the variant adds.

    They are also the last page of: xrsoccer bb sheet
    """
    table = ["  {:<10}{:<10}{:<20}{:<8}{}".format(*row) for row in range_rows()]
    console.say(*table, "")
    for sections in page_columns():
        for title, entries in sections.items():
            lines = [f"{lead} {words}" for lead, words in entries.items()]
            console.say_remarks([(title, "\n".join(lines))])
            console.say("")
    console.say_remarks([("", CREDIT)])
