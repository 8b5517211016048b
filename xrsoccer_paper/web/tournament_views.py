"""A round and the standings, as the desk and the projector show them."""

from typing import NamedTuple

from xrsoccer_paper.base.messages import Message, Text
from xrsoccer_paper.game.rules import Side
from xrsoccer_paper.tournament import progress
from xrsoccer_paper.tournament.model import Draw, Source, Table, Tournament
from xrsoccer_paper.tournament.standings import (
    Standing,
    order_in_words,
    shown_tie_breaks,
    standings,
)
from xrsoccer_paper.web.scores import score_cells, score_text
from xrsoccer_paper.web.stored_tournaments import Seat, Seating


class TableView(NamedTuple):
    seat: Seat
    seating: Seating
    home: str
    away: str | None  # None for a bye.
    winner: Side | None
    score: Text
    cells: list[str]
    source: Source | None


class RoundView(NamedTuple):
    number: int
    stage: Message
    tables: list[TableView]
    missing: list[int]
    plays_for_third: bool


class Ranking(NamedTuple):
    heading: Message
    rows: list[Standing]
    tie_breaks: list[str]
    order: Text  # Explains the tie-breaks.


def round_view(tournament: Tournament, number: int) -> RoundView:
    then = tournament.after(number)
    draw = then.draws[-1]
    return RoundView(
        number=number,
        stage=progress.stage(then),
        tables=[_table_view(tournament, draw, table) for table in draw.tables],
        missing=progress.missing(then),
        plays_for_third=progress.plays_for_third(then),
    )


def ranking(tournament: Tournament) -> Ranking:
    rows = standings(tournament)
    is_final = progress.is_finished(tournament)
    return Ranking(
        heading=Message("prints.final_standings" if is_final else "standings.standings"),
        rows=rows,
        tie_breaks=shown_tie_breaks(rows, tournament.settings.system),
        order=order_in_words(tournament, rows),
    )


def _table_view(tournament: Tournament, draw: Draw, table: Table) -> TableView:
    outcome = None if table.away is None else table.outcome
    return TableView(
        seat=Seat(draw.round, table.number),
        seating=Seating.of(draw.id, table),
        home=tournament.names[table.home],
        away=None if table.away is None else tournament.names[table.away],
        winner=outcome.winner if outcome else None,
        score=score_text(outcome),
        cells=score_cells(outcome),
        source=table.source,
    )
