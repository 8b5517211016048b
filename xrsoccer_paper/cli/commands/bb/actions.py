"""`xrsoccer bb setup`, `kickoff`, `pass`, `push` and `block-keeper`."""

import sys
from functools import partial
from typing import NamedTuple

import click

from xrsoccer_paper.base.faults import WrongCall
from xrsoccer_paper.bb import board, contact
from xrsoccer_paper.bb.board import KICK_OFF_SQUARE, Side, Square, parse_square
from xrsoccer_paper.bb.kickoff import check_kick_off_pass, kick_off
from xrsoccer_paper.bb.passes import Catcher, Pass
from xrsoccer_paper.bb.players import Formation, Player
from xrsoccer_paper.bb.setup import setup_faults
from xrsoccer_paper.bb.sheets.pictures import formation_picture
from xrsoccer_paper.cli import console, options, pictures
from xrsoccer_paper.cli.commands.bb import kicker, shared
from xrsoccer_paper.cli.commands.bb.kicker import ShortForm
from xrsoccer_paper.cli.commands.bb.shared import Players, Referee, square_if_given
from xrsoccer_paper.figures.output import Document, Output


class _Passing(NamedTuple):
    """The options that every pass takes."""

    interceptor: str | None
    modifier: int
    catch_modifier: int

    @property
    def is_given(self) -> bool:
        return bool(self.interceptor or self.modifier or self.catch_modifier)

    def between(self, start: Square, target: Square, formation: Formation) -> Pass:
        interceptor = square_if_given(self.interceptor)
        return Pass(formation, start, target, interceptor, self.modifier, self.catch_modifier)


_kicking = click.option("--kicking", type=options.SIDE, required=True, help="Who kicks off.")
_pass_options = options.together(
    shared.interceptor,
    shared.modifier("--modifier", "kick"),
    shared.modifier("--catch-modifier", "catch"),
    options.gathered("passing", _Passing, *_Passing._fields),
)


@options.command("bb setup --kicking home --home h13 --home g13 --away h14")
@_kicking
@shared.players
@options.as_json
@pictures.output(None)
def setup(kicking: Side, players: Players, as_json: bool, output: Output | None) -> None:
    """List every fault of a set-up for the kick-off. With -o, draw it."""
    pictures.keep_off_standard_output(output and output.path)
    with console.faults_as_json(as_json):
        formation = players.formation()
    faults = setup_faults(formation, kicking)
    verdict = "The set-up is not legal." if faults else "The set-up is legal."
    if as_json:
        listed = [{"code": fault.code, "message": fault.message} for fault in faults]
        console.say_json({"ok": not faults, "faults": listed})
    else:
        remarks = [("Fault", fault.message) for fault in faults]
        console.say_remarks([("", verdict), *remarks])
    if output:
        page = formation_picture(formation, faults, f"{kicking.title()} kicks off. {verdict}")
        pictures.deliver(output, Document([page], "BB Soccer: a set-up"), beside_json=as_json)
    if faults:
        sys.exit(1)


@options.command("bb kickoff --kicking home --to g11 --home h13 --home g11")
@_kicking
@click.option("--to", metavar="SQUARE", help="Resolve the pass to this team-mate as well.")
@_pass_options
@shared.players
@shared.referee
def kickoff(
    kicking: Side, to: str | None, passing: _Passing, players: Players, referee: Referee
) -> None:
    """Roll on the kick-off table."""
    with console.faults_as_json(referee.as_json):
        formation = players.formation()
        start = KICK_OFF_SQUARE[kicking]
        target = square_if_given(to)
        if target is None:
            if passing.is_given:
                raise WrongCall("An interceptor or a modifier needs a pass.", "Add --to SQUARE.")
            how_to_pass = partial(_pass_command, f"--by {kicking} --range RANGE")
            throw = kick_off(kicking, None, how_to_pass)
            referee.resolve(f"{kicking.title()} kicks off.", throw, is_kick_off=True)
        else:
            kick = passing.between(start, target, formation)
            throw = kick_off(kicking, kick, partial(_pass_command, f"{start} {target}"))
            shared.warn_of_far_interceptor(kick.interceptor, start, target)
            heading = f"{kicking.title()} kicks off to {target}, at {kick.range.name} range."
            referee.resolve(heading, throw, kick.range, is_kick_off=True)


