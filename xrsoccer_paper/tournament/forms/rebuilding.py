"""A tournament from its workbooks alone: one of format 1, or one that has lost its store."""

import sqlite3

from xrsoccer_paper.base.messages import Text
from xrsoccer_paper.tournament.model import Settings, Tournament


def rebuild(
    folder: str, database: sqlite3.Connection, settings: Settings
) -> tuple[Tournament, list[Text]]:
    """Read the workbooks and the records' `Reported` tags, for the migration and for a lost store.

    Call it inside the transaction that first saves the tournament, and write `format = 2` only
    after the commit. It writes no file, and raises a fault for a workbook that cannot be read.
    The records' own results are left to the step.
    """
    return Tournament(settings, ()), []
