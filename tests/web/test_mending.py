"""Mends, undo and redo on a game's page."""

import re
import shutil
from pathlib import Path

import pytest

from tests.helpers import ROOT, run
from tests.web.asking import HOME_WINS, field, moves_in, offered_moves, on_disk, organiser, said
from xrsoccer_paper.game.moves import legal_moves

GAME = "/games/game.xrs"
FILE = Path("game.xrs")
UNDO_FILE = Path("game.xrs.undo")
ANNOTATED = "1. 012 2. 444! {Too deep?} (2. 333 {better})"


@pytest.fixture
def ada():
    return organiser()


def poll_from(visitor, page):
    version = re.search('data-version="([^"]*)"', page.text)[1]
    return visitor.get(f"{GAME}?since={version}")


def verdict(page):
    text = re.search('(?s)id="verdict".*?</div>', page.text)[0]
    return " ".join(re.sub("<[^>]*>", " ", f"<{text}").split())


def test_a_refused_mend_keeps_its_move_and_what_was_typed(ada):
    FILE.write_text("012 344 100 665 001 223")
    refused = ada.act(GAME, "fix", number=3, move="11")
    assert refused.status_code == 422
    assert re.findall('<option value="([0-9]*)" selected', refused.text) == ["3"]
    assert 'id="instead" value="11"' in refused.text and '<details id="mend" open' in refused.text


@pytest.mark.parametrize("do", ["fix", "mend"])
def test_no_move_is_mended_that_nobody_chose(ada, do):
    FILE.write_text("012 444")
    assert "Choose the move" in said(ada.act(GAME, do, number="", move="011"))
    assert FILE.read_text() == "012 444"


def test_a_mend_names_the_later_move_that_it_spoils(ada):
    FILE.write_text("064 636 556 053 235 332 712")
    refused = ada.act(GAME, "fix", number=4, move="063")
    assert refused.status_code == 422
    assert "Then move 5 (235) would not be legal." in said(refused)


def test_a_mend_is_tapped_on_the_board_as_it_stood(ada):
    FILE.write_text("012 444 222")
    address = ada.act(GAME, "mend", number=2).location
    page = ada.get(address)
    assert offered_moves(page.text) == legal_moves(on_disk(FILE).game.before(2).position)
    form = {"do": "fix", "number": 2, "seen": field(page.text, "seen")}
    refused = ada.post(address, move="44", **form)
    assert "the board before move 2" in said(refused) and 'id="move" value="44"' in refused.text
    assert ada.post(address, move="443", **form).status_code == 303
    assert moves_in(FILE) == "012 443 222"


def test_both_devices_hear_what_a_mend_and_its_undo_mean_on_paper(ada):
    FILE.write_text("012 444")
    other = ada.get(GAME)
    mended = ada.act(GAME, "fix", number=2, move="443")
    assert verdict(mended).startswith(
        "Move 2 is now 443, not 444. Rub out i12 - i11 - i10 - i9 Draw i12 - i11 - i10 - j9 "
        "The ball is now on j9, not i9. The score stays 0:0."
    )
    other = poll_from(ada, other)
    assert verdict(other) == verdict(mended)
    undone = ada.act(GAME, "undo")
    assert verdict(undone).startswith("Move 2 is now 444, not 443. Rub out i12 - i11 - i10 - j9")
    assert verdict(poll_from(ada, other)) == verdict(undone)
    ada.act(GAME, "redo")
    assert moves_in(FILE) == "012 443"


def test_a_mend_that_takes_a_goal_away_says_so(ada):
    FILE.write_text(f'[Goals "1"]\n{HOME_WINS}')
    last = len(HOME_WINS.split())
    before = on_disk(FILE).game.before(last).position
    miss = next(m for m in legal_moves(before) if not before.play(map(int, m)).after.winner)
    assert "The score is now 0:0, not 1:0." in said(ada.act(GAME, "fix", number=last, move=miss))


