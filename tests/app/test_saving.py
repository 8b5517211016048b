import shutil
from pathlib import Path

import pytest

from tests.helpers import CASES, run, run_json


@pytest.mark.parametrize("encoding", ["cp1252", "cp1250", "utf-16-le"])
def test_resuming_with_the_same_encoding_keeps_the_names(encoding):
    Path("a.xrs").write_bytes('[Home "Jürgen"]\n012\n'.encode(encoding))
    for move in ("444", "667"):
        run("referee", "a.xrs", "--encoding", encoding, input=move.encode(encoding))
    [game] = run_json("check", "a.xrs")
    assert (game["tags"]["Home"], len(game["moves"])) == ("Jürgen", 3)


@pytest.mark.parametrize("letter", [None, "Dear all,\nDate: Friday\nwe meet\nat school.\nBye"])
def test_a_file_that_is_no_record_is_left_as_it_is(letter):
    path = Path(shutil.copy(CASES / "reported" / "bb-position.toml", "a.txt"))
    path.write_text(letter or path.read_text())
    before = path.read_bytes()
    assert "left as it is" in run("referee", path, input="012", status=1).stderr
    assert path.read_bytes() == before


def test_a_typed_heading_is_the_start_of_a_game():
    Path("a.txt").write_text("Cup final\nHome: Ada\nAway: Bo\n")
    assert "Move 1, Ada" in run("referee", "a.txt", input="012").stdout


def test_what_could_not_be_read_back_is_not_saved():
    comment = "{" + "\x01" * 200_000 + "}"  # Six times as long once it is escaped.
    result = run("referee", "a.xrs", input=f"012\n{comment}", status=1)
    assert "could not be read back" in result.stderr
    assert len(run_json("check", "a.xrs")[0]["moves"]) == 1


CENTRAL_EUROPEAN = '[Home "Żaneta Łoś"]\n[DrawnLines "g10:012"]\n'.encode("cp1250")


@pytest.mark.parametrize(
    ("call", "typed"),
    [
        ("referee a.xrs", "444\n444"),
        ("referee a.xrs", "save a.xrs"),
        ("referee a.xrs --away Bo", ""),
        ("referee", "save a.xrs --force"),
        ("convert a.xrs -o a.xrs", ""),
        ("review a.xrs -o a.xrs", ""),
        ("position a.xrs -o a.xrs", ""),
    ],
)
def test_a_file_whose_encoding_was_guessed_is_kept_before_it_is_replaced(call, typed):
    Path("a.xrs").write_bytes(CENTRAL_EUROPEAN)
    said = run(*call.split(), input=typed).stderr
    assert said.count("What a.xrs held before is kept as a.xrs.bak.") == 1
    assert Path("a.xrs.bak").read_bytes() == CENTRAL_EUROPEAN != Path("a.xrs").read_bytes()


@pytest.mark.parametrize(("options", "typed"), [([], "log"), (["--encoding", "cp1250"], "444")])
def test_no_copy_is_kept_where_no_letter_is_at_risk(options, typed):
    Path("a.xrs").write_bytes(CENTRAL_EUROPEAN)
    run("referee", "a.xrs", *options, input=typed)
    assert [path.name for path in Path().iterdir()] == ["a.xrs"]
