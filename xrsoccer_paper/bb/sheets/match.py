"""The match sheet: each side's turns, re-rolls, score and roster."""

from xrsoccer_paper.bb.board import SIDES, Side
from xrsoccer_paper.bb.sheets import look
from xrsoccer_paper.bb.sheets.look import font, headed
from xrsoccer_paper.drawing.furniture import blank
from xrsoccer_paper.drawing.outlines import boxes
from xrsoccer_paper.drawing.paper import Paper, cells, parted
from xrsoccer_paper.drawing.shapes import Box, Font, Page, Pen, Shape, centred_labels

# These three are the base game's.
_HALVES, _TURNS, _PLAYERS = ("1st", "2nd"), 8, 16
_REROLLS = 8
# Each column, and its share of the width.
_TRACKS = {"Half": 7, "Turn": 37, "Re-rolls used": 37, "Goals": 8, "Score": 11}
_ROSTER = {"No.": 5, "Name": 22, "Position": 13, "MA": 5, "ST": 5, "AG": 5, "AV": 5}
_ROSTER |= {"Skills": 23, "Keeper": 9, "Goals": 8}
_THIN, _THICK = Pen(look.GRID, 0.2), Pen(look.INK, 0.35)


def match_sheet(paper: Paper) -> Page:
    shapes, room = headed(paper.printable, "Match sheet")
    for side, box in zip(SIDES, cells(room.inset(0.5), 1, len(SIDES), 4), strict=True):
        shapes += _team(side, box)
    return Page(*paper, shapes)


def _team(side: Side, box: Box) -> list[Shape]:
    row = box.height / (_PLAYERS + 7.5)
    size = max(6, row * 1.5)
    plain, bold = font(size, look.MUTED), font(size, weight="bold")
    team, coach = cells(box._replace(height=1.3 * row), 2, 1, 4)
    shapes = blank(team, side.upper(), font(size * 1.4, look.TEAMS[side], "bold"), "", plain, _THIN)
    shapes += blank(coach, "Coach", bold, "", plain, _THIN)

    area = box._replace(top=box.top + 2 * row, height=4 * row)
    table, (halves, turns, rerolls, goals, _) = _table(area, _TRACKS, row, bold)
    shapes += _boxes(halves, 1, list(_HALVES), bold) + _boxes(goals, 1, [""] * len(_HALVES), plain)
    shapes += _boxes(turns, _TURNS, _counting(_TURNS) * len(_HALVES), bold)
    shapes += _boxes(rerolls, _REROLLS, _counting(_REROLLS) * len(_HALVES), plain)
    shapes += [*table, boxes([turns, goals], _THICK)]

    area = box._replace(top=area.bottom + row / 2, height=(_PLAYERS + 1) * row)
    table, (numbers, *others) = _table(area, _ROSTER, row, bold)
    shapes += _boxes(numbers, 1, _counting(_PLAYERS), plain)
    shapes.append(boxes((c for column in others for c in cells(column, 1, _PLAYERS, 0)), _THIN))
    return shapes + table


def _table(
    box: Box, shares: dict[str, int], head: float, face: Font
) -> tuple[list[Shape], list[Box]]:
    """A frame with a head, and the columns below that."""
    columns = parted(box._replace(top=box.top + head, height=box.height - head), shares.values())
    middles = ((column.centre[0], box.top + head / 2) for column in columns)
    return [
        boxes([box._replace(height=head)], _THICK, look.PALE_GREEN),
        centred_labels(zip(middles, shares, strict=True), face),
        boxes([box], _THICK),
    ], columns


def _boxes(area: Box, across: int, texts: list[str], face: Font) -> list[Shape]:
    grid = cells(area, across, len(texts) // across, 0)
    labels = [(cell.centre, text) for cell, text in zip(grid, texts, strict=True) if text]
    return [boxes(grid, _THIN), centred_labels(labels, face)]


def _counting(last: int) -> list[str]:
    return [str(number) for number in range(1, last + 1)]
