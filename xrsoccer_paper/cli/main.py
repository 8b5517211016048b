"""The `xrsoccer` command. It loads only the subcommand that is called, and prints every fault."""

import gc
import io
import os
import sys
from importlib import import_module
from typing import Any

import click

from xrsoccer_paper import __version__
from xrsoccer_paper.base.faults import Fault, WrongCall
from xrsoccer_paper.base.messages import choices_for
from xrsoccer_paper.base.text import quoted
from xrsoccer_paper.cli import console

_SECTIONS = {
    "Main commands": ("sheet", "serve", "referee", "check", "diagram", "article"),
    "Disputes and records": ("position", "scan", "judge", "carry", "convert", "rules"),
    "Tournaments": ("tournament", "pair", "standings"),
    "The computer": ("hint", "analyse", "review", "puzzles"),
    "A second game": ("bb",),
}
_NAME_WIDTH = 10  # The same in every section, so that they line up.
_HELP_WIDTH = 63


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for names in _SECTIONS.values() for name in names]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        module = import_module(f"{__package__}.commands.{cmd_name}")
        command: click.Command = getattr(module, cmd_name)
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        names = self.list_commands(ctx)
        if args[0] not in names and not args[0].startswith("-") and not ctx.resilient_parsing:
            ctx.fail(f"There is no command {quoted(args[0])}. {choices_for(args[0], names)}")
        return super().resolve_command(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, names in _SECTIONS.items():
            rows = []
            for name in names:
                if command := self.get_command(ctx, name):
                    rows.append((name.ljust(_NAME_WIDTH), command.get_short_help_str(_HELP_WIDTH)))
            with formatter.section(title):
                formatter.write_dl(rows)

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        self.format_commands(ctx, formatter)
        click.Command.format_options(self, ctx, formatter)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Fault as fault:
            console.show_fault(fault)
            ctx.exit(2 if isinstance(fault, WrongCall) else 1)


@click.group(
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog="""\b
Examples:
  xrsoccer sheet --goals 1
  xrsoccer referee tonight.xrs --goals 1
  xrsoccer diagram --moves "012 444 667" -o game.svg""",
)
@click.version_option(__version__, message="xrsoccer %(version)s")
def xrsoccer() -> None:
    """Print pitches, referee moves and draw games of xrSoccer, the pen-and-paper game."""


def prepare_streams() -> None:
    # In place of a closed stream: no input, output that fails in the usual way, and silence.
    if sys.stdin is None:
        sys.stdin = os.fdopen(os.open(os.devnull, os.O_RDONLY))
    if sys.stdout is None:
        sys.stdout = os.fdopen(os.open(os.devnull, os.O_RDONLY), "w")
    if sys.stderr is None:
        sys.stderr = os.fdopen(os.open(os.devnull, os.O_WRONLY), "w")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows gives files and pipes a code page, which lacks most of the world's letters.
            if stream.encoding.startswith("cp") and not stream.isatty():
                stream.reconfigure(encoding="utf-8")
            stream.reconfigure(errors="backslashreplace")
    if sys.platform == "win32":
        import colorama

        colorama.just_fix_windows_console()  # Older consoles show colour only when asked to.


def main() -> None:
    gc.set_threshold(50_000)  # Games make many small objects, and next to no cycles.
    prepare_streams()
    try:
        xrsoccer(prog_name="xrsoccer")
    except OSError as error:
        if error.filename:  # Users' files report their own faults, so this is one of the package's.
            cause = f"Cannot read {error.filename}: {error.strerror}. Install xrsoccer again."
        else:
            cause = f"Cannot write the output: {error.strerror}."
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Or Python tries again.
        click.echo(f"error: {cause}", err=True)  # The missing file may be that of the languages.
        sys.exit(1)
    finally:
        gc.freeze()  # Spares a last collection, which takes a tenth of a short command's time.
