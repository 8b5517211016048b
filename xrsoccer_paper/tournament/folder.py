"""A tournament's folder, and the one step by which the terminal and the desk change it."""

import os
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from xrsoccer_paper.base.messages import Text
from xrsoccer_paper.tournament.model import Tournament
from xrsoccer_paper.tournament.settings import SETTINGS
from xrsoccer_paper.tournament.store import transaction

# The parts that a step calls, each with (folder, store, tournament) inside a transaction:
#   forms.take_in -> Changed; forms.renew and the renewal of PDFs -> the names written and notices;
#   the migration and the rebuild, with (folder, store, settings) -> Changed.
# records.py will have record_name(round, table); app/table_games.py will have
# table_game(folder, tournament, round, table) -> (GameFile, Record).

Change = Callable[[Tournament], Any]  # Returns changes.Changed, or raises a Fault.


class Step(NamedTuple):
    tournament: Tournament
    notices: list[Text]
    written: list[str]  # Bare names.


def is_tournament(path: str) -> bool:
    return os.path.isfile(os.path.join(path, SETTINGS))


def start(path: str, names: Sequence[str], choices: Mapping[str, Any]) -> None:
    """Make the folder, with no round drawn yet. `choices` are by the keys of tournament.toml."""
    raise NotImplementedError


class TournamentFolder:
    def __init__(self, path: str) -> None:
        self.path = path

    def step(self, change: Change | None = None, *, with_pdfs: bool = True) -> Step:
        """The organiser's step. A Fault of `change` leaves everything as it was."""
        return Step(self.stored(), [], [])

    def quiet_step(self, change: Change | None = None) -> Tournament:
        """For the projector and the tables: no PDF, and the notices wait for the organiser."""
        return self.stored()

    def stored(self) -> Tournament:
        """The tournament as the last step left it. No form or record is read."""
        with transaction(self.path) as store:
            return store.load()

    def rebuild(self) -> None:
        """Make a lost store again (the fault "lost-store") from the workbooks."""
        raise NotImplementedError
