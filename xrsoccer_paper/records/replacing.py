"""Whether writing over a file would lose a game."""

import os
from collections.abc import Iterable, Iterator
from itertools import islice

from xrsoccer_paper.base.lines import Line, read_lines
from xrsoccer_paper.game.pitch import FILE_LETTERS
from xrsoccer_paper.game.rules import RuleOptions
from xrsoccer_paper.records.adjudication import Adjudication, read_games
from xrsoccer_paper.records.log import Log
from xrsoccer_paper.records.reader import read_records
from xrsoccer_paper.records.tags import RULE_TAGS


def holds_a_record(path: str) -> bool:
    if not os.path.isfile(path):
        return False
    record = next(read_records(_up_to_a_board(islice(_lines(path, None), 1000))))
    return bool(record.tags) or record.has_moves


def would_lose_something(
    path: str, logs: Iterable[Log], options: RuleOptions, encoding: str | None
) -> bool:
    """False if the file is missing or empty, or holds nothing but earlier states of `logs`."""
    if not os.path.isfile(path) or not os.path.getsize(path):
        return False
    new = iter(logs)
    old = read_games(_lines(path, encoding), options)
    return not all(_is_kept(game, next(new, None)) for game in old)


def _is_kept(game: Adjudication, new: Log | None) -> bool:
    if game.fault or new is None:
        return False
    old = game.log
    derived = ("Result", "Resigned", *RULE_TAGS)
    return (
        old.position.rules == new.position.rules
        and old.position.history == new.position.history[: len(old.position.history)]
        and old.position.resigned in (None, new.position.resigned)
        and all(new.tags.get(k) == value for k, value in old.tags.items() if k not in derived)
        and set(old.titles) <= set(new.titles)
        and all(set(texts) <= set(new.comments.get(n, ())) for n, texts in old.comments.items())
    )


def _lines(path: str, encoding: str | None) -> Iterator[Line]:
    with open(path, "rb") as file:
        yield from read_lines(file, encoding)


def _up_to_a_board(lines: Iterable[Line]) -> Iterator[Line]:
    """A text diagram opens with its file letters, and its rank numbers are no moves."""
    for line in lines:
        letters = "".join(line.text.split())
        if len(letters) > 2 and letters in FILE_LETTERS + " " + FILE_LETTERS[::-1]:
            return
        yield line
