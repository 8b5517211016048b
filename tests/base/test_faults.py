"""What a fault quotes, and where it points."""

import io
from pathlib import Path

import pytest

from xrsoccer_paper.base.checked_toml import TomlFile
from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.lines import stream_lines
from xrsoccer_paper.base.text import clipped


def test_clipped_text_fills_its_room_with_the_dots():
    assert (clipped("abcdefgh", 8), clipped("abcdefghi", 8)) == ("abcdefgh", "abcde...")


def test_a_value_is_found_under_its_own_key():
    Path("position.toml").write_text('home = ["g19"]\naway = [\n  "h20", "g19",\n]')
    place = TomlFile("position.toml", "bad-position").place_of_value("away", "g19")
    assert (place.line, place.column, place.width) == (3, 11, 3)


def test_a_stream_that_breaks_off_inside_a_character_is_refused():
    with pytest.raises(Fault, match="This file is not utf-16-le text"):
        list(stream_lines(io.BytesIO("012\n444".encode("utf-16-le")[:-1]), "utf-16-le"))
