"""A story of blocks, poured into the columns of pages. reportlab's platypus chooses the breaks."""

import io
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from reportlab.platypus import BaseDocTemplate, Flowable, Frame, FrameBreak, PageTemplate

from xrsoccer_paper.base.faults import WrongCall
from xrsoccer_paper.base.messages import English
from xrsoccer_paper.drawing.shapes import Box, Group, Shape

_BALANCING_STEP = 4.0
_MOST_ADDED_SPACE = 1.0  # To end at the foot, a column's spaces grow by up to this share.


class Block(NamedTuple):
    """What is never broken, such as a line of text or a figure."""

    height: float  # The least that it needs.
    draw: Callable[[float], Sequence[Shape]]  # From its top left corner, in the height that it got.
    stretch: float = 0  # How much more height it can use.
    space_before: float = 0  # Left out at the top of a column.
    keeps_with_next: bool = False


class Column(NamedTuple):
    page: int  # From 1.
    box: Box
    blocks: list[Block]

    def shapes(self) -> list[Shape]:
        """Draws the blocks. Spare height goes first to those that stretch, and then to spaces."""
        spaces = [0.0, *(block.space_before for block in self.blocks[1:])]
        spare = self.box.height - total_height(self.blocks)
        stretch = sum(block.stretch for block in self.blocks)
        stretched = _share(spare, of=stretch)
        spare -= stretched * stretch
        widened = spare / sum(spaces) if 0 < spare < _MOST_ADDED_SPACE * sum(spaces) else 0

        shapes: list[Shape] = []
        top = self.box.top
        for block, space in zip(self.blocks, spaces, strict=True):
            top += space * (1 + widened)
            height = block.height + stretched * block.stretch
            shapes.append(Group(self.box.left, top, block.draw(height)))
            top += height
        return shapes


def fixed(shapes: Sequence[Shape], height: float, space_before: float = 0) -> Block:
    return Block(height, lambda _: shapes, space_before=space_before)


def total_height(blocks: Sequence[Block]) -> float:
    """Returns the least height of the blocks, one under another."""
    return sum(block.height for block in blocks) + sum(block.space_before for block in blocks[1:])


def stacked(blocks: list[Block]) -> Block:
    """Returns the blocks as one."""
    height = total_height(blocks)
    return fixed(Column(1, Box(0, 0, 0, height), blocks).shapes(), height)


def kept_with_next(blocks: Sequence[Block]) -> list[Block]:
    return [block._replace(keeps_with_next=True) for block in blocks]


def pour(story: Sequence[Block], first_page: Sequence[Box], later: Sequence[Box]) -> list[Column]:
    """Returns the columns that hold the story. The last page shares its blocks out evenly."""
    if first_page[0].height <= 0 or any(block.height > later[0].height for block in story):
        cause = "The paper is too small for this article."
        raise WrongCall(cause, English("Use a larger {@paper}."))
    columns = _break(story, first_page, later)
    last_page = columns[-1].page
    full = [column for column in columns if column.page < last_page]
    return full + _balanced(columns[len(full) :], first_page if last_page == 1 else later)


def _balanced(columns: list[Column], boxes: Sequence[Box]) -> list[Column]:
    """Breaks one page again, as if its columns were as short as they can be."""
    story = [block for column in columns for block in column.blocks]
    height = max(total_height(story) / len(boxes), _tallest_kept_together(story))
    while height < boxes[0].height:
        shorter = [box._replace(height=height) for box in boxes]
        trial = _break(story, shorter, shorter)
        if trial[-1].page == 1:
            pairs = zip(boxes, trial, strict=False)
            return [Column(columns[0].page, box, column.blocks) for box, column in pairs]
        height += _BALANCING_STEP
    return columns


def _tallest_kept_together(story: Sequence[Block]) -> float:
    tallest = 0.0
    run = 0.0
    for block in story:
        run += block.space_before + block.height
        tallest = max(tallest, run)
        if not block.keeps_with_next:
            run = 0
    return tallest


def _share(part: float, *, of: float) -> float:
    return min(1, max(0, part) / of) if of else 0


def _break(story: Sequence[Block], first_page: Sequence[Box], later: Sequence[Box]) -> list[Column]:
    document = _Document(first_page, later)
    document.build([_Flowable(block) for block in story])
    return list(document.columns.values())


class _Flowable(Flowable):
    """A block's room. It is drawn later, as shapes, which any back end can write."""

    def __init__(self, block: Block) -> None:
        super().__init__()
        self.block = block
        self.height = block.height
        self.spaceBefore = block.space_before
        self.keepWithNext = block.keeps_with_next

    def split(self, width: float, height: float) -> list[Any]:
        """Moves on whole. Left alone, platypus gives up after two columns that are too short."""
        return [FrameBreak(), _Flowable(self.block)]

    def draw(self) -> None:
        pass


class _Frame(Frame):
    """A column's room. Nothing is drawn in it, so it can count in millimetres."""

    def __init__(self, box: Box) -> None:
        super().__init__(0, 0, box.width, box.height, topPadding=0, bottomPadding=0)
        self.box = box


class _Document(BaseDocTemplate):
    """Notes the column in which each block lands."""

    frame: Any

    def __init__(self, first_page: Sequence[Box], later: Sequence[Box]) -> None:
        templates = [
            PageTemplate("first", list(map(_Frame, first_page)), autoNextPageTemplate="later"),
            PageTemplate("later", list(map(_Frame, later))),
        ]
        super().__init__(io.BytesIO(), pageTemplates=templates)
        self.columns: dict[tuple[int, Box], Column] = {}

    def afterFlowable(self, flowable: Flowable) -> None:
        if isinstance(flowable, _Flowable):
            box = self.frame.box
            column = self.columns.setdefault((self.page, box), Column(self.page, box, []))
            column.blocks.append(flowable.block)
