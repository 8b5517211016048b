"""`xrsoccer bb shot` and `odds`."""

from fractions import Fraction

import click

from xrsoccer_paper.base.faults import WrongCall
from xrsoccer_paper.bb.board import LETTERS, MOUTH_FILES, MOUTH_HEIGHTS, Square, parse_goal_square
from xrsoccer_paper.bb.kicks import Range
from xrsoccer_paper.bb.odds import Odds, Solver, best, odds_map
from xrsoccer_paper.bb.passes import Catcher
from xrsoccer_paper.bb.sheets.pictures import map_picture, shot_picture
from xrsoccer_paper.bb.shots import Shooter
from xrsoccer_paper.cli import console, options, pictures
from xrsoccer_paper.cli.commands.bb import kicker, shared
from xrsoccer_paper.cli.commands.bb.kicker import Setting
from xrsoccer_paper.cli.commands.bb.shared import Referee
from xrsoccer_paper.figures.output import Document, Output


@options.command(
    'bb shot --range short --aim h+2 --ag 4 --dice "5 2 3"',
    "bb shot --range long --by away --aim g+2",
    'bb shot h21 --aim g+1 --home "h21 shoot" --away "h26 keeper" -o shot.svg',
)
@click.option("--aim", required=True, metavar="h+2", help="A square of the mouth: file and height.")
@kicker.setting
@shared.referee
@pictures.output(None)
def shot(aim: str, setting: Setting, referee: Referee, output: Output | None) -> None:
    """Resolve a shot, roll by roll. With -o, draw the ball's way."""
    pictures.keep_off_standard_output(output and output.path)
    with console.faults_as_json(referee.as_json):
        shooter = setting.shooter()
        target = parse_goal_square(aim, shooter.defence.side)
        throw, band = shooter.shot_at(target)
        shared.check_interceptor(shooter.interceptor, shooter.kicker.square, target)
        heading = _heading(shooter, target, band)
        steps, result = referee.resolve(heading, throw, band)
    if output:
        page = shot_picture(shooter, target, steps, result, heading)
        pictures.deliver(output, Document([page], "BB Soccer: a shot"), beside_json=referee.as_json)


@options.command(
    "bb odds --range short --ag 4 --zones 1",
    "bb odds --pass --range short --catcher-ag 4",
    "bb odds --map --shoot -o map.svg",
    'bb odds h10 --to j14 --home h10 --home "j14 ag4"',
)
@click.option("--aim", metavar="h+2", help="A square of the mouth (default: the best one).")
@click.option("--to", metavar="SQUARE", help="The odds of a pass to this square instead.")
@click.option("--pass", is_flag=True, expose_value=False, help="Short form: the odds of a pass.")
@click.option("--reroll", is_flag=True, help="Count a re-roll for a failed kick.")
@click.option("--map", "as_map", is_flag=True, help="Draw the chance from every square; needs -o.")
@kicker.setting
@kicker.catcher
@shared.modifier("--catch-modifier", "catch")
@options.as_json
@pictures.output(None)
def odds(
    aim: str | None,
    to: str | None,
    reroll: bool,
    as_map: bool,
    setting: Setting,
    mate: Catcher,
    catch_modifier: int,
    as_json: bool,
    output: Output | None,
) -> None:
    """Give the exact chances of a shot and the best aim, or of a pass."""
    for_a_shot = "--aim", "--map", "--reach", "--save-modifier", "--after-pass", "--kickoff-turn"
    for_a_pass = shared.given("--to", "--pass", *kicker.CATCHER_OPTIONS)
    if for_a_pass and (names := shared.given(*for_a_shot, "--keeper", "--keeper-ag")):
        raise WrongCall(f"Leave out {names}: with {for_a_pass}, the odds are those of a pass.")
    if catch_modifier and not for_a_pass:
        raise WrongCall("--catch-modifier is for a pass.", "Add --to SQUARE, or --pass.")
    if as_map != bool(output):
        raise WrongCall("--map and -o FILE go together: the map is the only picture of the odds.")
    if as_map and aim:
        raise WrongCall("The map takes the best aim from each square.", "Leave out --aim.")
    solver = Solver(reroll=reroll)
    with console.faults_as_json(as_json):
        if for_a_pass:
            _say_pass(solver, setting, to, mate._replace(modifier=catch_modifier), as_json)
            return
        shooter = setting.shooter(for_map=as_map)
        if output:
            _draw_map(solver, shooter, setting.after_pass, output, as_json)
            return
        target = parse_goal_square(aim, shooter.defence.side) if aim else None
        choices = [solver.odds(shooter, target)] if target else solver.every_aim(shooter)
        chosen = best(shooter, choices)
    shared.check_interceptor(shooter.interceptor, shooter.kicker.square, chosen.aim)
    if as_json:
        console.say_json(_odds_json(chosen))
        return
    heading = _heading(shooter, chosen.aim, chosen.range)
    console.say(heading if aim else f"{heading} That is the best aim.", *_rows(chosen.chances))
    if not aim:
        console.say("", "The chance of a goal, by aim:", *_goal_grid(choices))
    console.say(shooter.defence.describe())


def _say_pass(solver: Solver, given: Setting, to: str | None, mate: Catcher, as_json: bool) -> None:
    band = given.short.band
    if band and not (to or given.start or given.interceptor or any(given.players)):
        heading, throw = given.short.pass_to(band, mate, given.modifier, bad=False)
    else:
        kick = given.pass_to(to, mate.modifier)
        heading, throw, band, to = str(kick), kick.throw(), kick.range, str(kick.target)
        shared.check_interceptor(kick.interceptor, kick.start, kick.target)
    chances, completed = solver.pass_odds(throw)
    if as_json:
        console.say_json({"to": to, "range": band.name, "odds": chances, "completed": completed})
    else:
        summary = f"A team-mate catches it, before any bounce, in {_percent(completed)} of cases."
        console.say(heading, *_rows(chances), summary)


def _draw_map(
    solver: Solver, shooter: Shooter, after_pass: bool, output: Output, as_json: bool
) -> None:
    chart = odds_map(solver, shooter, after_pass=after_pass)
    page = map_picture(shooter, chart, reroll=solver.reroll, after_pass=after_pass)
    document = Document([page], "BB Soccer: the chance of a goal")
    pictures.deliver(output, document, beside_json=as_json)
    if as_json:
        console.say_json({"map": {str(square): _odds_json(odds) for square, odds in chart.items()}})


def _heading(shooter: Shooter, aim: Square, band: Range) -> str:
    start = f" from {shooter.kicker.square}" if shooter.kicker.square else ""
    return f"{shooter.kicker.side.title()} shoots{start} at {aim}, at {band.name} range."


def _odds_json(odds: Odds) -> dict[str, object]:
    return {"aim": str(odds.aim), "range": odds.range.name, "odds": odds.chances}


def _rows(chances: dict[str, Fraction]) -> list[str]:
    return [f"  {name:<12}{_percent(chance):>7}" for name, chance in chances.items() if chance]


def _percent(chance: Fraction) -> str:
    return "<0.1%" if 0 < chance < 0.0005 else f"{float(chance):.1%}"


def _goal_grid(choices: list[Odds]) -> list[str]:
    cells = {(odds.aim.file, odds.aim.height): _percent(odds.goal) for odds in choices}
    rows = [
        f"  +{height}" + "".join(f"{cells.get((file, height), '-'):>8}" for file in MOUTH_FILES)
        for height in reversed(MOUTH_HEIGHTS)
    ]
    return [*rows, "  " + "".join(f"{LETTERS[file]:>8}" for file in MOUTH_FILES)]