def test_a_device_that_missed_two_undos_hears_of_both(ada):
    FILE.write_text("012 444 222")
    other = ada.get(GAME)
    ada.act(GAME, "undo")
    ada.act(GAME, "undo")
    assert re.findall("Took back move (.)", said(poll_from(ada, other))) == ["3", "2"]


def test_redo_brings_back_marks_comments_and_variations(ada):
    FILE.write_text(ANNOTATED)
    ada.act(GAME, "face")
    whole = FILE.read_text()
    ada.act(GAME, "undo")
    assert "deep" not in FILE.read_text()
    ada.act(GAME, "redo")
    assert FILE.read_text() == whole and not UNDO_FILE.exists()


def test_another_move_keeps_the_undone_text_as_a_variation(ada):
    FILE.write_text(ANNOTATED)
    ada.act(GAME, "undo")
    ada.play(GAME, "222")
    [variation] = on_disk(FILE).node(2).variations
    [node] = variation.nodes
    assert (node.move.digits, node.signs, node.comments[0].text) == ("444", "!", "Too deep?")
    assert "{better}" in FILE.read_text()


def test_the_prompt_and_the_page_redo_for_each_other(ada):
    FILE.write_text("012 444")
    run("referee", FILE.name, input="fix 1 011\nundo")
    assert moves_in(FILE) == "012 444"
    ada.act(GAME, "redo")
    assert moves_in(FILE) == "011 444"
    ada.act(GAME, "undo")
    run("referee", FILE.name, input="redo")
    assert moves_in(FILE) == "011 444"


def test_redo_is_not_applied_to_a_record_that_was_changed_elsewhere(ada):
    FILE.write_text(ANNOTATED)
    ada.act(GAME, "undo")
    FILE.write_text("1. 011")
    assert 'id="redo"' not in ada.get(GAME).text
    assert ada.act(GAME, "redo").status_code == 422
    ada.play(GAME, "222")
    assert "Too deep?" in Path("game.xrs.undo.bak").read_text()


@pytest.mark.parametrize(
    ("old", "new"),
    [("{", ""), ('"format": 1', '"format": 2'), ('"444"', '"9"'), ('"!"', '"]"'), ("[", "[[], ")],
)
def test_a_damaged_undo_file_offers_no_redo(ada, old, new):
    FILE.write_text(ANNOTATED)
    ada.act(GAME, "undo")
    UNDO_FILE.write_text(UNDO_FILE.read_text().replace(old, new, 1))
    assert ada.act(GAME, "redo").status_code == 422


def test_the_stored_sample_is_redone_whole(ada):
    shutil.copy(ROOT / "tests/samples/undone.xrs", FILE)
    shutil.copy(ROOT / "tests/samples/undone.xrs.undo", UNDO_FILE)
    for _ in range(3):
        assert ada.act(GAME, "redo").status_code == 200
    record = on_disk(FILE)
    assert (moves_in(FILE), record.game.resigned) == ("011 443 222", "home")
    node = record.node(3)
    assert (node.signs, node.comments[0].text) == ("!", "Śmiało")
    assert node.variations[0].nodes[0].move.digits == "333"
    for _ in range(4):
        ada.act(GAME, "undo")
    assert moves_in(FILE) == "012 444"


@pytest.mark.parametrize("fields", [{"do": "play"}, {"do": "fix", "number": 1}])
def test_a_short_move_hears_that_a_move_has_three_lines(ada, fields):
    FILE.write_text("012")
    words = said(ada.act(GAME, move="01", **fields))
    assert "A move has three lines" in words and "spreadsheet" not in words


def test_the_compass_rose_keeps_its_lines(ada):
    FILE.write_text("012")
    rose = re.search('(?s)class="drawing">(.*?)<', ada.act(GAME, "play", move="019").text)[1]
    assert [
        re.findall("[0-7]", line) for line in rose.splitlines() if re.search("[0-7]", line)
    ] == [
        ["7", "0", "1"],
        ["6", "2"],
        ["5", "4", "3"],
    ]
