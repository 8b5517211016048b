"""`xrsoccer bb shot` and `odds`."""

from fractions import Fraction

import click

from xrsoccer_paper.base.faults import WrongCall
from xrsoccer_paper.bb.board import LETTERS, MOUTH_COLUMNS, MOUTH_HEIGHTS, Square, parse_goal_square
from xrsoccer_paper.bb.odds import Odds, Solver, best, odds_map
from xrsoccer_paper.bb.passes import Catcher
from xrsoccer_paper.bb.ranges import Range
from xrsoccer_paper.bb.sheets.pictures import map_picture, shot_picture
from xrsoccer_paper.bb.shots import Shooter, fits_the_penalty_area
from xrsoccer_paper.cli import console, options, pictures
from xrsoccer_paper.cli.commands.bb import kicker, shared
from xrsoccer_paper.cli.commands.bb.kicker import Situation
from xrsoccer_paper.cli.commands.bb.shared import Referee
from xrsoccer_paper.figures.output import Document, Output

_ONLY_FOR_A_PASS = ("--to", "--pass", *kicker.CATCHER_OPTIONS)
_ONLY_FOR_A_SHOT = (
    "--aim",
    "--map",
    "--reach",
    "--save-modifier",
    "--after-pass",
    "--kickoff-turn",
    *kicker.KEEPER_OPTIONS,
)
_aim = click.option(
    "--aim", metavar="h+2", help="A square of the mouth: column and height (default: the best one)."
)


@options.command(
    'bb shot --range short --aim h+2 --ag 4 --dice "5 2 3"',
    "bb shot --range long --by away --interceptor-ag 4",
    'bb shot h21 --aim g+1 --home "h21 shoot" --away "h26 keeper" -o shot.svg',
)
@_aim
@kicker.situation
@shared.referee
@pictures.output(None)
def shot(aim: str | None, situation: Situation, referee: Referee, output: Output | None) -> None:
    """Resolve a shot, roll by roll. With -o, draw the ball's way."""
    pictures.keep_off_standard_output(output and output.path)
    with console.faults_as_json(referee.as_json):
        shooter = situation.shooter()
        if aim is None:
            target = best(shooter, Solver().every_aim(shooter)).aim
        else:
            target = parse_goal_square(aim, shooter.defence.side)
        throw, band = shooter.shot_at(target)
        shared.warn_of_far_interceptor(shooter.interceptor_square, shooter.kicker.square, target)
        _say_what_is_assumed(situation, as_json=referee.as_json)
        heading = _heading(shooter, target, band, is_best=aim is None)
        chosen_aim = target if aim is None else None
        reports, result = referee.resolve(heading, throw, band, chosen_aim=chosen_aim)
    if output:
        page = shot_picture(shooter, target, reports, result, heading)
        pictures.deliver(output, Document([page], "BB Soccer: a shot"), beside_json=referee.as_json)


@options.command(
    "bb odds --range short --ag 4 --zones 1",
    "bb odds --pass --range short --catcher-ag 4",
    "bb odds --map --shoot -o map.svg",
    'bb odds h10 --to j14 --home h10 --home "j14 ag4"',
)
@_aim
@click.option("--to", metavar="SQUARE", help="The odds of a pass to this square instead.")
@click.option("--pass", is_flag=True, expose_value=False, help="Short form: the odds of a pass.")
@click.option("--reroll", is_flag=True, help="Count a re-roll for a failed kick.")
@click.option("--map", "as_map", is_flag=True, help="Draw the chance from every square; needs -o.")
@kicker.situation
@kicker.catcher
@shared.modifier("--catch-modifier", "catch")
@options.as_json
@pictures.output(None)
def odds(
    aim: str | None,
    to: str | None,
    reroll: bool,
    as_map: bool,
    situation: Situation,
    mate: Catcher,
    catch_modifier: int,
    as_json: bool,
    output: Output | None,
) -> None:
    """Give the exact chances of a shot and the best aim, or of a pass."""
    pass_options = shared.given_options(*_ONLY_FOR_A_PASS)
    shot_options = shared.given_options(*_ONLY_FOR_A_SHOT)
    if pass_options and shot_options:
        raise WrongCall(
            f"Leave out {shot_options}: with {pass_options}, the odds are those of a pass."
        )
    if catch_modifier and not pass_options:
        raise WrongCall("--catch-modifier is for a pass.", "Add --to SQUARE, or --pass.")
    if as_map != bool(output):
        raise WrongCall("--map and -o FILE go together: the map is the only picture of the odds.")
    if as_map and aim:
        raise WrongCall("The map takes the best aim from each square.", "Leave out --aim.")
    solver = Solver(reroll=reroll)
    with console.faults_as_json(as_json):
        if pass_options:
            mate = mate._replace(modifier=catch_modifier)
            _say_pass_odds(solver, situation, to, mate, as_json)
        elif output:
            _draw_map(solver, situation, output, as_json)
        else:
            _say_shot_odds(solver, situation, aim, as_json)


