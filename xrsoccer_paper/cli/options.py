"""Options that several commands share."""

import codecs
import functools
from collections.abc import Callable
from typing import Any

import click

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.game import points
from xrsoccer_paper.game.rules import CARRY_RULES, MOST_GOALS, SIDES

Command = Callable[..., None]
Decorator = Callable[[Command], Command]

SIDE = click.Choice(SIDES, case_sensitive=False)
EXISTING_FILE = click.Path(exists=True, dir_okay=False)


class Parsed(click.ParamType):  # type: ignore[type-arg,unused-ignore]
    """A value that a function of the library reads; its fault becomes a wrong call."""

    def __init__(self, name: str, parse: Callable[[str], object]) -> None:
        self.name = name
        self._parse = parse

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            return self._parse(value) if isinstance(value, str) else value
        except Fault as fault:
            self.fail(str(fault), param, ctx)


def command(*examples: str, name: str | None = None) -> Callable[[Command], click.Command]:
    """A command whose help ends with `examples`, which the tests run."""
    lines = [
        "\b",
        "Examples:" if examples[1:] else "Example:",
        *(f"  xrsoccer {e}" for e in examples),
    ]
    return click.command(name, epilog="\n".join(lines))


def together(*decorators: Decorator) -> Decorator:
    def decorate(command: Command) -> Command:
        return functools.reduce(lambda inner, outer: outer(inner), reversed(decorators), command)

    return decorate


def gathered(name: str, gather: Callable[..., object], *fields: str) -> Decorator:
    """Hand the command one argument, `name`, made of the options `fields`."""

    def decorate(command: Command) -> Command:
        @functools.wraps(command)
        def call(**options: Any) -> None:
            value = gather(**{field: options.pop(field) for field in fields})
            command(**options, **{name: value})

        return call

    return decorate


def _given(**options: object) -> dict[str, object]:
    return {name: value for name, value in options.items() if value is not None}


def _encoding(name: str) -> str:
    try:
        b"a\0\0\0".decode(name, "replace")  # Refuses codecs that are not for text.
        return codecs.lookup(name).name
    except (LookupError, ValueError):
        advice = "Common ones are utf-8, utf-16, cp1250, cp1251 and cp1252."
        raise Fault("bad-encoding", f"There is no encoding {name!r}.", advice) from None


POINT = Parsed("point", points.parse_point)
POINTS = Parsed("points", points.parse_points)
LINES = Parsed("lines", points.parse_lines)

house_rules = together(
    click.option(
        "--goals",
        type=click.IntRange(1, MOST_GOALS),
        metavar="N",
        help="House rule: the goals that win (default 11).",
    ),
    click.option(
        "--after-carry",
        type=click.Choice(CARRY_RULES["after_carry"], case_sensitive=False),
        help="House rule: a carry ends the move (default), or the move goes on.",
    ),
    click.option(
        "--third-part-carry",
        type=click.Choice(CARRY_RULES["third_part_carry"], case_sensitive=False),
        help="House rule: whose carry it is after a third part (default mover).",
    ),
    gathered("rules", _given, "goals", "after_carry", "third_part_carry"),
)
player_names = together(
    click.option("--home", metavar="NAME", help="Who defends rank 1 and moves first."),
    click.option("--away", metavar="NAME", help="Who defends rank 19."),
)
encoding = click.option(
    "--encoding", type=Parsed("name", _encoding), help="The file's encoding, if not UTF-8."
)
as_json = click.option("--json", "as_json", is_flag=True, help="Answer in JSON, for programs.")
ascii_only = click.option(
    "--ascii", "ascii_only", is_flag=True, help="Draw the text board in plain ASCII."
)
force = click.option("--force", is_flag=True, help="Replace a game's record without asking.")
seed = click.option("--seed", type=int, metavar="N", help="The same seed gives the same result.")


def level(default: str | None, text: str = "") -> Decorator:
    levels = click.Choice(["easy", "normal", "strong"], case_sensitive=False)
    return click.option(
        "--level", type=levels, default=default, help=text or f"Default: {default}."
    )
