"""Who kicks, and at what defence: from the players on the board, or from the short form.

The short form is a range and a few numbers, in place of squares and players.
"""

from typing import NamedTuple

import click

from xrsoccer_paper.base.faults import WrongCall
from xrsoccer_paper.bb.board import FILES, LETTERS, OPPONENT, SIDES, Side, own_square, parse_square
from xrsoccer_paper.bb.kicks import RANGES, Kicker, Range
from xrsoccer_paper.bb.passes import Catcher, Pass, pass_by_range
from xrsoccer_paper.bb.players import MOST_AGILITY, USUAL_AGILITY, Player, Position
from xrsoccer_paper.bb.shots import USUAL_REACH, Defence, Shooter, check_may_shoot
from xrsoccer_paper.bb.throws import Throw
from xrsoccer_paper.cli import options
from xrsoccer_paper.cli.commands.bb import shared
from xrsoccer_paper.cli.commands.bb.shared import Players, square_if_given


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

    def pass_to(self, band: Range, mate: Catcher, modifier: int, bad: bool) -> tuple[str, Throw]:
        """A heading, and the first throw. `bad` is for a kick-off after Bad Kick."""
        throw = pass_by_range(self.kicker(modifier), band, mate, bad_kick=bad)
        return f"{self.by.title()} passes to a team-mate, at {band.name} range.", throw


def refuse_beside_squares(*more: str) -> None:
    """`more` are the command's own options of the short form."""
    if names := shared.given(*(f"--{field}" for field in ShortForm._fields), *more):
        advice = 'With FROM, describe the players, as in --home "h20 ag4 shoot".'
        raise WrongCall(f"The short form ({names}) takes no FROM.", advice)


def agility(name: str, who: str) -> options.Decorator:
    text = f"Short form: the {who}'s AG (default {USUAL_AGILITY})."
    return options.number(name, text, 1, MOST_AGILITY, USUAL_AGILITY)


def zones(name: str, who: str) -> options.Decorator:
    return options.number(name, f"Short form: tackle zones on the {who}.", 0, 8, 0)


def _mate(catcher_ag: int, catcher_zones: int) -> Catcher:
    return Catcher("The team-mate", None, catcher_ag, catcher_zones)


short_form = options.together(
    options.choice("--range", RANGES, "The short form, in place of squares and players."),
    options.choice("--by", SIDES, "Short form: who kicks (default home).", default="home"),
    agility("--ag", "kicker"),
    zones("--zones", "kicker"),
    click.option("--shoot", is_flag=True, help="Short form: the kicker has Shoot."),
    options.gathered("short", ShortForm, *ShortForm._fields),
)
CATCHER_OPTIONS = "--catcher-ag", "--catcher-zones"
catcher = options.together(
    agility("--catcher-ag", "catcher"),
    zones("--catcher-zones", "catcher"),
    options.gathered("mate", _mate, "catcher_ag", "catcher_zones"),
)


class Setting(NamedTuple):
    start: str | None
    players: Players
    short: ShortForm
    keeper: str
    keeper_ag: int
    interceptor: str | None
    reach: int
    modifier: int
    save_modifier: int
    after_pass: bool
    kickoff_turn: bool

    def shooter(self, *, for_map: bool = False) -> Shooter:
        if for_map and (self.short.range or self.interceptor):
            raise WrongCall("The map covers every square, so it takes no --range or --interceptor.")
        kicker, position = self._on_the_board() if self.start else self._in_short(for_map)
        after_pass = self.after_pass and not for_map
        check_may_shoot(kicker, after_pass=after_pass, kickoff_turn=self.kickoff_turn)
        defence = Defence(position, OPPONENT[kicker.side], self.reach, self.save_modifier)
        return Shooter(kicker, defence, self.short.band, square_if_given(self.interceptor))

    def pass_to(self, target: str | None, catch_modifier: int) -> Pass:
        if not self.start or target is None:
            raise WrongCall("Give FROM, --to and the players, or just --pass and the --range.")
        _, position = self._on_the_board()
        start, end = parse_square(self.start), parse_square(target)
        interceptor = square_if_given(self.interceptor)
        return Pass(position, start, end, interceptor, self.modifier, catch_modifier)

    def _on_the_board(self) -> tuple[Kicker, Position]:
        refuse_beside_squares("--keeper", "--keeper-ag", *CATCHER_OPTIONS)
        square, position = parse_square(self.start or ""), self.players.position()
        player = position.must_stand_on(square, "kicker")
        return Kicker.of(player, position, self.modifier), position

    def _in_short(self, for_map: bool) -> tuple[Kicker, Position]:
        if any(self.players) or self.interceptor or (self.after_pass and not for_map):
            cause = "Players, --interceptor and --after-pass need FROM, the kicker's square."
            raise WrongCall(cause)
        if not self.short.range and not for_map:
            raise WrongCall("Give FROM and the players, or just the --range.")
        defender, position = OPPONENT[self.short.by], Position()
        if self.keeper != "none":
            square = own_square(defender, LETTERS.index(self.keeper), 1)
            position.add(Player(defender, square, self.keeper_ag, keeper=True))
        return self.short.kicker(self.modifier), position


_KEEPER = "Short form: the keeper's file in the end zone (default h)."
_REACH = "House rule: the files that the keeper covers on each side (default 2)."
setting = options.together(
    click.argument("start", metavar="[FROM]", required=False),
    shared.players,
    short_form,
    options.choice("--keeper", [*LETTERS, "none"], _KEEPER, default="h", metavar="FILE|none"),
    agility("--keeper-ag", "keeper"),
    shared.interceptor,
    options.number("--reach", _REACH, 0, FILES[-1], USUAL_REACH),
    shared.modifier("--modifier", "kick"),
    shared.modifier("--save-modifier", "save"),
    click.option("--after-pass", is_flag=True, help="The team has passed this turn."),
    click.option("--kickoff-turn", is_flag=True, help="This is the kick-off turn."),
    options.gathered("setting", Setting, *Setting._fields),
)
