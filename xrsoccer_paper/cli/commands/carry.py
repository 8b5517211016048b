"""`xrsoccer carry`: where a stuck ball goes."""

from itertools import chain

import click

from xrsoccer_paper.app.dispute import settle_carry
from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.cli import console, options
from xrsoccer_paper.game.pitch import NAMES, Direction, Point
from xrsoccer_paper.game.points import parse_direction
from xrsoccer_paper.game.rules import Rules, Side
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.reports.as_json import carry_json
from xrsoccer_paper.reports.verdict import carry_remarks, labelled

_DIRECTION = options.Parsed("direction", parse_direction)


@options.command('carry g11 --by home --last NE --yellow "h11 g10"')
@click.argument("point", type=options.POINT)
@click.option("--by", type=options.SIDE, required=True, help="For whom the carry is made.")
@click.option("--last", type=_DIRECTION, required=True, help="The last line: 0 to 7, or NE.")
@click.option("--yellow", type=options.POINTS, multiple=True, help='Yellow points nearby: "a1 b1".')
@options.language_and_json
def carry(
    point: Point, by: Side, last: Direction, yellow: tuple[list[Point], ...], as_json: bool
) -> None:
    """Say where a ball that is stuck on POINT is carried, and why.

    On a terminal, leave out --yellow and it asks about one point after another.
    """
    asks = not yellow and console.is_interactive()
    with console.faults_as_json(as_json):
        made = settle_carry(point, by, last, chain(*yellow), console.ask if asks else None)
    if as_json:
        console.say_json(carry_json(made))
        return
    remarks = carry_remarks(made, Record.new(Rules()))
    if not asks:
        remarks.append(labelled("check", Message("carry.if_yellow", to=NAMES[made.to])))
    console.say_remarks(remarks)
