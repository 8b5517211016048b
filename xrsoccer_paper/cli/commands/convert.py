"""`xrsoccer convert`: rewrite records in the clean form."""

import sys
from collections.abc import Iterator
from tempfile import SpooledTemporaryFile
from typing import IO

import click

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.files import write_files
from xrsoccer_paper.base.lines import SIZE_LIMIT, stream_lines
from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.base.text import safe_line
from xrsoccer_paper.cli import console, options, source
from xrsoccer_paper.cli.source import Source
from xrsoccer_paper.game.notation import Form
from xrsoccer_paper.records.checking import read_games
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.records.replacing import check_record_name, clear_for_records, keep_if_guessed
from xrsoccer_paper.records.writer import format_records, record_bytes

_FORMS = ("digits", "compass", "points")


@options.command('convert --moves "n ne e, s s s" --to points')
@options.choice("--to form", _FORMS, "How to write the moves (default digits).", default="digits")
@click.option("-o", "--output", default="-", metavar="FILE", help="Write to a file.")
@options.force
@source.one_file
def convert(source: Source, form: Form, output: str, force: bool) -> None:
    """Rewrite a record in the clean form.

    Tags, titles and comments are kept. If any game has a fault, nothing is written.
    """
    check_record_name(output)
    with SpooledTemporaryFile(SIZE_LIMIT) as draft:
        games = 0
        for record in format_records(_legal_games(source), form):
            draft.write(record_bytes(record, output))
            games += 1
        draft.seek(0)
        if output == "-":
            sys.stdout.buffer.writelines(draft)
            sys.stdout.buffer.flush()
        else:
            _save(draft, output, source, force=force)
            console.say(Message("file.wrote_games", file=safe_line(output), count=games))


def _save(draft: IO[bytes], path: str, source: Source, *, force: bool) -> None:
    """Write the draft to a file, but ask first if that would lose something that the file holds."""
    records = (game.record for game in read_games(stream_lines(draft), {}))
    clear_for_records(path, records, source.rules, source.encoding, console.consent(force))
    keep_if_guessed(path, source.encoding, console.warn)
    draft.seek(0)
    write_files({path: draft})


def _legal_games(source: Source) -> Iterator[Record]:
    """Yield the legal games and show every fault. At the end, raise one if there was any."""
    faults = 0
    for file, game in source.games():
        console.show_warnings(file, game.warnings)
        if game.fault:
            console.show_fault(game.fault)
            faults += 1
        else:
            yield game.record
    if faults:
        raise Fault("not-converted", "Nothing was written, so that no move is lost.")
