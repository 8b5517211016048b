"""Which pages `bb sheet` prints, and the board on one page for notes."""

from xrsoccer_paper.base.faults import WrongCall
from xrsoccer_paper.base.messages import English
from xrsoccer_paper.bb.board import CIRCLE, COLUMNS, PENALTY_AREA, SIDES, Square
from xrsoccer_paper.bb.sheets import look, pieces
from xrsoccer_paper.bb.sheets.grid import ROWS_WITH_GOALS, SquareGrid
from xrsoccer_paper.bb.sheets.look import font, headed
from xrsoccer_paper.bb.sheets.reference import reference_page
from xrsoccer_paper.bb.sheets.tiles import tiled_board
from xrsoccer_paper.drawing import shapes as drawn
from xrsoccer_paper.drawing.furniture import line_to_fill_in
from xrsoccer_paper.drawing.paper import PAPERS, Paper
from xrsoccer_paper.drawing.shapes import Box, Page, Paths, Pen, Shape

_USUAL_SQUARE = 29
_SMALLEST_SQUARE = 15


def upright(paper: Paper) -> Paper:
    """Return the paper as portrait, or refuse it as too small."""
    paper = Paper(min(paper), max(paper))
    if paper.width < PAPERS["a5"].width or paper.height < PAPERS["a5"].height:
        raise WrongCall("The pieces do not fit on so small a paper.", "Use A5 or larger.")
    return paper


def kit(paper: Paper, square: float | None, *, overlays: bool) -> list[Page]:
    """Return the board, the goals, the aids and the reference. `square` asks for true scale."""
    landscape = paper.turned()
    largest = pieces.largest_square(landscape)
    size = square or min(_USUAL_SQUARE, largest)
    if not _SMALLEST_SQUARE <= size <= largest:
        cause = f"The pieces cannot be made for {size:g} mm squares on this paper."
        advice = "A square can be from {least}mm to {most}mm here, and more on a larger {@paper}."
        raise WrongCall(cause, English(advice, least=_SMALLEST_SQUARE, most=largest))
    if overlays:
        areas = {f"{side.title()}’s penalty area": PENALTY_AREA[side] for side in SIDES}
        areas["The centre circle"] = CIRCLE
        board = [pieces.overlay(landscape, size, name, squares) for name, squares in areas.items()]
    elif square:
        board = tiled_board(paper, size)
    else:
        board = [_board_for_notes(paper)]
    goals = [pieces.goal(landscape, size, side) for side in SIDES]
    return [*board, *goals, pieces.aids(paper, size), reference_page(paper)]


def _board_for_notes(paper: Paper) -> Page:
    shapes, room = headed(paper.printable, "The board")
    size = min((room.height - 7.5) / len(ROWS_WITH_GOALS), (room.width * 0.72 - 12) / len(COLUMNS))
    grid = SquareGrid(room.left + 6, room.top + 3, size, COLUMNS, ROWS_WITH_GOALS)
    shapes += [
        *grid.field(),
        *grid.goals(),
        grid.coordinates(grid.box.top - 2.6),
        grid.coordinates(grid.box.bottom + 2.6, with_rows=False),
        _goal_name(grid, "AWAY", row=ROWS_WITH_GOALS[-2]),
        _goal_name(grid, "HOME", row=ROWS_WITH_GOALS[1]),
    ]
    margin = Box(grid.box.right + 11, room.top, room.right - grid.box.right - 11, room.height - 0.5)
    shapes += _notes(margin)
    return Page(*paper, shapes)


def _goal_name(grid: SquareGrid, team: str, row: int) -> Shape:
    small = font(7, look.GREEN, "bold")
    cell = grid.cell(Square(COLUMNS[2], row))
    _, y = cell.centre
    words = [((cell.left, y), f"{team}’S"), ((cell.left, y + small.leading), "GOAL")]
    return drawn.centred_labels(words, small)


def _notes(box: Box) -> list[Shape]:
    """Draw blanks for the teams and the score, a small scatter template, and ruled lines."""
    pen = Pen(look.GRID, 0.2)
    heading = font(8, look.GREEN, "bold")
    shapes: list[Shape] = []
    for index, name in enumerate(("AWAY", "HOME", "SCORE")):
        line = box._replace(top=box.top + 10 * index, height=6)
        shapes += line_to_fill_in(line, name, font(8.5, weight="bold"), "", font(8), pen)

    top = box.top + 40
    template_square = min(box.width, 36) / 3
    shapes.append(drawn.label(box.left, top - 2.5, "SCATTER, D8", heading))
    shapes += pieces.scatter_template(box.left, top, template_square)

    top += 3 * template_square + 10
    spacing = 8
    count = int((box.bottom - top) / spacing)
    ruled = [top + spacing * number for number in range(1, count + 1)]
    shapes.append(drawn.label(box.left, top, "NOTES", heading))
    shapes.append(Paths([[(box.left, y), (box.right, y)] for y in ruled], pen))
    return shapes
