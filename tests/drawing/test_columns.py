"""Blocks in columns."""

import pytest

from xrsoccer_paper.base.faults import WrongCall
from xrsoccer_paper.drawing.columns import Block, Column, fixed, kept_with_next, pour
from xrsoccer_paper.drawing.shapes import Box

TWO = [Box(0, 0, 50, 100), Box(60, 0, 50, 100)]


def blocks(*heights):
    return [fixed([], height) for height in heights]


def heights(columns):
    return [(column.page, [block.height for block in column.blocks]) for column in columns]


def test_a_block_that_keeps_with_the_next_moves_on_with_it():
    story = [*blocks(80), *kept_with_next(blocks(10)), *blocks(20, 70, 90)]
    assert heights(pour(story, TWO, TWO)) == [(1, [80]), (1, [10, 20, 70]), (2, [90])]


def test_the_last_page_is_balanced():
    columns = pour(blocks(100, 100, 20, 21, 22, 23), TWO, TWO)
    assert heights(columns)[2:] == [(2, [20, 21]), (2, [22, 23])]
    assert [column.box for column in columns[2:]] == TWO


def test_a_block_passes_all_the_short_columns_of_the_first_page():
    short = [box._replace(height=30) for box in TWO]
    assert heights(pour(blocks(10, 90), short, TWO)) == [(1, [10]), (2, [90])]


def test_a_block_that_no_column_holds_is_refused():
    with pytest.raises(WrongCall, match="too small"):
        pour(blocks(101), TWO, TWO)


def test_spare_height_goes_to_what_stretches_and_then_to_spaces():
    given = []
    figure = Block(40, lambda height: given.append(height) or [], stretch=30, space_before=9)
    shapes = Column(1, TWO[0], [figure, fixed([], 20, space_before=6)]).shapes()
    assert given == [70]
    assert [group.y for group in shapes] == [0, 80]
