"""`xrsoccer sheet`: printable pitches."""

import click

from xrsoccer_paper.base.faults import WrongCall
from xrsoccer_paper.base.files import reading
from xrsoccer_paper.base.languages import LANGUAGES
from xrsoccer_paper.base.messages import Message, language_path
from xrsoccer_paper.base.text import quoted
from xrsoccer_paper.cli import console, options, pictures, source
from xrsoccer_paper.cli.source import GAME_FILE, Source
from xrsoccer_paper.drawing.paper import Paper, local_paper
from xrsoccer_paper.figures.output import Output
from xrsoccer_paper.figures.sheets.pad import sheets
from xrsoccer_paper.figures.sheets.parts import SheetRequest
from xrsoccer_paper.figures.templates import DIAGRAMS, SHEETS, built_in_path
from xrsoccer_paper.game.rules import Rules
from xrsoccer_paper.records.record import Record

_MOST_REPEATS = 1000
_USUAL_TEMPLATE = "match"


@options.command(
    "sheet --goals 1 --home Ada --away Bo",
    "sheet --template match --template rules --pages 15 -o class.pdf",
)
@pictures.output("pitch.pdf")
@click.option(
    "--template",
    "names",
    multiple=True,
    metavar="NAME|FILE",
    help="match (default), plain, pocket, scoresheet, rules, strategy, or your own. "
    "Several take turns.",
)
@click.option("--list-templates", is_flag=True, help="Show the templates and their files.")
@pictures.paper
@options.number("--pages repeats", "Repeat the pages N times.", 1, _MOST_REPEATS, default=1)
@pictures.per_page
@click.option("--spacing", type=pictures.LENGTH, help="Between the points, such as 8mm.")
@options.player_names
@click.option(
    "--pairs", type=GAME_FILE, help="A round, or two names a line: a sheet for each pair."
)
@options.columns
@pictures.font
@options.language
@options.upto
@source.given_by(source.from_file("Print a game so far, to carry on."))
def sheet(
    output: Output,
    names: tuple[str, ...],
    list_templates: bool,
    paper: Paper | None,
    repeats: int,
    per_page: int | None,
    spacing: float | None,
    home: str | None,
    away: str | None,
    pairs: str | None,
    columns: list[str] | None,
    font: str | None,
    upto: int | None,
    source: Source,
) -> None:
    """Print a pitch to play on, a score sheet or the rules.

    Print it at "actual size", so that the points keep their spacing.
    """
    if list_templates:
        _list_templates()
        return
    if pairs and (home or away):
        raise WrongCall("--pairs gives the names, so --home and --away cannot.")
    if columns and not pairs:
        raise WrongCall("--columns needs --pairs.")
    templates = [pictures.template(name, font, SHEETS) for name in names or [_USUAL_TEMPLATE]]
    record = _game_so_far(source, upto)
    order = SheetRequest(
        record,
        home=home or record.given_name("home"),
        away=away or record.given_name("away"),
        spacing=spacing,
    )
    orders = [order]
    if pairs:
        orders = _one_for_each_pair(order, pairs, columns or [], source.encoding)
    pictures.deliver(output, sheets(templates, orders, paper or local_paper(), per_page, repeats))


def _list_templates() -> None:
    for name in (*SHEETS, *DIAGRAMS):
        description = pictures.template(name).description
        console.say(f"{name:<12}{description}", f"{'':<12}{built_in_path(name)}")
    console.say("", *(f"{code:<12}{language_path(code)}" for code in LANGUAGES))
    console.say("", "To make your own, copy a file, change it and give it to --template or --lang.")


def _game_so_far(source: Source, upto: int | None) -> Record:
    if not source.is_given:
        if upto is not None or source.number:
            raise WrongCall("--upto and --game need a game.", "Name it with --from GAME.")
        return Record.new(Rules(**source.rules))
    game = source.one_game(upto)
    if game.fault:
        if played := len(game.record.game.moves):
            game.fault.suggestions.append(Message("record.print_up_to", number=played))
        raise game.fault
    return game.record


def _one_for_each_pair(
    order: SheetRequest, path: str, columns: list[str], encoding: str | None
) -> list[SheetRequest]:
    from xrsoccer_paper.cli.tables import pairs_table_in
    from xrsoccer_paper.spreadsheets.pairs import read_pairs

    with reading(path):
        read = read_pairs(pairs_table_in(path, encoding), columns)
    console.show_warnings(path, read.warnings)
    pairs = read.found
    first = Message("pairs.first", home=quoted(pairs[0].home), away=quoted(pairs[0].away))
    console.say(read.account("pairs.read_from"), first, err=True)
    return [
        order._replace(home=pair.home, away=pair.away, round=pair.round, table=pair.table)
        for pair in pairs
    ]
