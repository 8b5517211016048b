"""Comments over several lines: their size, their end and their encoding."""

import pytest

from tests.helpers import moves_of, read, texts_of
from xrsoccer_paper.base.lines import SIZE_LIMIT


def test_each_line_and_line_end_counts_once_towards_the_limit():
    text = "a\n" + "b" * (SIZE_LIMIT // 2) + "\n"
    text = text.ljust(SIZE_LIMIT, "c")
    [game] = read(f"012 {{{text}}}")
    assert game.fault is None
    assert list(map(len, texts_of(game.record, 1))) == [SIZE_LIMIT]
    [game] = read(f"012 {{{text}c}}")
    assert game.fault and game.fault.code == "too-large"


def test_a_comment_may_close_at_the_start_of_a_line():
    [game] = read("012 {good\n} 444")
    assert (moves_of(game.record), texts_of(game.record, 1)) == ("012 444", ["good"])


@pytest.mark.parametrize("text", ["Café cup\n012", "012 {at the\ncafé}", "012 {café\nnoir}"])
def test_a_guessed_encoding_in_a_title_or_a_long_comment_gets_a_warning(text):
    [game] = read(text.encode("cp1252"))
    [warning] = game.warnings
    assert str(warning.message).startswith(
        "This line is not UTF-8, so it was read as Windows-1252."
    )
