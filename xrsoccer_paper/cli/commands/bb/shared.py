"""What the BB Soccer commands share: players, dice, and the way a result is told."""

from typing import NamedTuple

import click
from click.core import ParameterSource

from xrsoccer_paper.base.faults import WrongCall
from xrsoccer_paper.base.messages import listed
from xrsoccer_paper.bb.board import SIDES, Square, parse_square
from xrsoccer_paper.bb.dice import Dice, GivenDice, Roll, resolve
from xrsoccer_paper.bb.kicks import Range, interceptor_warning
from xrsoccer_paper.bb.passes import KICK_OFF_TABLE
from xrsoccer_paper.bb.players import Position, parse_player, read_position
from xrsoccer_paper.bb.throws import Die, Result, Throw
from xrsoccer_paper.cli import console, options


class Players(NamedTuple):
    home: tuple[str, ...]
    away: tuple[str, ...]
    file: str | None

    def position(self) -> Position:
        position = Position()
        if self.file:
            position, warnings = read_position(self.file)
            console.show_warnings(self.file, warnings)
        named = [parse_player(text, side) for side in SIDES for text in getattr(self, side)]
        restated = {(player.side, player.square) for player in named}
        kept = (p for p in position.at.values() if (p.side, p.square) not in restated)
        return Position([*kept, *named])


class _AskedDice(Dice):
    def face(self, die: Die, purpose: str) -> int:
        faces = click.IntRange(1, len(die.values))
        face: int = click.prompt(f"Roll a {die.name} for the {purpose}", type=faces, err=True)
        return face

    def wants_reroll(self, purpose: str) -> bool:
        return click.confirm(f"Use a re-roll on the {purpose}?", err=True)


class Referee(NamedTuple):
    dice: str | None
    ask: bool
    seed: int | None
    as_json: bool

    def resolve(
        self, heading: str, throw: Throw, band: Range | None = None, *, is_kick_off: bool = False
    ) -> tuple[list[Roll], Result]:
        """Nothing is told until the dice have proved right, unless they are asked for."""
        dice, steps = self._dice(), list[Roll]()

        def note(step: Roll) -> None:
            steps.append(step)
            if self.ask:
                console.say_remarks([step[:2]], err=self.as_json)

        if self.ask:
            console.say_remarks([("", heading)], err=self.as_json)
        result = resolve(throw, dice, note)
        if self.as_json:
            event = {"event": KICK_OFF_TABLE[sum(steps[0].faces)]} if is_kick_off else {}
            console.say_json(_result_json(result, band, steps) | event)
        else:
            told = [] if self.ask else [("", heading), *(step[:2] for step in steps)]
            console.say_remarks([*told, ("", result.conclusion)])
        return steps, result

    def _dice(self) -> Dice:
        if [self.dice is not None, self.ask, self.seed is not None].count(True) > 1:
            raise WrongCall("Give only one of --dice, --ask and --seed.")
        if self.dice is not None:
            return GivenDice(self.dice)
        return _AskedDice() if self.ask else Dice(self.seed)


def square_if_given(text: str | None) -> Square | None:
    return None if text is None else parse_square(text)


def given(*names: str) -> str:
    """Those of these options that the call has, as words."""
    context = click.get_current_context()
    source = context.get_parameter_source
    named = (option for option in context.command.params if option.opts[0] in names)
    return str(listed(o.opts[0] for o in named if source(o.name or "") != ParameterSource.DEFAULT))


def check_interceptor(square: Square | None, start: Square | None, target: Square) -> None:
    if square and start and (warning := interceptor_warning(square, start, target)):
        console.warn(warning)


def _result_json(result: Result, band: Range | None, steps: list[Roll]) -> dict[str, object]:
    return {
        "outcome": result.outcome,
        "range": band.name if band else None,
        "ball": None if result.ball is None else str(result.ball),
        "lands_on": str(result.lands_on) if result.lands_on else None,
        "turnover": result.turnover,
        "choices": list(map(str, result.choices)),
        "message": result.conclusion if result.may_be_undone else result.words,
        "rolls": [{"name": s.name.lower(), "dice": s.faces, "message": s.words} for s in steps],
    }


def modifier(name: str, to_what: str) -> options.Decorator:
    return options.number(name, f"Added to the {to_what}, for weather or a skill.", -9, 9, 0)


players = options.together(
    click.option(
        "--home", multiple=True, metavar="PLAYER", help='A player of Home: "h20 ag4 shoot".'
    ),
    click.option("--away", multiple=True, metavar="PLAYER", help='A player of Away: "h26 keeper".'),
    click.option(
        "--position", "file", type=options.EXISTING_FILE, help="The players, in a TOML file."
    ),
    options.gathered("players", Players, *Players._fields),
)
referee = options.together(
    click.option("--dice", metavar="FACES", help='Your dice, in order; r re-rolls: "1 r 5".'),
    click.option("--ask", is_flag=True, help="Ask for each die in turn."),
    options.seed,
    options.as_json,
    options.gathered("referee", Referee, *Referee._fields),
)
interceptor = click.option("--interceptor", metavar="SQUARE", help="Who tries to intercept.")
