"""`xrsoccer sheet`: printable pitches."""

import click

from xrsoccer_paper.cli import console, options, pictures
from xrsoccer_paper.drawing.paper import Paper, local_paper
from xrsoccer_paper.game.rules import Rules
from xrsoccer_paper.records.log import Log
from xrsoccer_paper.records.tags import RuleOptions


@click.command(
    epilog="""\b
Example:
  xrsoccer sheet --goals 1 --home Ada --away Bo"""
)
@pictures.output("pitch.pdf")
@click.option(
    "--template", "names", multiple=True, metavar="NAME", help="match (default) or plain."
)
@pictures.paper
@options.player_names
@options.house_rules
def sheet(
    output: pictures.Output,
    names: tuple[str, ...],
    paper: Paper | None,
    home: str | None,
    away: str | None,
    rules: RuleOptions,
) -> None:
    """Print a pitch to play on."""
    from xrsoccer_paper.drawing.fonts import Typeface
    from xrsoccer_paper.figures.sheets.order import Order
    from xrsoccer_paper.figures.sheets.pad import pad
    from xrsoccer_paper.figures.templates import SHEETS, load_template

    templates = [load_template(name, SHEETS, Typeface()) for name in names or SHEETS[:1]]
    for name, template in zip(names, templates, strict=False):
        console.show_doubts(name, template.doubts)
    order = Order(Log(Rules(**rules)), home or "", away or "")
    output.deliver(pad(templates, [order], paper or local_paper(), None), "xrSoccer sheet")
