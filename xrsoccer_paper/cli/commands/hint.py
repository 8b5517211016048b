"""`xrsoccer hint`: the computer's move."""

from xrsoccer_paper.app.history import Played
from xrsoccer_paper.cli import console, options, source
from xrsoccer_paper.cli.source import Source
from xrsoccer_paper.computer import PlayLevel, player
from xrsoccer_paper.reports.verdict import hint_remarks


@options.command('hint --moves "000 000 206 163"')
@options.play_level("strong", "Default: strong.")
@options.seed
@options.upto
@options.language_and_json
@source.one_file
def hint(
    source: Source, level: PlayLevel, seed: int | None, upto: int | None, as_json: bool
) -> None:
    """Suggest the next move of a game, and say why."""
    with console.faults_as_json(as_json):
        record = source.one_legal_game(upto)
        found = player.hint(record.position, level, seed, Played.of(record.game).moves)
    if as_json:
        console.say_json(found._asdict())
    else:
        console.say_remarks(hint_remarks(found, record))
