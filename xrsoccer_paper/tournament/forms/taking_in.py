"""Taking in what a person has changed in the workbooks."""

import sqlite3

from xrsoccer_paper.base.messages import Text
from xrsoccer_paper.tournament.model import Tournament


def take_in(
    folder: str, database: sqlite3.Connection, tournament: Tournament
) -> tuple[Tournament, list[Text]]:
    """Call it inside the step's transaction, before the step's own change. It raises no fault."""
    return tournament, []
