"""How a tournament's store comes to be: from a list, from format 1, or again after it was lost."""

import hashlib
import os
import random
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from xrsoccer_paper.base import files
from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.base.text import safe_line
from xrsoccer_paper.spreadsheets.names import key_of
from xrsoccer_paper.tournament import changes, unread
from xrsoccer_paper.tournament.forms.rebuilding import rebuild
from xrsoccer_paper.tournament.prints import Printer
from xrsoccer_paper.tournament.settings import SETTINGS, from_values, read_settings
from xrsoccer_paper.tournament.store import Store, has_store, transaction

_FIRST_LIST = "first list"  # A fingerprint, by which the first command is known again.
_WORKBOOK = re.compile(r"(players|round-[1-9][0-9]*)\.xlsx")


def is_tournament(folder: str) -> bool:
    return os.path.isfile(os.path.join(folder, SETTINGS)) or has_store(folder)


def fill_from_list(folder: str, names: Sequence[str], choices: Mapping[str, Any]) -> None:
    """Make the folder and its store. A fault in the names or the choices makes neither."""
    settings = from_values({"seed": random.randrange(10**6), **choices})
    tournament = changes.new_tournament(settings, names)
    Printer(settings, folder)
    with files.as_fault(folder):
        os.makedirs(folder, exist_ok=True)
        workbooks = sorted(filter(_WORKBOOK.fullmatch, os.listdir(folder)))
    if workbooks and not has_store(folder):
        path = safe_line(os.path.join(folder, workbooks[0]))
        raise Fault("would-replace", Message("tournament.not_ours", file=path))
    with transaction(folder) as store:
        if store.is_empty:  # Or another process has just started it.
            store.save(tournament)
            store.set_note(_FIRST_LIST, _fingerprint(names))


def fill_from_workbooks(folder: str, store: Store) -> None:
    file = read_settings(folder)
    tournament, notices = rebuild(folder, store.connection, file.settings)
    store.save(tournament)
    store.set_note(_FIRST_LIST, file.first_list)
    unread.keep(store, notices)


def check_is_own_list(folder: str, store: Store, names: Sequence[str]) -> None:
    """Refuse any list but the one that the tournament began with, or has now."""
    players = [player.name for player in store.load().players]
    if _fingerprint(names) not in (store.note(_FIRST_LIST), _fingerprint(players)):
        raise Fault("bad-tournament", Message("tournament.other_list"), file=folder)


def _fingerprint(names: Iterable[str]) -> str:
    return hashlib.sha256(repr(sorted(map(key_of, names))).encode()).hexdigest()[:12]
