"""The helpers for sentences, and the words and places of faults in users' files."""

import errno
import io
import os
from pathlib import Path

import pytest

from tests.refusals import MB, refusal, said_of
from xrsoccer_paper.base import files
from xrsoccer_paper.base.checked_toml import TomlFile
from xrsoccer_paper.base.faults import Fault, Place
from xrsoccer_paper.base.lines import Line, lines_of, read_lines, size_of, stream_lines
from xrsoccer_paper.base.messages import choices_for, listed, some_of
from xrsoccer_paper.base.text import clipped, columns, counted, nearest, plain, safe_line

SETTINGS = '# size\nname = "a"\n[dots]\n  size = 1\n"name" = true\n[[lines]]\nsize = 2.5'


def toml(text):
    Path("a.toml").write_bytes(text if isinstance(text, bytes) else text.encode())
    return TomlFile("a.toml", "bad")


def texts(data, encoding=None, reader=read_lines):
    return [line.text for line in reader(io.BytesIO(data), encoding)]


def test_sentences():
    assert [str(listed("abc"[:n])) for n in range(4)] == ["", "a", "a and b", "a, b and c"]
    assert str(some_of("abcdefgh")) == "a, b, c, d, e, f, g and h"
    assert str(some_of("abcdefghi")) == "a, b, c, d, e, f, g, h and 1 more"
    assert [counted(n, "go") for n in (0, 1, 2000)] == ["0 gos", "1 go", "2,000 gos"]
    assert [clipped("a" * n) for n in (40, 41)] == ["a" * 40, "a" * 37 + "..."]
    assert safe_line("a\tb\n\x1b") == "a b \\u001b"
    assert choices_for("SIZ", ["Size", "b"]) == "Did you mean Size? The choices are Size and b."
    assert choices_for("x", ["Size", "b"]) == "The choices are Size and b."
    assert nearest("a" * 40 + "b" * 9, ["a" * 40], 1.0) == "a" * 40
    assert columns("a日") == 3


def test_a_place_counts_the_writers_own_characters():
    assert plain("！～＼｟…\u200b\xa0–") == "!~＼｟... -"
    line = Line(3, "…\u200b{\u200ba}")
    assert line.place(3, 6) == Place(3, 3, line.text, 4)
    assert line.place(3, 3).width == 1
    assert (line.own(4, 5), line.between(3, 5), line.between(-1, 3)) == ("a", "\u200ba", "…\u200b")
    assert Line(1, "{a}").between(0, 2) == "a"
    assert Place(7) == (7, 1, "", 1, "")
    assert [line.number for line in lines_of("a\r\nb\rc\n")] == [1, 2, 3, 4]
    assert (size_of("ab"), size_of("äb")) == (2, 3)


def test_what_is_dropped_from_a_line():
    data = "\ufeffa\n\ufeffb\n```text\n`c\nd\x1a".encode()
    assert texts(data, reader=stream_lines) == ["a", "\ufeffb", "", "`c", "d"]


def test_a_named_encoding_gives_way_to_plain_unicode():
    assert texts("ä".encode(), "cp1250") == texts("ä".encode("utf-16"), "cp1250") == ["ä"]
    for encoding in ("utf-16-be", "utf-16-le", "utf-32-be", "utf-32-le"):
        assert texts("ab".encode(encoding), encoding[:6]) == ["ab"]


def test_bytes_that_are_no_text():
    binary = (
        "This is a binary file, not a text file. Save it as plain text or CSV, and give that file. "
        "If it is UTF-16 text, add --encoding utf-16."
    )
    assert refusal(texts, b"a\nbc\0") == ("not-text", (2, 3, 1), binary)
    assert refusal(texts, b"\xe4\nx\nbcd\0\nefgh") == ("not-text", (3, 4, 1), binary)
    assert refusal(texts, b"a\nbc\xe4", "utf-8", stream_lines) == (
        "not-text",
        (2, 3, 1),
        "This line is not utf-8 text. Name the file's true encoding with --encoding.",
    )
    assert refusal(texts, b"\xff\xfea")[2].startswith("This file is not utf-16 text.")


