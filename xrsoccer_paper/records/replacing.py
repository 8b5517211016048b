"""Whether writing over a file would lose a game."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress

from xrsoccer_paper.base.faults import Fault, WrongCall
from xrsoccer_paper.base.files import Confirm, get_consent, keep_copy, reading, write_files
from xrsoccer_paper.base.lines import read_lines
from xrsoccer_paper.base.messages import Message, Text
from xrsoccer_paper.base.tables import WORKBOOK_EXTENSIONS
from xrsoccer_paper.base.text import safe_line
from xrsoccer_paper.game.rules import RuleOptions
from xrsoccer_paper.records.checking import CheckedGame, read_games
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.records.tags import RULE_TAGS
from xrsoccer_paper.records.writer import format_record, record_bytes, text_of

_PICTURES = (".pdf", ".svg", ".png", ".gif", ".html", ".jpg", ".jpeg")
_DOCUMENTS = (*WORKBOOK_EXTENSIONS, ".numbers", ".docx", ".doc", ".odt")
_DERIVED_TAGS = ("Result", "Resigned", "DrawnLines", *RULE_TAGS)  # They follow from the game.


def check_record_name(path: str) -> None:
    """Refuse the name of another format, under which no program could open a record."""
    extension = os.path.splitext(path)[1].lower()
    if extension in _PICTURES + _DOCUMENTS:
        other = " For a picture, use diagram." if extension in _PICTURES else ""
        cause = f"A record is text, so it cannot be a {extension} file."
        raise WrongCall(cause, f"Name it .xrs or .txt.{other}")


def clear_for_records(
    path: str, new: Iterable[Record], rules: RuleOptions, encoding: str | None, ask: Confirm | None
) -> None:
    """Ask, unless the file is missing or empty, or holds only earlier states of `new`."""
    if ask is None or not os.path.isfile(path) or not os.path.getsize(path):
        return
    records = iter(new)
    with reading(path), open(path, "rb") as file:
        old = read_games(read_lines(file, encoding), rules)
        is_safe = all(_is_kept(game, next(records, None)) for game in old)
    if not is_safe:
        get_consent(Message("file.other_game", file=safe_line(path)), ask)


def keep_if_guessed(path: str, encoding: str | None, warn: Callable[[Text], None]) -> None:
    """Keep a copy if the encoding is a guess: only the old bytes surely have the true letters."""
    is_guessed = False
    if os.path.isfile(path):
        with suppress(Fault, OSError), open(path, "rb") as file:
            is_guessed = any(line.guessed for line in read_lines(file, encoding))
    if is_guessed:
        copy = keep_copy(path)
        warn(Message("file.kept", file=safe_line(path), copy=safe_line(str(copy))))


def _is_kept(game: CheckedGame, new: Record | None) -> bool:
    """Whether `new` has all that `game` has."""
    if game.fault or new is None:
        return False
    old = game.record
    own_tags = {name: value for name, value in old.tags.items() if name not in _DERIVED_TAGS}
    return (
        old.game.start == new.game.start
        and old.game.moves == new.game.moves[: len(old.game.moves)]
        and old.game.resigned in (None, new.game.resigned)
        and own_tags.items() <= new.tags.items()
        and set(old.titles) <= set(new.titles)
        and all(_texts(old, number) <= _texts(new, number) for number in old.annotated)
    )


def _texts(record: Record, number: int) -> set[str]:
    return set(map(text_of, record.annotations(number)))


def write_record(
    path: str,
    record: Record,
    options: RuleOptions,
    encoding: str | None,
    confirm: Confirm | None,
    warn: Callable[[Text], None],
) -> bytes:
    """Write the file and return its bytes. `options` and `encoding` are for what it holds now."""
    check_record_name(path)
    clear_for_records(path, [record], options, encoding, confirm)
    keep_if_guessed(path, encoding, warn)
    data = record_bytes(format_record(record), path)
    write_files({path: data})
    return data