def _pass_command(arguments: str, bad_kick: bool) -> str:
    """Return the command that plays the kick-off's pass on its own."""
    command = f"xrsoccer bb pass {arguments} --kickoff"
    if bad_kick:
        command += " --bad-kick"
    return command


@options.command(
    "bb pass --range short --ag 4 --catcher-zones 1",
    'bb pass h10 j14 --home h10 --home "j14 ag4" --dice "5 3"',
    name="pass",
)
@click.argument("start", metavar="[FROM", required=False)
@click.argument("target", metavar="TO]", required=False)
@kicker.short_form
@kicker.catcher
@click.option("--kickoff", is_flag=True, help="This is the kick-off's pass.")
@click.option("--bad-kick", is_flag=True, help="With --kickoff: the table gave Bad Kick.")
@_pass_options
@shared.players
@shared.referee
def pass_(
    start: str | None,
    target: str | None,
    short: ShortForm,
    mate: Catcher,
    kickoff: bool,
    bad_kick: bool,
    passing: _Passing,
    players: Players,
    referee: Referee,
) -> None:
    """Resolve a pass from one square to another, or by its range to a team-mate."""
    if bad_kick and not kickoff:
        raise WrongCall("--bad-kick is for the kick-off's pass.", "Add --kickoff.")
    with console.faults_as_json(referee.as_json):
        if start is not None and target is not None:
            kicker.refuse_short_form(*kicker.CATCHER_OPTIONS)
            kick = passing.between(parse_square(start), parse_square(target), players.formation())
            if kickoff:
                check_kick_off_pass(kick, kick.passer.side)
            heading = str(kick)
            band = kick.range
            throw = kick.throw(bad_kick=bad_kick)
            shared.warn_of_far_interceptor(kick.interceptor, kick.start, kick.target)
        elif start is not None or not short.band:
            raise WrongCall("Give FROM, TO and the players, or just the --range.")
        elif players.are_given or passing.interceptor:
            kicker.refuse_squares("the squares FROM and TO")
        else:
            band = short.band
            mate = mate._replace(modifier=passing.catch_modifier)
            heading, throw = short.pass_to(band, mate, passing.modifier, bad_kick=bad_kick)
        if bad_kick:
            heading += " After Bad Kick, it is inaccurate with no roll."
        referee.resolve(heading, throw, band)


@options.command('bb push h26 --into h+1 --away "h26 av7" --dice "4 4 5 5"')
@click.argument("start", metavar="FROM")
@click.option("--into", required=True, metavar="h+1", help="A square of the mouth, or a post.")
@shared.players
@shared.referee
def push(start: str, into: str, players: Players, referee: Referee) -> None:
    """Resolve a push into the goal or against a post."""
    with console.faults_as_json(referee.as_json):
        square = parse_square(start)
        formation = players.formation()
        defender = board.half_of(square)
        if formation.at:
            player = formation.must_stand_on(square, "pushed player")
        else:  # With nobody named, he has the usual armour.
            player = Player(defender, square)
        target = board.parse_goal_square(into, defender)
        what = "post" if target.is_frame else "goal"
        heading = f"The player on {square} is pushed into the {what} at {target}."
        referee.resolve(heading, contact.push(player, target))


@options.command("bb block-keeper --dice 2")
@shared.players
@shared.referee
def block_keeper(players: Players, referee: Referee) -> None:
    """Roll for the foul of blocking the keeper."""
    with console.faults_as_json(referee.as_json):
        players.formation()  # Nobody's place matters here, but a faulty player is still named.
        referee.resolve("Blocking the keeper is a foul.", contact.block_keeper())
