"""Renewing the workbooks that are still as we wrote them."""

import sqlite3
from dataclasses import dataclass, field

from xrsoccer_paper.base.messages import Text
from xrsoccer_paper.tournament.model import Tournament


@dataclass
class Renewal:
    notices: list[Text] = field(default_factory=list)


def plan_renewal(folder: str, database: sqlite3.Connection, tournament: Tournament) -> Renewal:
    """Call it last in the step's transaction: a revision is stored before any file carries it."""
    return Renewal()


def renew(folder: str, renewal: Renewal) -> tuple[list[str], list[Text]]:
    """Call it after the commit. Returns the bare names of the files written, and the notices."""
    return [], renewal.notices
