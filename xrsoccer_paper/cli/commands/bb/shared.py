"""What the BB Soccer commands share: players, dice, and the way a result is told."""

from typing import NamedTuple

import click
from click.core import ParameterSource

from xrsoccer_paper.base.faults import WrongCall
from xrsoccer_paper.base.messages import listed
from xrsoccer_paper.bb.board import Square, parse_square
from xrsoccer_paper.bb.dice import Dice, GivenDice, ThrowReport, resolve
from xrsoccer_paper.bb.kickoff import KICK_OFF_TABLE
from xrsoccer_paper.bb.kicks import interceptor_warning
from xrsoccer_paper.bb.players import Formation, parse_player, read_position_file
from xrsoccer_paper.bb.ranges import Range
from xrsoccer_paper.bb.throws import ActionResult, Die, Throw
from xrsoccer_paper.cli import console, options


class Players(NamedTuple):
    """The options that put players on the board."""

    home: tuple[str, ...]
    away: tuple[str, ...]
    file: str | None

    @property
    def are_given(self) -> bool:
        return bool(self.home or self.away or self.file)

    def formation(self) -> Formation:
        """Return the file's players and the options'. An option replaces a stored team-mate."""
        stored = Formation()
        if self.file:
            stored, warnings = read_position_file(self.file)
            console.show_warnings(self.file, warnings)
        named = [parse_player(text, "home") for text in self.home]
        named += [parse_player(text, "away") for text in self.away]
        restated = {(player.side, player.square) for player in named}
        kept = [
            player for player in stored.at.values() if (player.side, player.square) not in restated
        ]
        return Formation([*kept, *named])


class _AskedDice(Dice):
    def face(self, die: Die, purpose: str) -> int:
        faces = click.IntRange(1, len(die.values))
        face: int = click.prompt(f"Roll a {die.name} for the {purpose}", type=faces, err=True)
        return face

    def wants_reroll(self, purpose: str) -> bool:
        return click.confirm(f"Use a re-roll on the {purpose}?", err=True)


class Referee(NamedTuple):
    """The options that say where the dice come from, and how the result is told."""

    dice: str | None
    ask: bool
    seed: int | None
    as_json: bool

    def resolve(
        self,
        heading: str,
        throw: Throw,
        band: Range | None = None,
        *,
        is_kick_off: bool = False,
        chosen_aim: Square | None = None,
    ) -> tuple[list[ThrowReport], ActionResult]:
        """Play an action and tell it. Return the report of each throw, and the result."""
        dice = self._dice()
        reports: list[ThrowReport] = []

        def on_throw(report: ThrowReport) -> None:
            reports.append(report)
            if self.ask:
                console.say_remarks([(report.name, report.words)], err=self.as_json)

        # Nothing is told until the dice have proved right, unless they are asked for.
        if self.ask:
            console.say_remarks([("", heading)], err=self.as_json)
        result = resolve(throw, dice, on_throw)

        if self.as_json:
            answer = _result_json(result, band, reports)
            if is_kick_off:
                answer["event"] = KICK_OFF_TABLE[sum(reports[0].faces)]
            if chosen_aim:
                answer["aim"] = str(chosen_aim)
            console.say_json(answer)
        elif self.ask:
            console.say_remarks([("", result.conclusion)])
        else:
            throws = [(report.name, report.words) for report in reports]
            console.say_remarks([("", heading), *throws, ("", result.conclusion)])
        return reports, result

    def _dice(self) -> Dice:
        sources = [self.dice is not None, self.ask, self.seed is not None]
        if sources.count(True) > 1:
            raise WrongCall("Give only one of --dice, --ask and --seed.")
        if self.dice is not None:
            return GivenDice(self.dice)
        if self.ask:
            return _AskedDice()
        return Dice(self.seed)


def square_if_given(text: str | None) -> Square | None:
    return None if text is None else parse_square(text)


def given_options(*names: str) -> str:
    """Return those of the options that the call has, as words, or "" if it has none."""
    context = click.get_current_context()
    given = []
    for option in context.command.params:
        source = context.get_parameter_source(option.name or "")
        if option.opts[0] in names and source != ParameterSource.DEFAULT:
            given.append(option.opts[0])
    return str(listed(given))


def warn_of_far_interceptor(square: Square | None, start: Square | None, target: Square) -> None:
    if square is None or start is None:
        return
    if warning := interceptor_warning(square, start, target):
        console.warn(warning)


def _result_json(
    result: ActionResult, band: Range | None, reports: list[ThrowReport]
) -> dict[str, object]:
    return {
        "outcome": result.outcome,
        "range": band.name if band else None,
        "ball": None if result.ball is None else str(result.ball),
        "lands_on": str(result.lands_on) if result.lands_on else None,
        "turnover": result.turnover,
        "choices": list(map(str, result.choices)),
        "message": result.conclusion if result.may_be_undone else result.words,
        "rolls": [
            {"name": report.name.lower(), "dice": report.faces, "message": report.words}
            for report in reports
        ],
    }


def modifier(name: str, to_what: str) -> options.Decorator:
    return options.number(
        name, f"Added to the {to_what}, for weather or a skill.", least=-9, most=9, default=0
    )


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
