"""Keeps the PDFs in a tournament's folder up to date.

Each PDF carries a fingerprint of what it shows, so one that is current is never drawn again.
"""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from xrsoccer_paper.base import files
from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Joined, Message, Text
from xrsoccer_paper.base.text import uncapitalised
from xrsoccer_paper.tournament import contents
from xrsoccer_paper.tournament.contents import Contents
from xrsoccer_paper.tournament.model import Tournament
from xrsoccer_paper.tournament.prints import PDF_TITLE, Printer, fingerprint

_OUR_NAMES = re.compile(r"(round-[1-9][0-9]*|standings|diplomas)\.pdf")


class Renewed(NamedTuple):
    written: list[str]  # Bare names, such as `round-2.pdf`.
    notices: list[Text]


def renew_pdfs(folder: str | Path, tournament: Tournament) -> Renewed:
    """Writes each PDF that is missing or out of date, and deletes ours that are no longer due.

    A PDF that cannot be written gives a notice, and holds nothing up.
    """
    try:
        due = dict(_due(tournament))
    except Fault as fault:  # The paper cannot be used.
        return Renewed([], [fault.message])
    written = []
    notices: list[Text] = []
    for name in [*due, *_left_over(folder, due)]:
        path = Path(folder, name)
        try:
            if name not in due:
                _delete_if_ours(path)
            elif _needs_writing(path, fingerprint(due[name], tournament.settings)):
                notices += _write(path, due[name], tournament)
                written.append(name)
        except Fault as fault:
            notices.append(_as_notice(fault, name))
    return Renewed(written, list(dict.fromkeys(notices)))


def _as_notice(fault: Fault, name: str) -> Message:
    """Words a fault with no folder's path in it."""
    error = fault.__cause__
    if fault.code == "cannot-write" and isinstance(error, OSError):
        return Message("prints.not_renewed", file=name, reason=uncapitalised(error.strerror or ""))
    return Joined(os.path.basename(fault.file), fault.message, by=": ")


def _due(tournament: Tournament) -> Iterator[tuple[str, Contents]]:
    for draw in tournament.draws:
        yield f"round-{draw.round}.pdf", contents.of_round(tournament, draw.round)
    if tournament.draws:
        yield "standings.pdf", contents.of_standings(tournament)
    diplomas = contents.of_diplomas(tournament)
    if diplomas.diplomas:
        yield "diplomas.pdf", diplomas


def _left_over(folder: str | Path, due: dict[str, Contents]) -> list[str]:
    names = filter(_OUR_NAMES.fullmatch, os.listdir(folder))
    return sorted(name for name in names if name not in due)


def _bytes_if_ours(path: Path) -> bytes | None:
    if not path.is_file():
        return None
    with files.reading(path.name):
        data = path.read_bytes()
    return data if f"/Title ({PDF_TITLE})".encode() in data else None


def _delete_if_ours(path: Path) -> None:
    if _bytes_if_ours(path):
        with files.as_fault(path.name):
            path.unlink()


def _needs_writing(path: Path, wanted: str) -> bool:
    """Raises a fault if someone else's file has the name."""
    if not os.path.lexists(path):
        return True
    data = _bytes_if_ours(path)
    if data is None:
        raise Fault("would-replace", Message("tournament.not_ours", file=path.name))
    return f"/Keywords ({wanted})".encode() not in data


def _write(path: Path, shown: Contents, tournament: Tournament) -> list[Text]:
    """Writes the PDF, and returns what will not print as it should."""
    printer = Printer(tournament.settings, path.parent)
    document = printer.document(shown)
    [data] = document.files("pdf")
    files.write_files({str(path): data})
    flaws = document.all_warnings()
    names = printer.font_notices(tournament)
    if not names:
        return flaws
    return names + [flaw for flaw in flaws if not _is_about_letters(flaw)]


def _is_about_letters(flaw: Text) -> bool:
    return isinstance(flaw, Message) and flaw.key == "figure.font_lacks"
