"""A comment over several lines is measured as a whole."""

from tests.helpers import read
from xrsoccer_paper.base.lines import SIZE_LIMIT


def test_each_line_and_line_end_counts_once_towards_the_limit():
    text = "a\n" + "b" * (SIZE_LIMIT // 2) + "\n"
    text = text.ljust(SIZE_LIMIT, "c")
    [game] = read(f"012 {{{text}}}")
    assert game.fault is None
    assert list(map(len, game.record.texts(1))) == [SIZE_LIMIT]
    [game] = read(f"012 {{{text}c}}")
    assert game.fault and game.fault.code == "too-large"
