"""The short form of a kick: a range and a few numbers, in place of squares and players."""

from typing import NamedTuple

import click

from xrsoccer_paper.base.faults import WrongCall
from xrsoccer_paper.bb.board import Side
from xrsoccer_paper.bb.kicks import Kicker
from xrsoccer_paper.bb.players import MOST_AGILITY, USUAL_AGILITY
from xrsoccer_paper.bb.ranges import RANGES, Range
from xrsoccer_paper.cli import options
from xrsoccer_paper.cli.commands.bb import shared


class ShortForm(NamedTuple):
    range: str | None
    by: Side
    ag: int
    zones: int
    shoot: bool

    @property
    def band(self) -> Range | None:
        return RANGES[self.range] if self.range else None

    def kicker(self, modifier: int) -> Kicker:
        return Kicker(self.by, None, self.ag, self.zones, self.shoot, modifier)


def refuse_beside_squares(*more: str) -> None:
    """`more` are the command's own options of the short form."""
    if names := shared.given(*(f"--{field}" for field in ShortForm._fields), *more):
        advice = 'With FROM, describe the players, as in --home "h20 ag4 shoot".'
        raise WrongCall(f"The short form ({names}) takes no FROM.", advice)


def agility(name: str, who: str) -> options.Decorator:
    text = f"Short form: the {who}'s AG (default {USUAL_AGILITY})."
    kind = click.IntRange(1, MOST_AGILITY)
    return click.option(name, type=kind, default=USUAL_AGILITY, metavar="N", help=text)


def zones(name: str, who: str) -> options.Decorator:
    text = f"Short form: tackle zones on the {who}."
    return click.option(name, type=click.IntRange(0, 8), default=0, metavar="N", help=text)


kicker = options.together(
    click.option(
        "--range",
        type=click.Choice(list(RANGES), case_sensitive=False),
        help="The short form, in place of squares and players.",
    ),
    click.option(
        "--by", type=options.SIDE, default="home", help="Short form: who kicks (default home)."
    ),
    agility("--ag", "kicker"),
    zones("--zones", "kicker"),
    click.option("--shoot", is_flag=True, help="Short form: the kicker has Shoot."),
    options.gathered("short", ShortForm, *ShortForm._fields),
)