def test_both_sides_of_the_limits_of_a_line_a_guess_and_a_file():
    assert list(map(len, texts(b"a" * MB + b"\r\nb", reader=stream_lines))) == [MB, 1]
    assert refusal(texts, b"\n" + b"a" * (MB + 1)) == (
        "too-large",
        (2, 1, 1),
        "This line is longer than 1 MB, so the rest of the file was not read. "
        "Is it the right file?",
    )
    assert texts(b"\xe4\n".ljust(MB))[0] == "ä"
    assert refusal(texts, b"\xe4\n".ljust(MB + 1))[:2] == ("not-text", (1, 1, 1))
    assert len(files.read_at_most(io.BytesIO(bytes(MB)), 1)) == MB
    assert refusal(files.read_at_most, io.BytesIO(bytes(MB + 1)), 1) == (
        "too-large",
        (1, 1, 1),
        "This file is larger than 1 MB, so it was not read. Is it the right file?",
    )


def test_a_key_or_a_value_that_is_not_allowed():
    file = toml(SETTINGS)
    keys = file.check_keys
    kind = file.check_kind
    choices = "The choices are sizes."
    for call, place, said in [
        ((keys, "", ["name"], ["sizes"]), (2, 1, 4), f'There is no key "name". {choices}'),
        ((keys, "", ["dots"], ["sizes"]), (3, 2, 4), f'There is no key "dots". {choices}'),
        ((keys, "", ["lines"], ["x"]), (6, 3, 5), 'There is no key "lines". The choices are x.'),
        (
            (keys, "dots", ["sizes", "size"], ["sizes"]),
            (4, 3, 4),
            f'There is no key "size" in [dots]. Did you mean sizes? {choices}',
        ),
        ((kind, "", "name", "a", int), (2, 1, 4), 'name must be a whole number, not "a".'),
        (
            (kind, "dots", "name", True, float),
            (5, 2, 4),
            "name must be a number, not true or false.",
        ),
        (
            (kind, "lines", "size", 2.5, int),
            (7, 1, 4),
            "size must be a whole number, not a number.",
        ),
        ((kind, "", "size", None, str), None, "size must be text in quotes, not a date."),
        ((kind, "dots", "lines", 1, dict), None, "lines must be a [section], not a whole number."),
    ]:
        assert refusal(*call) == ("bad", place, said)
    kind("dots", "size", 1, float)
    kind("dots", "size", 1, int)
    assert file.place_of_value("name", "x") == Place(2, 1, 'name = "a"', 4)
    assert file.place_of_value("name", "a") == Place(2, 9, 'name = "a"', 1)
    assert file.place_of_value("other", "a") is None
    assert toml('a = [\n"x"]').place_of_value("a", "x") == Place(2, 2, '"x"]', 1)


def test_the_format_of_a_file():
    for text in ("", "format = 1", 'format = "1"'):
        file = toml(text)
        file.check_format(1)
        assert file.values == {}
    assert refusal(toml("\nformat = 2").check_format, 1) == (
        "bad",
        (2, 1, 6),
        "This version of xrsoccer reads such files in format 1 only. "
        "Upgrade xrsoccer, or write format = 1.",
    )


@pytest.mark.parametrize(
    ("text", "place", "reason"),
    [
        ("a = 1\nb = x\nc = 1", (2, 5, 1), "invalid value"),
        (
            "a = “b”\nb = “c” d\n\n",
            (2, 9, 1),
            "expected newline or end of document after a statement",
        ),
        ("a = 1\n\nb = [1,", (3, 8, 1), "invalid value"),
        ("a = " + "[" * 5000, None, "a value is too long or too deeply nested"),
    ],
    ids=range(4),
)
def test_text_that_is_no_toml(text, place, reason):
    advice = 'Lines look like name = "text" or size = 0.9, with a full stop for decimals.'
    assert refusal(toml, text) == ("bad", place, f"This is not valid TOML: {reason}. {advice}")


