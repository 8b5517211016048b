"""`xrsoccer judge`: the verdict on one move, from what is on the sheet or from a record."""

import sys
from itertools import chain

import click

from xrsoccer_paper.app.dispute import Dispute
from xrsoccer_paper.base.faults import WrongCall
from xrsoccer_paper.base.messages import Joined, Message
from xrsoccer_paper.cli import console, options, pictures, source
from xrsoccer_paper.figures import request
from xrsoccer_paper.figures.output import Output
from xrsoccer_paper.game.illegal import IllegalMove
from xrsoccer_paper.game.notation import parse_move
from xrsoccer_paper.game.pitch import Part, Point
from xrsoccer_paper.game.position import Report
from xrsoccer_paper.game.rules import Rules, Side
from xrsoccer_paper.reports.as_json import report_json
from xrsoccer_paper.reports.verdict import labelled, verdict


@options.command(
    'judge 5 --ball b2 --by home --drawn "a2-a1-b1"',
    "judge 433 --from examples/full-game.xrs --upto 7",
)
@click.argument("move", nargs=-1, required=True, metavar="MOVE")
@click.option("--ball", type=options.POINT, help="Where the move starts.")
@click.option("--by", type=options.SIDE, help="Who moves.")
@options.lines("--drawn", 'Lines nearby: "g10-g11-h12 f9-g10".')
@click.option("--yellow", type=options.POINTS, multiple=True, help='Yellow points nearby: "a1 b1".')
@source.given_by(
    source.from_file("The game so far."),
    options.gathered("setup", lambda: None),  # Here the lines are only those nearby.
)
@options.upto
@options.language_and_json
@pictures.output(None)
def judge(
    move: tuple[str, ...],
    ball: Point | None,
    by: Side | None,
    drawn: tuple[list[Part], ...],
    yellow: tuple[list[Point], ...],
    source: source.Source,
    upto: int | None,
    as_json: bool,
    output: Output | None,
) -> None:
    """Rule on one move, from what is on the sheet or as the next move of a record.

    On a terminal, leave out --drawn and it asks only what decides the verdict. With -o, it draws
    the ruling.
    """
    asks, dispute = not drawn and console.is_interactive(), None
    with console.faults_as_json(as_json):
        if source.is_given and ball is None and not (by or drawn or yellow):
            record, steps = source.one_legal_game(upto), parse_move(" ".join(move)).steps
            start = record.position
            try:
                ruling: Report | IllegalMove = record.game.play(steps)
                remarks = verdict(record.game.moves[-1], record)
            except IllegalMove as refusal:
                ruling, remarks = refusal, [labelled("not_legal", refusal.message)]
        elif ball is None or by is None or source.is_given or source.number or upto is not None:
            advice = "--drawn and --yellow go with the first way, and --upto with the second."
            raise WrongCall("Give either --ball and --by, or a record with --from GAME.", advice)
        else:
            dispute = Dispute(ball, by, Rules(**source.rules), chain(*drawn), chain(*yellow))
            ruling = dispute.judge(parse_move(" ".join(move)), console.ask if asks else None)
            start, remarks = dispute.position, dispute.remarks(ruling)
        if output:
            drawn_anyway = (Message("label.draw"), Message("label.yellow"))
            caption = Joined(*(text for label, text in remarks if label not in drawn_anyway))
            picture = request.ruling(start, ruling, caption, console.language())
            pictures.deliver(output, picture, beside_json=as_json)
            if output.path == "-":
                sys.exit(int(isinstance(ruling, IllegalMove)))
        if as_json and isinstance(ruling, IllegalMove):
            raise ruling
    if as_json and isinstance(ruling, Report):
        console.say_json(report_json(ruling) | ({"number": None, "score": None} if dispute else {}))
        return
    if dispute and not asks and (assumed := dispute.assumptions(ruling)):
        remarks.append(labelled("check", assumed))
    console.say_remarks(remarks)
    if isinstance(ruling, IllegalMove):
        sys.exit(1)
