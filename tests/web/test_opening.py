"""A refusal says where its fault is, and blames nothing else."""

import io
from pathlib import Path

import pytest

from tests.web.asking import organiser, said

FAULTY = "012 344 100 004 223"


def test_a_pasted_fault_is_named_by_its_move():
    answer = said(organiser().post("/open", text=FAULTY))
    assert "Move 4: Line 3 of the move covers k14-k13" in answer
    assert "Line 1:" not in answer and "only the file" not in answer


def test_an_uploaded_fault_is_named_by_its_line_and_its_move():
    answer = said(organiser().post("/open", file=(io.BytesIO(FAULTY.encode()), "a.xrs")))
    assert "Line 1: Move 4: Line 3" in answer and "only the file" not in answer


def test_a_sound_file_is_not_blamed_for_what_is_left_in_the_box():
    answer = organiser().post("/open", text=FAULTY, file=(io.BytesIO(b"012"), "a.xrs"))
    assert "This is in the pasted moves." in said(answer)


def test_a_guessed_encoding_is_said_of_the_file():
    file = io.BytesIO('[Home "Hélène"]\n012\n'.encode("cp1252"))
    assert "The file is not UTF-8" in said(organiser().post("/open", file=(file, "a.xrs")))


@pytest.mark.parametrize("page", ["", "/back"])
@pytest.mark.parametrize("name", [b"H\xe9l\xe8ne", b"\x8da\x9da", b"\0"])
def test_a_stored_game_asks_for_no_encoding(page, name):
    Path("a.xrs").write_bytes(b'[Home "' + name + b'"]\n012\n')
    assert "“Encoding”" not in said(organiser().get(f"/games/a.xrs{page}"))
