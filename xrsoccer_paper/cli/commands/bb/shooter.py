"""Who shoots, and at what defence: from the players on the board, or from the short form."""

from typing import NamedTuple

import click

from xrsoccer_paper.base.faults import WrongCall
from xrsoccer_paper.base.words import listed
from xrsoccer_paper.bb.board import FILES, LETTERS, OPPONENT, Square, own_square, parse_square
from xrsoccer_paper.bb.kicks import Kicker
from xrsoccer_paper.bb.players import MOST_AGILITY, Player, Position
from xrsoccer_paper.bb.ranges import RANGES
from xrsoccer_paper.bb.shots import USUAL_REACH, Defence, Shooter, check_may_shoot
from xrsoccer_paper.cli import options
from xrsoccer_paper.cli.commands.bb import shared
from xrsoccer_paper.cli.commands.bb.shared import Players, square_if_given

_AGILITY = click.IntRange(1, MOST_AGILITY)
_SHORT_FORM = ("range", "ag", "zones", "shoot", "keeper", "keeper_ag")


class Setting(NamedTuple):
    start: str | None
    players: Players
    range: str | None
    ag: int | None
    zones: int | None
    shoot: bool
    keeper: str | None
    keeper_ag: int | None
    interceptor: str | None
    reach: int
    modifier: int
    save_modifier: int
    after_pass: bool
    kickoff_turn: bool

    def shooter(self, *, for_map: bool = False) -> Shooter:
        if for_map and (self.range or self.interceptor):
            raise WrongCall("The map covers every square, so it takes no --range or --interceptor.")
        kicker, position = self._on_the_board() if self.start else self._in_short(for_map)
        check_may_shoot(
            kicker, after_pass=self.after_pass and not for_map, kickoff_turn=self.kickoff_turn
        )
        band = RANGES[self.range] if self.range else None
        defence = Defence(position, OPPONENT[kicker.side], self.reach, self.save_modifier)
        return Shooter(kicker, defence, band, square_if_given(self.interceptor))

    def _on_the_board(self) -> tuple[Kicker, Position]:
        if given := [
            f for f in _SHORT_FORM if getattr(self, f) is not None and getattr(self, f) is not False
        ]:
            names = listed(f"--{field.replace('_', '-')}" for field in given)
            advice = 'With FROM, describe the players, as in --home "h20 ag4 shoot".'
            raise WrongCall(f"The short form ({names}) takes no FROM.", advice)
        square, position = parse_square(self.start or ""), self.players.position()
        return Kicker.of(
            position.must_stand_on(square, "kicker"), position, self.modifier
        ), position

    def _in_short(self, for_map: bool) -> tuple[Kicker, Position]:
        if any(self.players) or self.interceptor or (self.after_pass and not for_map):
            cause = "Players, --interceptor and --after-pass need FROM, the kicker's square."
            raise WrongCall(cause)
        if not self.range and not for_map:
            raise WrongCall("Give FROM and the players, or just the --range.")
        usual, position = Player("home", Square(0, 0)), Position()
        if self.keeper != "none":
            square = own_square("away", LETTERS.index(self.keeper or "h"), 1)
            position.add(Player("away", square, self.keeper_ag or usual.agility, keeper=True))
        return Kicker(
            "home", None, self.ag or usual.agility, self.zones or 0, self.shoot, self.modifier
        ), position


setting = options.together(
    click.argument("start", metavar="[FROM]", required=False),
    shared.players,
    click.option(
        "--range",
        type=click.Choice(list(RANGES), case_sensitive=False),
        help="The short form, in place of FROM and the players. Home shoots.",
    ),
    click.option(
        "--ag", type=_AGILITY, metavar="N", help="Short form: the kicker's AG (default 3)."
    ),
    click.option(
        "--zones",
        type=click.IntRange(0, 8),
        metavar="N",
        help="Short form: tackle zones on the kicker.",
    ),
    click.option("--shoot", is_flag=True, help="Short form: the kicker has Shoot."),
    click.option(
        "--keeper",
        type=click.Choice([*LETTERS, "none"], case_sensitive=False),
        metavar="FILE|none",
        help="Short form: the keeper's file in the end zone (default h).",
    ),
    click.option(
        "--keeper-ag", type=_AGILITY, metavar="N", help="Short form: the keeper's AG (default 3)."
    ),
    shared.interceptor,
    click.option(
        "--reach",
        type=click.IntRange(0, FILES[-1]),
        default=USUAL_REACH,
        metavar="N",
        help="House rule: the files that the keeper covers on each side (default 2).",
    ),
    shared.modifier("--modifier", "kick"),
    shared.modifier("--save-modifier", "save"),
    click.option("--after-pass", is_flag=True, help="The team has passed this turn."),
    click.option("--kickoff-turn", is_flag=True, help="This is the kick-off turn."),
    options.gathered("setting", Setting, *Setting._fields),
)
