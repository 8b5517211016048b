"""Who kicks, and at what defence: from the players on the board, or from the short form.

The short form is a range and a few numbers, in place of squares and players.
"""

from typing import NamedTuple, NoReturn

import click

from xrsoccer_paper.base.faults import WrongCall
from xrsoccer_paper.bb.board import (
    COLUMNS,
    LETTERS,
    OPPONENT,
    SIDES,
    Side,
    own_square,
    parse_square,
)
from xrsoccer_paper.bb.kicks import Interceptor, Kicker, interception, interceptor_on
from xrsoccer_paper.bb.passes import Catcher, Pass, pass_by_range
from xrsoccer_paper.bb.players import MOST_AGILITY, USUAL_AGILITY, Formation, Player
from xrsoccer_paper.bb.ranges import RANGES, Range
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
    interceptor_ag: int
    interceptor_zones: int

    @property
    def interceptor(self) -> Interceptor | None:
        """Either of his options says that there is one."""
        if not shared.given_options("--interceptor-ag", "--interceptor-zones"):
            return None
        return Interceptor("The opponent", None, self.interceptor_ag, self.interceptor_zones)

    @property
    def band(self) -> Range | None:
        return RANGES[self.range] if self.range else None

    def kicker(self, modifier: int) -> Kicker:
        return Kicker(
            side=self.by,
            square=None,
            agility=self.ag,
            zones=self.zones,
            shoot=self.shoot,
            modifier=modifier,
        )

    def pass_to(
        self, band: Range, mate: Catcher, modifier: int, *, bad_kick: bool = False
    ) -> tuple[str, Throw]:
        """Return a heading for the pass, and its first throw."""
        throw = pass_by_range(self.kicker(modifier), band, mate, bad_kick=bad_kick)
        heading = f"{self.by.title()} passes to a team-mate, at {band.name} range."
        return heading, interception(self.interceptor, throw)


def refuse_short_form(*own_options: str) -> None:
    """Refuse the short form's options in a call with FROM, and the command's own such options."""
    common_options = ["--" + field.replace("_", "-") for field in ShortForm._fields]
    if names := shared.given_options(*common_options, *own_options):
        advice = 'With FROM, describe the players, as in --home "h20 ag4 shoot".'
        raise WrongCall(f"The short form ({names}) takes no FROM.", advice)


def refuse_squares(needed: str) -> NoReturn:
    """Refuse players or an interceptor's square in the short form."""
    advice = "With --range, an interceptor is given by --interceptor-ag N."
    raise WrongCall(f"Players and --interceptor need {needed}.", advice)


def agility(name: str, who: str) -> options.Decorator:
    text = f"Short form: the {who}'s AG (default {USUAL_AGILITY})."
    return options.number(name, text, least=1, most=MOST_AGILITY, default=USUAL_AGILITY)


def zones(name: str, who: str) -> options.Decorator:
    return options.number(
        name, f"Short form: tackle zones on the {who}.", least=0, most=8, default=0
    )


def _mate(catcher_ag: int, catcher_zones: int) -> Catcher:
    return Catcher("The team-mate", square=None, agility=catcher_ag, zones=catcher_zones)


short_form = options.together(
    options.choice("--range", RANGES, "The short form, in place of squares and players."),
    options.choice("--by", SIDES, "Short form: who kicks (default home).", default="home"),
    agility("--ag", "kicker"),
    zones("--zones", "kicker"),
    click.option("--shoot", is_flag=True, help="Short form: the kicker has Shoot."),
    agility("--interceptor-ag", "interceptor"),
    zones("--interceptor-zones", "interceptor"),
    options.gathered("short", ShortForm, *ShortForm._fields),
)
KEEPER_OPTIONS = ("--keeper", "--keeper-ag")
CATCHER_OPTIONS = ("--catcher-ag", "--catcher-zones")
catcher = options.together(
    agility("--catcher-ag", "catcher"),
    zones("--catcher-zones", "catcher"),
    options.gathered("mate", _mate, "catcher_ag", "catcher_zones"),
)


class Situation(NamedTuple):
    """The options of `shot` and `odds` that say who kicks, and against whom."""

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
        if for_map and (self.short.range or self.interceptor or self.short.interceptor):
            raise WrongCall("The map covers every square, so it takes no --range or interceptor.")
        if self.start:
            kicker, formation = self._on_the_board(self.start)
            interceptor = interceptor_on(square_if_given(self.interceptor), formation, kicker.side)
        else:
            kicker, formation = self._in_short_form(for_map)
            interceptor = self.short.interceptor
        after_pass = self.after_pass and not for_map
        check_may_shoot(kicker, after_pass=after_pass, kickoff_turn=self.kickoff_turn)
        defence = Defence(formation, OPPONENT[kicker.side], self.reach, self.save_modifier)
        return Shooter(kicker, defence, self.short.band, interceptor)

    def pass_to(self, target: str | None, catch_modifier: int) -> Pass:
        if not self.start or target is None:
            raise WrongCall("Give FROM, --to and the players, or just --pass and the --range.")
        _, formation = self._on_the_board(self.start)
        start = parse_square(self.start)
        end = parse_square(target)
        interceptor = square_if_given(self.interceptor)
        return Pass(formation, start, end, interceptor, self.modifier, catch_modifier)

    def _on_the_board(self, start: str) -> tuple[Kicker, Formation]:
        refuse_short_form(*KEEPER_OPTIONS, *CATCHER_OPTIONS)
        square = parse_square(start)
        formation = self.players.formation()
        player = formation.must_stand_on(square, "kicker")
        return Kicker.of(player, formation, self.modifier), formation

    def _in_short_form(self, for_map: bool) -> tuple[Kicker, Formation]:
        if self.players.are_given or self.interceptor:
            refuse_squares("FROM, the kicker's square")
        if not self.short.range and not for_map:
            raise WrongCall("Give FROM and the players, or just the --range.")
        defender = OPPONENT[self.short.by]
        formation = Formation()
        if self.keeper != "none":
            square = own_square(defender, LETTERS.index(self.keeper), 1)
            formation.add(Player(defender, square, self.keeper_ag, keeper=True))
        return self.short.kicker(self.modifier), formation


_KEEPER = "Short form: the keeper's column in the end zone (default h)."
_REACH = "House rule: the columns that the keeper covers on each side (default 2)."
situation = options.together(
    click.argument("start", metavar="[FROM]", required=False),
    shared.players,
    short_form,
    options.choice("--keeper", [*LETTERS, "none"], _KEEPER, default="h", metavar="COLUMN|none"),
    agility("--keeper-ag", "keeper"),
    shared.interceptor,
    options.number("--reach", _REACH, least=0, most=COLUMNS[-1], default=USUAL_REACH),
    shared.modifier("--modifier", "kick"),
    shared.modifier("--save-modifier", "save"),
    click.option(
        "--after-pass",
        is_flag=True,
        help="The team has passed this turn, so the kicker must be in the penalty area.",
    ),
    click.option("--kickoff-turn", is_flag=True, help="This is the kick-off turn."),
    options.gathered("situation", Situation, *Situation._fields),
)
