"""`xrsoccer bb setup`, `kickoff`, `pass`, `push` and `block-keeper`."""

import sys
from typing import NamedTuple

import click

from xrsoccer_paper.base.faults import WrongCall
from xrsoccer_paper.bb import board, contact
from xrsoccer_paper.bb.board import KICK_OFF_SQUARE, Side, Square, parse_square
from xrsoccer_paper.bb.passes import Catcher, Pass, kick_off
from xrsoccer_paper.bb.players import Player, Position
from xrsoccer_paper.bb.setup import setup_faults
from xrsoccer_paper.bb.sheets.pictures import formation_picture
from xrsoccer_paper.cli import console, options, pictures
from xrsoccer_paper.cli.commands.bb import kicker, shared
from xrsoccer_paper.cli.commands.bb.kicker import ShortForm
from xrsoccer_paper.cli.commands.bb.shared import Players, Referee, square_if_given
from xrsoccer_paper.figures.output import Document, Output


class _Passing(NamedTuple):
    interceptor: str | None
    modifier: int
    catch_modifier: int

    def between(self, start: Square, target: Square, position: Position) -> Pass:
        interceptor = square_if_given(self.interceptor)
        return Pass(position, start, target, interceptor, self.modifier, self.catch_modifier)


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
        position = players.position()
    faults = setup_faults(position, kicking)
    verdict = "The set-up is not legal." if faults else "The set-up is legal."
    if as_json:
        listed = [{"code": fault.code, "message": fault.message} for fault in faults]
        console.say_json({"ok": not faults, "faults": listed})
    else:
        console.say_remarks([("", verdict), *(("Fault", fault.message) for fault in faults)])
    if output:
        page = formation_picture(position, faults, f"{kicking.title()} kicks off. {verdict}")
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

    def how_to_pass(bad_kick: bool) -> str:
        where = f"{start} {target}" if target else f"--by {kicking} --range RANGE"
        return f"xrsoccer bb pass {where} --kickoff" + (" --bad-kick" if bad_kick else "")

    with console.faults_as_json(referee.as_json):
        position, start, target = players.position(), KICK_OFF_SQUARE[kicking], square_if_given(to)
        if not target and any(passing):
            raise WrongCall("An interceptor or a modifier needs a pass.", "Add --to SQUARE.")
        kick = passing.between(start, target, position) if target else None
        throw, band = kick_off(kicking, kick, how_to_pass), kick.range if kick else None
        if kick:
            shared.check_interceptor(kick.interceptor, kick.start, kick.target)
        where = f" to {target}, at {band.name} range" if band else ""
        referee.resolve(f"{kicking.title()} kicks off{where}.", throw, band, is_kick_off=True)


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
            kicker.refuse_beside_squares(*kicker.CATCHER_OPTIONS)
            kick = passing.between(parse_square(start), parse_square(target), players.position())
            if kickoff:
                kick.check_as_kick_off(kick.passer.side)
            heading, band = str(kick), kick.range
            throw = kick.throw(bad_kick=bad_kick)
            shared.check_interceptor(kick.interceptor, kick.start, kick.target)
        elif start is not None or not short.band:
            raise WrongCall("Give FROM, TO and the players, or just the --range.")
        elif any(players) or passing.interceptor:
            raise WrongCall("Players and --interceptor need the squares FROM and TO.")
        else:
            band, mate = short.band, mate._replace(modifier=passing.catch_modifier)
            heading, throw = short.pass_to(band, mate, passing.modifier, bad_kick)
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
        square, position = parse_square(start), players.position()
        end = board.half_of(square)
        player = Player(end, square)
        if position.at:
            player = position.must_stand_on(square, "pushed player")
        target = board.parse_goal_square(into, end)
        what = "post" if target.is_frame else "goal"
        heading = f"The player on {square} is pushed into the {what} at {target}."
        referee.resolve(heading, contact.push(player, target))


@options.command("bb block-keeper --dice 2")
@shared.players
@shared.referee
def block_keeper(players: Players, referee: Referee) -> None:
    """Roll for the foul of blocking the keeper."""
    with console.faults_as_json(referee.as_json):
        players.position()  # Nobody's place matters here, but a faulty position is still named.
        referee.resolve("Blocking the keeper is a foul.", contact.block_keeper())
