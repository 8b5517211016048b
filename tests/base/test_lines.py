import io

import pytest

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.lines import SIZE_LIMIT, read_lines


def lines(data, encoding=None):
    return [(line.text, line.guessed) for line in read_lines(io.BytesIO(data), encoding)]


@pytest.mark.parametrize(
    ("saved_as", "end", "guessed"),
    [
        ("utf-8", "\n", ""),
        ("utf-8-sig", "\r\n", ""),
        ("utf-16", "\r", ""),
        ("cp1252", "\r\n", "Windows-1252"),
    ],
)
def test_letters_survive_and_a_guess_is_marked(saved_as, end, guessed):
    assert lines(f"Zoë{end}012{end}".encode(saved_as)) == [("Zoë", guessed), ("012", "")]


@pytest.mark.parametrize("saved_as", ["cp1250", "utf-8", "utf-8-sig", "utf-16"])
def test_a_named_encoding_gives_way_to_plain_unicode(saved_as):
    assert lines("Łucja".encode(saved_as), "cp1250") == [("Łucja", "")]


@pytest.mark.parametrize("saved_as", ["utf-32", "utf-32-be"])
def test_utf_32_is_read_when_named(saved_as):
    assert lines("Łucja".encode(saved_as), "utf-32") == [("Łucja", "")]


def test_past_the_limit_nothing_is_guessed():
    data = b"a" * (SIZE_LIMIT - 4) + b"\nZo\xeb"
    assert lines(data)[1] == ("Zoë", "Windows-1252")
    assert lines(b"a" + data, "cp1252")[1] == ("Zoë", "")
    with pytest.raises(Fault) as refusal:
        lines(b"a" + data)
    assert (refusal.value.code, refusal.value.place[:2]) == ("not-text", (2, 3))


def test_a_binary_file_is_refused_before_its_first_line():
    with pytest.raises(Fault) as refusal:
        next(read_lines(io.BytesIO(b"%PDF-1.6\n%\xe2\xe3\n1 0 obj\nab\0")))
    assert (refusal.value.code, refusal.value.place[:2]) == ("not-text", (4, 3))


def test_a_byte_order_mark_does_not_cut_a_long_line_in_two():
    with pytest.raises(Fault, match="longer than 1 MB"):
        lines(b"\xef\xbb\xbf" + b"a" * (SIZE_LIMIT + 50))
