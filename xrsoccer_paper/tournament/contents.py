"""What each PDF of a tournament shows, as values that are quick to make and to compare."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from xrsoccer_paper.base.messages import Joined, Message, Text
from xrsoccer_paper.drawing.paper import parse_paper
from xrsoccer_paper.game.rules import OPPONENT, SIDES, Side, side_name
from xrsoccer_paper.spreadsheets.names import folded
from xrsoccer_paper.tournament import notices, progress
from xrsoccer_paper.tournament.diplomas import Diploma
from xrsoccer_paper.tournament.model import Draw, PlayerId, System, Table, Tournament
from xrsoccer_paper.tournament.standings import (
    Standing,
    order_in_words,
    shown_tie_breaks,
    standings,
    tie_breaks_in_words,
)
from xrsoccer_paper.tournament.wall import Column, Listing, scale_on

# On A4. Smaller paper has room for fewer.
_MOST_ROUNDS_WITH_SCORES = 8
_ROUNDS_TO_A_PAGE = 20

_PODIUM = 3
_RESIGNED = Message("prints.resigned_mark")


class Sheet(NamedTuple):
    home: str
    away: str
    round: str
    table: str
    link: str


class Contents(NamedTuple):
    """The parts of a PDF, in their order."""

    listings: Sequence[Listing] = ()
    sheets: Sequence[Sheet] = ()
    has_rules: bool = False
    diplomas: Sequence[Diploma] = ()


class _Seat(NamedTuple):
    name: str
    table: str
    side: Message
    opponent: str


def of_round(
    tournament: Tournament, round: int, links: Mapping[int, str] | None = None
) -> Contents:
    """Returns who sits where, the standings before the round, its sheets and at first the rules."""
    drawn = _as_drawn(tournament, round)
    listings = [_seating(drawn)]
    if round > 1:
        lot = notices.lot(drawn) if progress.knockout_draws(drawn) else None
        listings += _standings(drawn.after(round - 1), lot)
    return Contents(listings, _sheets(drawn, links or {}), has_rules=round == 1)


def of_standings(tournament: Tournament) -> Contents:
    return Contents(_standings(tournament, notices.lot(tournament)))


def of_diplomas(tournament: Tournament) -> Contents:
    if not progress.is_finished(tournament):
        return Contents()
    return Contents(diplomas=[Diploma(row.name, row.rank) for row in standings(tournament)])


def club_table(rows: Sequence[Standing], round: int | None) -> Listing:
    """Returns the standings of games that belong to no tournament's folder."""
    heading = Message("standings.standings")
    if round is not None:
        heading = Message("standings.after_round", round=round)
    columns = [
        *_ranks_and_names(rows),
        _wins(rows),
        _figures(rows, "lost", share=0.11),
        _figures(rows, "unfinished", share=0.13),
        *_tie_breaks_and_goals(rows, "swiss"),
    ]
    return Listing(heading, columns, tie_breaks_in_words(rows, "swiss"))


def _as_drawn(tournament: Tournament, round: int) -> Tournament:
    """Leaves out the later rounds, and those who came later: they outdate no earlier PDF."""
    drawn = tournament.after(round)
    seated = set[PlayerId]().union(*(draw.players for draw in drawn.draws))
    return replace(drawn, players=tuple(player for player in drawn.players if player.id in seated))


def _seating(tournament: Tournament) -> Listing:
    seats = []
    for table in tournament.draws[-1].tables:
        home = tournament.names[table.home]
        if table.away is None:
            seats.append(_Seat(home, "–", Message("tournament.bye"), ""))
            continue
        away = tournament.names[table.away]
        seats.append(_Seat(home, str(table.number), side_name("home"), away))
        seats.append(_Seat(away, str(table.number), side_name("away"), home))
    seats.sort(key=lambda seat: folded(seat.name))
    opponents = [seat.opponent for seat in seats]
    columns = [
        Column(Message("standings.player"), 0.36, [seat.name for seat in seats], is_name=True),
        Column(
            Message("pairing.table"), 0.12, [seat.table for seat in seats], bold_rows=len(seats)
        ),
        Column(Message("prints.side"), 0.25, [seat.side for seat in seats]),
        Column(Message("prints.opponent"), 0.32, opponents, is_name=True, size=0.85),
    ]
    note = "prints.third_place" if progress.plays_for_third(tournament) else "prints.seating"
    return Listing(progress.stage(tournament), columns, Message(note))


