"""All the pages of `bb sheet`."""

from xrsoccer_paper.base.faults import WrongCall
from xrsoccer_paper.bb.board import CIRCLE, PENALTY_AREA, SIDES
from xrsoccer_paper.bb.sheets import boards, pieces
from xrsoccer_paper.bb.sheets.reference import reference
from xrsoccer_paper.drawing.paper import PAPERS, Paper
from xrsoccer_paper.drawing.shapes import Page

_USUAL_SQUARE = 29
_SMALLEST_SQUARE = 15


def upright(paper: Paper) -> Paper:
    paper = pieces.landscape(paper).turned()
    if paper.width < PAPERS["a5"].width or paper.height < PAPERS["a5"].height:
        raise WrongCall("The pieces do not fit on so small a paper.", "Use A5 or larger.")
    return paper


def kit(paper: Paper, square: float | None, *, overlays: bool) -> list[Page]:
    largest = pieces.largest_square(paper)
    size = square or min(_USUAL_SQUARE, largest)
    if not _SMALLEST_SQUARE <= size <= largest:
        cause = f"The pieces cannot be made for {size:g} mm squares on this paper."
        raise WrongCall(
            cause,
            f"A square can be from {_SMALLEST_SQUARE}mm to {largest:g}mm here, and more on a larger"
            " --paper.",
        )
    if overlays:
        areas = {f"{side.title()}’s penalty area": PENALTY_AREA[side] for side in SIDES}
        areas["The centre circle"] = CIRCLE
        field = [pieces.overlay(paper, size, *area) for area in areas.items()]
    else:
        field = boards.tiled(paper, size) if square else [boards.one_page(paper)]
    goals = [pieces.goal(paper, size, side) for side in SIDES]
    return [*field, *goals, pieces.aids(paper, size), reference(paper)]
