"""Options that several commands share.

`names` is what `click.option` takes, in one string: "--game number" passes `--game` as `number`.
"""

import codecs
import functools
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

import click

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.languages import LANGUAGES, code_page_of, load_language
from xrsoccer_paper.base.lines import assuming_code_page
from xrsoccer_paper.base.messages import listed
from xrsoccer_paper.cli import console
from xrsoccer_paper.computer import LEVELS, PLAY_LEVELS
from xrsoccer_paper.game import points
from xrsoccer_paper.game.pitch import Part, Point
from xrsoccer_paper.game.rules import HOUSE_RULES, SIDES, HouseRule, Side
from xrsoccer_paper.game.setup import Setup

Command = Callable[..., None]
Decorator = Callable[[Command], Command]
Parse = Callable[[str], object]

SIDE = click.Choice(SIDES, case_sensitive=False)
EXISTING_FILE = click.Path(exists=True, dir_okay=False)


class Parsed(click.ParamType):  # type: ignore[type-arg,unused-ignore]
    """A value that a function of the library reads; its fault becomes a wrong call."""

    def __init__(self, name: str, parse: Parse) -> None:
        self.name = name
        self._parse = parse

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            return self._parse(value) if isinstance(value, str) else value
        except Fault as fault:
            self.fail(console.in_words(fault.message), param, ctx)


def command(*examples: str, name: str | None = None) -> Callable[[Command], click.Command]:
    """A command whose help ends with `examples`, which the tests run."""
    heading = "\b\nExamples:" if len(examples) > 1 else "\b\nExample:"
    return click.command(name, epilog="\n  xrsoccer ".join([heading, *examples]))


def together(*decorators: Decorator) -> Decorator:
    """Return one decorator that does what these do when written one above the other."""

    def decorate(command: Command) -> Command:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


def gathered(name: str, gather: Callable[..., object], *fields: str) -> Decorator:
    """Hand the command one argument, `name`, made of the options `fields`."""

    def decorate(command: Command) -> Command:
        @functools.wraps(command)
        def call(**options: Any) -> None:
            options[name] = gather(**{field: options.pop(field) for field in fields})
            command(**options)

        return call

    return decorate


def number(
    names: str, help: str, least: int, most: int | None = None, default: int | None = None
) -> Decorator:
    kind = click.IntRange(least, most)
    return click.option(*names.split(), type=kind, default=default, metavar="N", help=help)


def choice(names: str, choices: Iterable[str], help: str, **more: Any) -> Decorator:
    kind = click.Choice(list(choices), case_sensitive=False)
    return click.option(*names.split(), type=kind, help=help, **more)


def parsed(names: str, metavar: str, parse: Parse, help: str, **more: Any) -> Decorator:
    kind = Parsed(metavar, parse)
    return click.option(*names.split(), type=kind, metavar=metavar, help=help, **more)


def lines(name: str, help: str) -> Decorator:
    return parsed(name, "LINES", points.parse_lines, help, multiple=True)


def _given(**options: object) -> dict[str, object]:
    return {name: value for name, value in options.items() if value is not None}


def _setup(drawn: tuple[list[Part], ...], ball: Point | None, by: Side | None) -> Setup | None:
    if not drawn and ball is None and by is None:
        return None
    return Setup([line for run in drawn for line in run], ball, by)


def _encoding(name: str) -> str:
    with suppress(LookupError, ValueError):
        b"a\0\0\0".decode(name, "replace")  # Refuses codecs that are not for text.
        known = codecs.lookup(name).name
        if not re.search("idna|punycode|escape", known):  # These are for text, but not for files.
            return known
    advice = "Common ones are utf-8, utf-16, cp1250, cp1251 and cp1252."
    raise Fault("bad-encoding", f"There is no encoding {name!r} for files.", advice)


def _columns(text: str) -> list[str]:
    return [column.strip() for column in re.split("[,;]", text)]


def _house_rule(rule: HouseRule) -> Decorator:
    name = console.option_for(rule.name)
    choices = rule.choices
    text = f"House rule: {rule.summary} (default {rule.default})."
    if isinstance(choices, range):
        return number(name, text, least=choices[0], most=choices[-1])
    return choice(name, choices, text)


def _choose_language(context: click.Context, _: click.Parameter, name: str) -> None:
    if not context.resilient_parsing:
        chosen, warnings = load_language(name)
        context.meta["language"] = chosen
        context.meta["language name"] = name
        # The root is closed even if a later option is refused.
        context.find_root().with_resource(assuming_code_page(code_page_of(name)))
        console.show_warnings(name, warnings)


POINT = Parsed("point", points.parse_point)
POINTS = Parsed("points", points.parse_points)

house_rules = together(
    *map(_house_rule, HOUSE_RULES), gathered("rules", _given, *(rule.name for rule in HOUSE_RULES))
)
language = click.option(
    "--lang",
    default="en",
    envvar="XRSOCCER_LANG",
    metavar="CODE|FILE",
    is_eager=True,
    expose_value=False,
    callback=_choose_language,
    help=f"The language: {listed(LANGUAGES, 'or')}, or your own (default XRSOCCER_LANG, or en).",
)
ball_and_turn = together(
    click.option("--ball", type=POINT, help="Where the ball is, if the lines do not show it."),
    click.option("--by", type=SIDE, help="Who moves next, if the lines do not show it."),
)
setup = together(
    lines("--drawn", 'The lines on the sheet: "g10:012344 a1-a5".'),
    ball_and_turn,
    gathered("setup", _setup, "drawn", "ball", "by"),
)
upto = number("--upto", "Stop after move N.", least=0)
player_names = together(
    click.option("--home", metavar="NAME", help="Who defends row 1 and moves first."),
    click.option("--away", metavar="NAME", help="Who defends row 19."),
)
encoding = parsed("--encoding", "NAME", _encoding, "The file's encoding, if not UTF-8.")
columns = parsed(
    "--columns",
    "A,B",
    _columns,
    "Where headers are not known: the columns to read, by header, number or letter.",
)
as_json = click.option("--json", "as_json", is_flag=True, help="Answer in JSON, for programs.")
language_and_json = together(language, as_json)
ascii_only = click.option(
    "--ascii", "ascii_only", is_flag=True, help="Draw the text board in plain ASCII."
)
force = click.option("--force", is_flag=True, help="Replace another file without asking.")
seed = click.option("--seed", type=int, metavar="N", help="The same seed gives the same result.")


def level(default: str | None, text: str = "") -> Decorator:
    return choice("--level", LEVELS, text or f"Default: {default}.", default=default)


def play_level(default: str | None, text: str) -> Decorator:
    return choice("--level", PLAY_LEVELS, text, default=default)
