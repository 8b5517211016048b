"""Keeps the PDFs in a tournament's folder up to date."""

from pathlib import Path
from typing import NamedTuple

from xrsoccer_paper.base.messages import Text
from xrsoccer_paper.tournament.model import Tournament


class Renewed(NamedTuple):
    written: list[str]  # Bare names, such as `round-2.pdf`.
    notices: list[Text]


def renew_pdfs(folder: str | Path, tournament: Tournament) -> Renewed:
    """Writes each PDF that is missing or out of date, and deletes ours that are no longer due.

    It needs nothing from the store. A PDF that cannot be written gives a notice, and no fault.
    """
    return Renewed([], [])
