"""`xrsoccer pair`: the next round of a tournament."""

import random

import click

from xrsoccer_paper.base.faults import Fault, WrongCall
from xrsoccer_paper.base.files import check_is_no_input
from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.base.tables import without_side_files
from xrsoccer_paper.base.text import quoted, safe_line
from xrsoccer_paper.cli import console, options, tables
from xrsoccer_paper.cli.source import GAME_FILE
from xrsoccer_paper.game.rules import SIDES, RuleOptions, side_name
from xrsoccer_paper.spreadsheets import round_file
from xrsoccer_paper.tournament import single_rounds
from xrsoccer_paper.tournament.settings import MOST_ROUNDS


@options.command(
    "pair examples/class.csv -o round-1.xlsx", "pair examples/class.csv examples/round-1.csv"
)
@click.argument("class_list", metavar="LIST", type=GAME_FILE)
@click.argument("results", type=options.EXISTING_FILE, nargs=-1)
@click.option("-o", "--output", metavar="FILE", help="Write the round: .xlsx or .csv.")
@click.option(
    "--rounds",
    type=click.IntRange(1, MOST_ROUNDS),
    metavar="N",
    help="The rounds planned in all, so that the later ones need no rematch.",
)
@options.force
@options.seed
@tables.read_options
@options.language_and_json
def pair(
    class_list: str,
    results: tuple[str, ...],
    output: str | None,
    rounds: int | None,
    force: bool,
    seed: int | None,
    columns: list[str] | None,
    encoding: str | None,
    rules: RuleOptions,
    as_json: bool,
) -> None:
    """Draw the next round of a tournament.

    LIST has one player to a row, as text, CSV or a workbook. RESULTS are the files of the rounds so
    far, with their scores typed in.
    """
    if output is not None:
        if not output.lower().endswith((".xlsx", ".csv")):
            advice = "Name it .xlsx or .csv. For sheets to play on, give that to: xrsoccer sheet"
            advice += " --pairs"
            raise WrongCall(f"A round cannot be written as {quoted(output, 80)}.", advice)
        check_is_no_input(output, [class_list, *results])
    class_list, *round_files = without_side_files([class_list, *results])
    with console.faults_as_json(as_json):
        players = tables.players_in(class_list, columns or (), encoding)
        past, faults = tables.read_results(round_files, (), encoding, rules)
        if faults:
            raise Fault("not-paired", Message("pairing.not_drawn"))
        if seed is None:
            seed = random.randrange(10**6)
        so_far = single_rounds.as_tournament(past, players)
        tournament = single_rounds.with_next_round(so_far, seed, rounds)
        round = single_rounds.pairings(tournament, len(tournament.draws))
        for warning in single_rounds.warnings_about(tournament):
            console.warn(warning)
        if output:
            if copy := round_file.write_round(output, round, console.consent(force)):
                kept = Message("file.kept", file=safe_line(output), copy=safe_line(str(copy)))
                console.say(kept, err=True)
            wrote = Message("pairing.wrote", file=safe_line(output), round=round[0].round)
            console.say(wrote, err=as_json)
    for table in round if as_json else ():
        console.say_json(table._asdict())
    if not (as_json or output):
        heads = [Message("pairing.table"), *map(side_name, SIDES)]
        nobody = Message("pairing.no_opponent")
        rows = [(table, home, away or nobody) for _, table, home, away in round]
        console.say(Message("common.round", round=round[0].round))
        console.say_table([heads, *rows], names=(1, 2))
