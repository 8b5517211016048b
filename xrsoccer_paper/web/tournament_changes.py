"""What a page's form asks of a tournament. Each change refuses a form that is out of date."""

import time
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.tournament import changes
from xrsoccer_paper.tournament.changes import Changed
from xrsoccer_paper.tournament.folder import Change
from xrsoccer_paper.tournament.model import Entry, Outcome, Source, Tournament
from xrsoccer_paper.web.stored_tournaments import Seat, Seating, TableState, table_state

STALE = "stale"  # The code of the refusal.


def newest_draw(tournament: Tournament) -> str:
    return tournament.draws[-1].id if tournament.draws else ""


def if_newest(tournament: Tournament, draw: str, change: Change) -> Changed:
    """Make the change only while `draw` is the newest, and say if another has taken its place."""
    if draw != newest_draw(tournament):
        raise _stale()
    changed = change(tournament)
    rounds = len(changed.tournament.draws)
    if rounds == len(tournament.draws) and newest_draw(changed.tournament) != draw:
        notice = Message("desk.redrawn", round=rounds)
        return Changed(changed.tournament, (*changed.notices, notice))
    return changed


def set_result(
    tournament: Tournament, seating: Seating, source: Source, outcome: Outcome | None
) -> Changed:
    """With no outcome, take back what this source has said."""
    seatings = (Seating.of(draw.id, table) for draw in tournament.draws for table in draw.tables)
    if seating not in seatings:
        raise _stale()
    if outcome is None:
        return changes.withdraw_result(tournament, seating.draw, seating.table, source)
    entry = Entry(outcome, time.time())
    return changes.enter_result(tournament, seating.draw, seating.table, source, entry)


def report(
    tournament: Tournament, seat: Seat, seen: TableState, outcome: Outcome | None
) -> Changed:
    check_unchanged(tournament, seat, seen)
    return set_result(tournament, seen.seating, "report", outcome)


def check_unchanged(tournament: Tournament, seat: Seat, seen: TableState | None) -> None:
    if table_state(tournament, seat) != seen:
        raise _stale()


def choose_settings(tournament: Tournament, choices: Mapping[str, Any]) -> Changed:
    changed = changes.change_settings(tournament, replace(tournament.settings, **choices))
    return Changed(changed.tournament, (*changed.notices, Message("desk.saved")))


def _stale() -> Fault:
    return Fault(STALE, Message("desk.stale"))