def test_toml_is_made_plain_only_where_it_must_be():
    assert toml('a = "“x”"\nb = “y”\nc = "–"').values == {"a": "“x”", "b": "y", "c": "–"}
    [warning] = said_of(toml(b'\na = "\xe4"\nb = "\xe4"').warnings)
    assert warning == (
        "This line is not UTF-8, so it was read as Windows-1252. "
        "If its letters look wrong, save the file as UTF-8.",
        2,
    )


def test_both_sides_of_the_limit_of_toml():
    assert toml("a = 1\n#".ljust(MB - 1)).values == {"a": 1}
    assert refusal(toml, "a = 1\n#".ljust(MB) + "\n")[:2] == ("too-large", (2, 1, 1))


def test_a_fault_keeps_the_name_of_the_innermost_file():
    with pytest.raises(Fault) as caught, files.reading("outer"):
        TomlFile("none.toml", "bad")
    assert (caught.value.code, caught.value.file) == ("cannot-read", "none.toml")
    assert str(caught.value) == "It cannot be read: no such file or directory."


@pytest.mark.parametrize(
    ("number", "advice"),
    [
        (errno.ENOSPC, "Free some space, or choose another disk."),
        (errno.EACCES, "If it is open in another program, close it there and try again."),
        (None, "Choose another name or folder."),
    ],
)
def test_a_failed_write_says_what_to_do_and_leaves_no_draft(monkeypatch, number, advice):
    def fail(*_):
        raise OSError(number, "No Luck")

    monkeypatch.setattr(os, "replace", fail)
    said = f"Cannot write a: no Luck. {advice}"
    assert refusal(files.write_files, {"a": b"1"}) == ("cannot-write", None, said)
    assert not os.listdir()


def test_no_file_is_written_unless_all_can_be():
    assert refusal(files.write_files, {"a": b"1", "no/b": b"2"})[2] == (
        "Cannot write no/b: its folder does not exist. Make the folder first, or choose another."
    )
    assert not os.listdir()


def test_a_file_is_whole_on_the_disk_before_it_takes_its_place(monkeypatch):
    seen = []
    monkeypatch.setattr(os, "fsync", lambda file: seen.append(os.fstat(file).st_size))
    files.write_files({"a": [b"1", b"23"]})
    assert (seen, Path("a").read_bytes()) == ([3], b"123")


@pytest.mark.parametrize(
    ("held", "is_written"), [(b"old", True), (b"new", True), (b"older", False), (b"", False)]
)
def test_a_file_is_replaced_only_as_it_was_last_seen(held, is_written):
    Path("a").write_bytes(held)
    if is_written:
        files.write_if_unchanged("a", b"new", b"old")
    else:
        with pytest.raises(files.ChangedMeanwhile):
            files.write_if_unchanged("a", b"new", b"old")
    assert Path("a").read_bytes() == (b"new" if is_written else held)


@pytest.mark.skipif(os.name != "posix", reason="needs locks and permissions")
def test_a_write_locks_the_folder_clears_drafts_and_keeps_owner_and_mode(monkeypatch):
    import fcntl

    calls = []
    for name in ("a", ".xrsoccer-0123456789ab.tmp"):
        Path(name).touch(0o600)
    monkeypatch.setattr(fcntl, "flock", lambda handle, how: calls.append((handle, how)))
    monkeypatch.setattr(os, "chown", lambda draft, *owner: calls.append((draft, owner)))
    before = os.stat("a")
    files.write_files({"a": b"1"})
    (handle, how), (draft, owner) = calls
    assert (how, owner) == (fcntl.LOCK_EX, (before.st_uid, before.st_gid))
    assert len(Path(draft).name) == len(".xrsoccer-0123456789ab.tmp")
    assert (os.listdir(), os.stat("a").st_mode) == (["a"], before.st_mode)
    with pytest.raises(OSError):
        os.fstat(handle)
