"""The match sheet: each side's turns, re-rolls, score and roster."""

from xrsoccer_paper.bb.board import SIDES, Side
from xrsoccer_paper.bb.sheets import look
from xrsoccer_paper.bb.sheets.look import font, headed
from xrsoccer_paper.drawing.furniture import line_to_fill_in
from xrsoccer_paper.drawing.outlines import boxes
from xrsoccer_paper.drawing.paper import Paper, cells, split_into_columns
from xrsoccer_paper.drawing.shapes import Box, Font, Page, Pen, Shape, centred_labels

# These three are the base game's.
_HALVES = ("1st", "2nd")
_TURNS = 8
_PLAYERS = 16

_REROLLS = 8
# Each column, and its share of the width.
_TRACKS = {"Half": 7, "Turn": 37, "Re-rolls used": 37, "Goals": 8, "Score": 11}
_ROSTER = {
    "No.": 5,
    "Name": 22,
    "Position": 13,
    "MA": 5,
    "ST": 5,
    "AG": 5,
    "AV": 5,
    "Skills": 23,
    "Keeper": 9,
    "Goals": 8,
}
_THIN = Pen(look.GRID, 0.2)
_THICK = Pen(look.INK, 0.35)


def match_sheet(paper: Paper) -> Page:
    shapes, room = headed(paper.printable, "Match sheet")
    areas = cells(room.inset(0.5), columns=1, rows=len(SIDES), gutter=4)
    for side, box in zip(SIDES, areas, strict=True):
        shapes += _team(side, box)
    return Page(*paper, shapes)


def _team(side: Side, box: Box) -> list[Shape]:
    row_height = box.height / (_PLAYERS + 7.5)
    size = max(6, row_height * 1.5)
    names = box._replace(height=1.3 * row_height)
    tracks = box._replace(top=box.top + 2 * row_height, height=4 * row_height)
    roster = box._replace(top=tracks.bottom + row_height / 2, height=(_PLAYERS + 1) * row_height)
    return [
        *_names(side, names, size),
        *_tracks(tracks, row_height, size),
        *_roster(roster, row_height, size),
    ]


def _names(side: Side, box: Box, size: float) -> list[Shape]:
    plain = font(size, look.MUTED)
    team, coach = cells(box, columns=2, rows=1, gutter=4)
    return [
        *line_to_fill_in(
            team, side.upper(), font(size * 1.4, look.TEAMS[side], "bold"), "", plain, _THIN
        ),
        *line_to_fill_in(coach, "Coach", font(size, weight="bold"), "", plain, _THIN),
    ]


def _tracks(box: Box, head_height: float, size: float) -> list[Shape]:
    plain = font(size, look.MUTED)
    bold = font(size, weight="bold")
    columns = _columns(box, _TRACKS, head_height)
    turns = _counting(_TURNS) * len(_HALVES)
    rerolls = _counting(_REROLLS) * len(_HALVES)
    return [
        *_labelled_cells(columns["Half"], list(_HALVES), bold),
        *_labelled_cells(columns["Goals"], [""] * len(_HALVES), plain),
        *_labelled_cells(columns["Turn"], turns, bold, across=_TURNS),
        *_labelled_cells(columns["Re-rolls used"], rerolls, plain, across=_REROLLS),
        *_frame_and_head(box, columns, head_height, bold),
        boxes([columns["Turn"], columns["Goals"]], _THICK),
    ]


def _roster(box: Box, head_height: float, size: float) -> list[Shape]:
    columns = _columns(box, _ROSTER, head_height)
    numbers, *others = columns.values()
    empty = [cell for other in others for cell in cells(other, columns=1, rows=_PLAYERS, gutter=0)]
    return [
        *_labelled_cells(numbers, _counting(_PLAYERS), font(size, look.MUTED)),
        boxes(empty, _THIN),
        *_frame_and_head(box, columns, head_height, font(size, weight="bold")),
    ]


def _columns(table: Box, shares: dict[str, int], head_height: float) -> dict[str, Box]:
    """Return the room of each column below the table's head, by its title."""
    body = table._replace(top=table.top + head_height, height=table.height - head_height)
    return dict(zip(shares, split_into_columns(body, shares.values()), strict=True))


def _frame_and_head(
    table: Box, columns: dict[str, Box], head_height: float, face: Font
) -> list[Shape]:
    y = table.top + head_height / 2
    titles = [((column.centre[0], y), title) for title, column in columns.items()]
    return [
        boxes([table._replace(height=head_height)], _THICK, look.PALE_GREEN),
        centred_labels(titles, face),
        boxes([table], _THICK),
    ]


def _labelled_cells(area: Box, texts: list[str], face: Font, across: int = 1) -> list[Shape]:
    grid = cells(area, columns=across, rows=len(texts) // across, gutter=0)
    labels = [(cell.centre, text) for cell, text in zip(grid, texts, strict=True) if text]
    return [boxes(grid, _THIN), centred_labels(labels, face)]


def _counting(last: int) -> list[str]:
    return [str(number) for number in range(1, last + 1)]