def _sheets(tournament: Tournament, links: Mapping[int, str]) -> list[Sheet]:
    """Returns a sheet for each game, but none for one that an absent player forfeits."""
    draw = tournament.draws[-1]
    sheets = []
    for table in draw.tables:
        if table.away is None:
            continue
        if table.is_forfeit and tournament.absent.intersection(table.losers):
            continue
        sheet = Sheet(
            home=tournament.names[table.home],
            away=tournament.names[table.away],
            round=str(draw.round),
            table=str(table.number),
            link=links.get(table.number, ""),
        )
        sheets.append(sheet)
    return sheets


def _standings(tournament: Tournament, lot: Message | None) -> list[Listing]:
    """Returns one listing, or several where the rounds are too many for one page's width."""
    rows = standings(tournament)
    scale = min(1.0, scale_on(parse_paper(tournament.settings.paper)))
    with_scores = len(tournament.draws) <= round(_MOST_ROUNDS_WITH_SCORES * scale)
    rounds = [_round_column(draw, rows, with_scores=with_scores) for draw in tournament.draws]
    key = _key_to_marks(tournament, with_scores=with_scores)
    note = Joined(order_in_words(tournament, rows), key)
    to_a_page = round(_ROUNDS_TO_A_PAGE * scale)
    listings = []
    for first in range(0, max(1, len(rounds)), to_a_page):
        columns = [
            *_ranks_and_names(rows),
            *rounds[first : first + to_a_page],
            _wins(rows),
            *_tie_breaks_and_goals(rows, tournament.settings.system),
        ]
        listings.append(Listing(_heading(tournament), columns, note, announcement=lot or ""))
    return listings


def _heading(tournament: Tournament) -> Message:
    if progress.is_finished(tournament):
        return Message("prints.final_standings")
    if not tournament.draws or progress.waiting(tournament):
        return Message("standings.standings")
    return Message("standings.after_round", round=len(tournament.draws))


def _ranks_and_names(rows: Sequence[Standing]) -> list[Column]:
    ranks = [str(row.rank) for row in rows]
    names = [row.name for row in rows]
    leaders = sum(row.rank <= _PODIUM for row in rows)
    return [
        Column(Message("standings.rank"), 0.12, ranks, bold_rows=len(rows)),
        Column(Message("standings.player"), 0.35, names, is_name=True, bold_rows=leaders),
    ]


def _wins(rows: Sequence[Standing]) -> Column:
    return _figures(rows, "won", share=0.11)._replace(bold_rows=len(rows), size=1.0)


def _tie_breaks_and_goals(rows: Sequence[Standing], system: System) -> list[Column]:
    columns = [_figures(rows, name, share=0.08) for name in shown_tie_breaks(rows, system)]
    goals = [f"{row.figures['for']}:{row.figures['against']}" for row in rows]
    return [*columns, Column(Message("prints.goals"), 0.1, goals, size=0.8)]


def _figures(rows: Sequence[Standing], name: str, *, share: float) -> Column:
    cells = [str(row.figures[name]) for row in rows]
    return Column(Message(f"standings.{name}"), share, cells, size=0.8)


def _round_column(draw: Draw, rows: Sequence[Standing], *, with_scores: bool) -> Column:
    marks = {
        player: _mark(table, side, player, with_score=with_scores)
        for table in draw.tables
        for side, player in zip(SIDES, table.players, strict=False)
    }
    cells = [marks.get(row.player, "") for row in rows]
    return Column(str(draw.round), 0.085 if with_scores else 0.04, cells, size=0.7)


def _mark(table: Table, side: Side, player: PlayerId, *, with_score: bool) -> Text:
    """Returns a game as one of its players saw it, such as `+3:1`."""
    outcome = table.outcome
    if outcome is None:
        return ""
    sign = "="
    if player == table.winner:
        sign = "+"
    elif player in table.losers:
        sign = "–"
    if not with_score or table.away is None or table.is_forfeit:
        return sign
    if outcome.ending == "resignation":
        return Joined(sign, _RESIGNED, by="")
    return f"{sign}{outcome.score.of(side)}:{outcome.score.of(OPPONENT[side])}"


def _key_to_marks(tournament: Tournament, *, with_scores: bool) -> Message:
    """Explains the signs, and those of the other marks that the page has."""
    sentences = [Message("prints.marks")]
    if not with_scores:
        return Joined(*sentences)
    tables = [table for draw in tournament.draws for table in draw.tables]
    if any(table.away is None or table.is_forfeit for table in tables):
        sentences.append(Message("prints.unplayed_key"))
    if any(table.outcome and table.outcome.ending == "resignation" for table in tables):
        sentences.append(Message("prints.resigned_key", mark=_RESIGNED))
    return Joined(*sentences)
