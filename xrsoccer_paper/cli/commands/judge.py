"""`xrsoccer judge`: the verdict on one move of a game with no log."""

import sys
from itertools import chain

import click

from xrsoccer_paper.base.messages import Joined, Message
from xrsoccer_paper.cli import console, options, pictures
from xrsoccer_paper.figures import request
from xrsoccer_paper.figures.output import Output
from xrsoccer_paper.game.illegal import IllegalMove
from xrsoccer_paper.game.notation import parse_move
from xrsoccer_paper.game.pitch import Part, Point
from xrsoccer_paper.game.position import Report
from xrsoccer_paper.game.rules import RuleOptions, Rules, Side
from xrsoccer_paper.referee.dispute import Dispute
from xrsoccer_paper.reports.as_json import report_json
from xrsoccer_paper.reports.verdict import labelled


@options.command('judge 5 --ball b2 --by home --drawn "a2-a1-b1"')
@click.argument("move", nargs=-1, required=True, metavar="MOVE")
@click.option("--ball", type=options.POINT, required=True, help="Where the move starts.")
@click.option("--by", type=options.SIDE, required=True, help="Who moves.")
@click.option(
    "--drawn", type=options.LINES, multiple=True, help='Lines nearby: "g10-g11-h12 f9-g10".'
)
@click.option("--yellow", type=options.POINTS, multiple=True, help='Yellow points nearby: "a1 b1".')
@options.house_rules
@options.language
@options.as_json
@pictures.output(None)
def judge(
    move: tuple[str, ...],
    ball: Point,
    by: Side,
    drawn: tuple[list[Part], ...],
    yellow: tuple[list[Point], ...],
    rules: RuleOptions,
    as_json: bool,
    output: Output | None,
) -> None:
    """Rule on one move, from what is on the sheet.

    On a terminal, leave out --drawn and it asks only what decides the verdict. With -o, it draws
    the ruling.
    """
    asks = not drawn and console.is_interactive()
    with console.faults_as_json(as_json):
        dispute = Dispute(ball, by, Rules(**rules), chain(*drawn), chain(*yellow))
        ruling = dispute.judge(parse_move(" ".join(move)), console.ask if asks else None)
        remarks = dispute.remarks(ruling)
        if output:
            drawn_anyway = (Message("label.draw"), Message("label.yellow"))
            caption = Joined(*(text for label, text in remarks if label not in drawn_anyway))
            picture = request.ruling(dispute.position, ruling, caption, console.language())
            pictures.deliver(output, picture, beside_json=as_json)
            if output.path == "-":
                sys.exit(int(isinstance(ruling, IllegalMove)))
        if as_json and isinstance(ruling, IllegalMove):
            raise ruling
    if as_json and isinstance(ruling, Report):
        console.say_json(report_json(ruling) | {"number": None, "score": None})
        return
    if not asks and (assumed := dispute.assumptions(ruling)):
        remarks.append(labelled("check", assumed))
    console.say_remarks(remarks)
    if isinstance(ruling, IllegalMove):
        sys.exit(1)
