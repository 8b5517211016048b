"""`xrsoccer bb`: the commands for BB Soccer."""

import click

from xrsoccer_paper.cli.commands.bb.actions import block_keeper, kickoff, pass_, push, setup
from xrsoccer_paper.cli.commands.bb.printed import rules, sheet
from xrsoccer_paper.cli.commands.bb.shooting import odds, shot


@click.group(
    commands=[sheet, rules, setup, kickoff, pass_, shot, odds, push, block_keeper],
    epilog="""\b
Examples:
  xrsoccer bb shot --range short --aim h+2
  xrsoccer bb odds --range long --ag 4""",
)
def bb() -> None:
    """BB Soccer: pieces to print, a referee and exact odds.

    An unofficial aid for Martin Howard's soccer variant of Blood Bowl.
    """