def _say_shot_odds(solver: Solver, situation: Situation, aim: str | None, as_json: bool) -> None:
    shooter = situation.shooter()
    if aim:
        choices = [solver.odds(shooter, parse_goal_square(aim, shooter.defence.side))]
    else:
        choices = solver.every_aim(shooter)
    chosen = best(shooter, choices)
    shared.warn_of_far_interceptor(shooter.interceptor_square, shooter.kicker.square, chosen.aim)
    _say_what_is_assumed(situation, as_json=as_json)
    if as_json:
        console.say_json(_odds_json(chosen))
        return
    heading = _heading(shooter, chosen.aim, chosen.range, is_best=not aim)
    console.say(heading, *_chance_lines(chosen.chances))
    if not aim:
        console.say("", "The chance of a goal, by aim:", *_goal_grid(choices))
    console.say(shooter.defence.describe())


def _say_pass_odds(
    solver: Solver, situation: Situation, to: str | None, mate: Catcher, as_json: bool
) -> None:
    band = situation.short.band
    names_squares = to or situation.start or situation.interceptor or situation.players.are_given
    if band and not names_squares:
        heading, throw = situation.short.pass_to(band, mate, situation.modifier)
    else:
        kick = situation.pass_to(to, mate.modifier)
        heading = str(kick)
        throw = kick.throw()
        band = kick.range
        to = str(kick.target)
        shared.warn_of_far_interceptor(kick.interceptor, kick.start, kick.target)
    chances, completed = solver.pass_odds(throw)
    if as_json:
        console.say_json({"to": to, "range": band.name, "odds": chances, "completed": completed})
    else:
        summary = f"A team-mate catches it, before any bounce, in {_percent(completed)} of cases."
        console.say(heading, *_chance_lines(chances), summary)


def _draw_map(solver: Solver, situation: Situation, output: Output, as_json: bool) -> None:
    shooter = situation.shooter(for_map=True)
    best_shots = odds_map(solver, shooter, after_pass=situation.after_pass)
    page = map_picture(shooter, best_shots, reroll=solver.reroll, after_pass=situation.after_pass)
    document = Document([page], "BB Soccer: the chance of a goal")
    pictures.deliver(output, document, beside_json=as_json)
    if as_json:
        by_square = {str(square): _odds_json(odds) for square, odds in best_shots.items()}
        console.say_json({"map": by_square})


def _say_what_is_assumed(situation: Situation, *, as_json: bool) -> None:
    """Say where the short form takes the kicker to stand after a pass, since it cannot check."""
    band = situation.short.band
    if not band or not situation.after_pass:
        return
    assumption = "The kicker is taken to be in the penalty area, as he must be after a pass."
    console.say(assumption, err=as_json)
    if not fits_the_penalty_area(band):
        console.warn(f"No shot from the penalty area is at {band.name} range. Check the board.")


def _heading(shooter: Shooter, aim: Square, band: Range, *, is_best: bool) -> str:
    start = f" from {shooter.kicker.square}" if shooter.kicker.square else ""
    heading = f"{shooter.kicker.side.title()} shoots{start} at {aim}, at {band.name} range."
    return f"{heading} That is the best aim." if is_best else heading


def _odds_json(odds: Odds) -> dict[str, object]:
    return {"aim": str(odds.aim), "range": odds.range.name, "odds": odds.chances}


def _chance_lines(chances: dict[str, Fraction]) -> list[str]:
    return [f"  {name:<12}{_percent(chance):>7}" for name, chance in chances.items() if chance]


def _percent(chance: Fraction) -> str:
    if 0 < chance < 0.0005:
        return "<0.1%"
    return f"{float(chance):.1%}"


def _goal_grid(choices: list[Odds]) -> list[str]:
    """Return the mouth as lines of text, with the chance of a goal in each square."""
    percents = {(odds.aim.column, odds.aim.height): _percent(odds.goal) for odds in choices}
    lines = []
    for height in reversed(MOUTH_HEIGHTS):
        cells = [percents.get((column, height), "-") for column in MOUTH_COLUMNS]
        lines.append(f"  +{height}" + "".join(cell.rjust(8) for cell in cells))
    lines.append("  " + "".join(LETTERS[column].rjust(8) for column in MOUTH_COLUMNS))
    return lines
