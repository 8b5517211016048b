"""How a clean record is laid out."""

from itertools import pairwise

import pytest

from tests.helpers import cases, read, record_of
from xrsoccer_paper.records.writer import format_moves


def test_each_line_takes_the_moves_that_fit_in_79_columns():
    for case in cases("games")[:5]:
        lines = format_moves(record_of(case)).splitlines()
        assert max(map(len, lines)) <= 79
        for line, following in pairwise(lines):
            assert len(f"{line}  {following.split('  ')[0]}") > 79


@pytest.mark.parametrize(
    ("comment", "written"),
    [("a", "{a}"), ("a }", "(a })"), ("a } (b)", "(a } (b))"), ("a } b)", "# a } b)")],
)
def test_a_comment_takes_the_first_form_that_it_cannot_end_early(comment, written):
    [game] = read(f"012 # {comment}")
    assert format_moves(game.record) == f"1. 012 {written}"
