"""`xrsoccer bb setup`, `kickoff`, `pass`, `push` and `block-keeper`."""

import sys
from typing import NamedTuple

import click

from xrsoccer_paper.base.faults import WrongCall
from xrsoccer_paper.bb import contact
from xrsoccer_paper.bb.board import (
    KICK_OFF_SQUARE,
    Side,
    Square,
    half_of,
    parse_goal_square,
    parse_square,
)
from xrsoccer_paper.bb.dice import Step
from xrsoccer_paper.bb.passes import KICK_OFF_TABLE, Catcher, Pass, kick_off, pass_by_range
from xrsoccer_paper.bb.players import Player, Position
from xrsoccer_paper.bb.setup import setup_faults
from xrsoccer_paper.cli import console, options, pictures
from xrsoccer_paper.cli.commands.bb import shared, short_form
from xrsoccer_paper.cli.commands.bb.shared import Players, Referee, square_if_given
from xrsoccer_paper.cli.commands.bb.short_form import ShortForm
from xrsoccer_paper.cli.console import faults_as_json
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
    with faults_as_json(as_json):
        position = players.position()
    faults = setup_faults(position, kicking)
    verdict = f"The set-up is {'not ' * bool(faults)}legal."
    if as_json:
        listed = [{"code": fault.code, "message": fault.message} for fault in faults]
        console.say_json({"ok": not faults, "faults": listed})
    else:
        remarks = [("Fault", fault.message) for fault in faults]
        console.say_remarks([("", verdict), *remarks])
    if output:
        from xrsoccer_paper.bb.sheets.formation import formation_picture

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

    def event(steps: list[Step]) -> dict[str, object]:
        return {"event": KICK_OFF_TABLE[sum(steps[0].faces)]}

    def how_to_pass(bad_kick: bool) -> str:
        where = (
            f"{KICK_OFF_SQUARE[kicking]} {target}" if target else f"--by {kicking} --range RANGE"
        )
        return f"xrsoccer bb pass {where} --kickoff" + " --bad-kick" * bad_kick

    with faults_as_json(referee.as_json):
        position, target, kick = players.position(), square_if_given(to), None
        if target:
            kick = passing.between(KICK_OFF_SQUARE[kicking], target, position)
        elif any(passing):
            raise WrongCall("An interceptor or a modifier needs a pass.", "Add --to SQUARE.")
        throw, band = kick_off(kicking, kick, how_to_pass), kick.range if kick else None
        if kick:
            shared.check_interceptor(kick.interceptor, kick.start, kick.target)
        heading = f"{kicking.title()} kicks off" + (
            f" to {target}, at {band.name} range." if band else "."
        )
        referee.resolve(heading, throw, band, event)


@options.command(
    "bb pass --range short --ag 4 --catcher-zones 1",
    'bb pass h10 j14 --home h10 --home "j14 ag4" --dice "5 3"',
    name="pass",
)
@click.argument("start", metavar="[FROM", required=False)
@click.argument("target", metavar="TO]", required=False)
@short_form.kicker
@short_form.agility("--catcher-ag", "catcher")
@short_form.zones("--catcher-zones", "catcher")
@click.option("--kickoff", is_flag=True, help="This is the kick-off's pass.")
@click.option("--bad-kick", is_flag=True, help="With --kickoff: the table gave Bad Kick.")
@_pass_options
@shared.players
@shared.referee
def pass_(
    start: str | None,
    target: str | None,
    short: ShortForm,
    catcher_ag: int,
    catcher_zones: int,
    kickoff: bool,
    bad_kick: bool,
    passing: _Passing,
    players: Players,
    referee: Referee,
) -> None:
    """Resolve a pass from one square to another, or by its range to a team-mate."""
    if bad_kick and not kickoff:
        raise WrongCall("--bad-kick is for the kick-off's pass.", "Add --kickoff.")
    with faults_as_json(referee.as_json):
        if start is not None and target is not None:
            short_form.refuse_beside_squares("--catcher-ag", "--catcher-zones")
            kick = passing.between(parse_square(start), parse_square(target), players.position())
            if kickoff:
                kick.check_as_kick_off(kick.passer.side)
            heading, band = shared.pass_heading(kick), kick.range
            throw = kick.throw(bad_kick=bad_kick)
            shared.check_interceptor(kick.interceptor, kick.start, kick.target)
        elif start is not None or not short.band:
            raise WrongCall("Give FROM, TO and the players, or just the --range.")
        elif any(players) or passing.interceptor:
            raise WrongCall("Players and --interceptor need the squares FROM and TO.")
        else:
            band = short.band
            mate = Catcher("The team-mate", None, catcher_ag, catcher_zones, passing.catch_modifier)
            heading = f"{short.by.title()} passes to a team-mate, at {band.name} range."
            throw = pass_by_range(short.kicker(passing.modifier), band, mate, bad_kick=bad_kick)
        bad = " After Bad Kick, it is inaccurate with no roll."
        referee.resolve(heading + bad * bad_kick, throw, band)


@options.command('bb push h26 --into h+1 --away "h26 av7" --dice "4 4 5 5"')
@click.argument("start", metavar="FROM")
@click.option("--into", required=True, metavar="h+1", help="A square of the mouth, or a post.")
@shared.players
@shared.referee
def push(start: str, into: str, players: Players, referee: Referee) -> None:
    """Resolve a push into the goal or against a post."""
    with faults_as_json(referee.as_json):
        square, position = parse_square(start), players.position()
        end = half_of(square)
        player = (
            position.must_stand_on(square, "pushed player") if position.at else Player(end, square)
        )
        target = parse_goal_square(into, end)
        heading = (
            f"The player on {square} is pushed into the {'post' if target.is_frame else 'goal'} at"
            f" {target}."
        )
        referee.resolve(heading, contact.push(player, target))


@options.command("bb block-keeper --dice 2")
@shared.players
@shared.referee
def block_keeper(players: Players, referee: Referee) -> None:
    """Roll for the foul of blocking the keeper."""
    with faults_as_json(referee.as_json):
        players.position()  # Nobody's place matters here, but a faulty position is still named.
        referee.resolve("Blocking the keeper is a foul.", contact.block_keeper())
