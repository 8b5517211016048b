"""A game as a link."""

import html
import re
import zlib
from base64 import b32encode
from pathlib import Path

import pytest

from tests.helpers import EXAMPLES, ROOT
from tests.web.asking import HOME_WINS, Visitor, field, moves_in, on_disk, organiser, said
from tests.web.test_without_a_server import OpenDoor
from xrsoccer_paper.app.jobs import run_here
from xrsoccer_paper.app.sharing import unpack_game
from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.records.writer import format_record
from xrsoccer_paper.web.app import create_app

SITE = "https://localhost/szko%C5%82a/"
SAMPLE_LINK = (ROOT / "tests/samples/shared-link.txt").read_text().strip()
SAMPLE = SAMPLE_LINK.partition("#game=")[2]


def device(folder):
    Path(folder).mkdir()
    app = create_app(Path(folder), OpenDoor(), run_here, in_browser=True)
    app.testing = True
    return Visitor(app)


def shared(visitor, game):
    """What follows `#game=` in the game's link."""
    page = visitor.get(f"{game}/share", base_url=f"{SITE}pages/").text
    link = html.unescape(re.search("<textarea[^>]*>([^<]*)", page)[1])
    return re.fullmatch(f"{SITE}#game=([a-z2-7]+)", link)[1]


def packed(data):
    return b32encode(zlib.compress(data)).decode()


def files(folder):
    return sorted(path.name for path in Path(folder).iterdir())


def test_a_game_goes_to_another_device_and_back():
    ada = device("ada")
    bo = device("bo")
    game = ada.new_game()
    ada.play(game, "012")

    replay = bo.get(f"/shared?game={shared(ada, game)}")
    assert "Play on Ada – Bo" in said(replay)
    assert files("bo") == []
    for _ in range(2):
        assert bo.post("/shared", game=field(replay.text, "game")).location == game
    assert files("bo") == ["Ada-Bo.xrs"]

    bo.play(game, "444")
    assert ada.post("/shared", game=shared(bo, game)).location == "/games/Ada-Bo-2.xrs"
    assert moves_in("ada/Ada-Bo.xrs") == "012"
    assert moves_in("ada/Ada-Bo-2.xrs") == "012 444"


def test_a_finished_game_can_be_kept():
    ada = device("ada")
    game = ada.new_game()
    ada.play(game, HOME_WINS)
    assert "How to play Keep Ada – Bo" in said(ada.get(f"/shared?game={shared(ada, game)}"))


@pytest.mark.parametrize("example", ["first-game.xrs", "../tests/samples/position.xrs"])
def test_a_link_holds_the_whole_record_but_no_identity(example):
    ada = device("ada")
    record = on_disk(EXAMPLES / example)
    text = format_record(record)
    record.tags["LinkId"] = "0123456789ab"
    Path("ada/game.xrs").write_text(format_record(record), "utf-8")
    assert format_record(unpack_game(shared(ada, "/games/game.xrs"))) == text


@pytest.mark.parametrize("after", ["", ".", ")", "&utm=chat"])
def test_the_sample_link_opens(after):
    device("bo").post("/shared", game=SAMPLE + after)
    assert moves_in("bo/Łucja-Bo.xrs") == "012 444"
    assert "Watch the left!" in Path("bo/Łucja-Bo.xrs").read_text("utf-8")


def test_a_link_that_is_cut_or_changed_anywhere_is_refused():
    places = range(len(SAMPLE) - 1)  # The last letter has bits to spare.
    cut = [SAMPLE[:place] for place in places]
    changed = [SAMPLE[:at] + "ab"[SAMPLE[at] == "a"] + SAMPLE[at + 1 :] for at in places[::7]]
    for text in [*cut, *changed, "żółw", packed(b""), packed(b"012 012 999"), packed(b"\xff\0")]:
        with pytest.raises(Fault):
            unpack_game(text)
    answer = device("bo").post("/shared", game=SAMPLE[:40])
    assert "This link was cut short or changed on its way" in said(answer)
    assert files("bo") == []


def test_a_record_past_the_limit_is_neither_packed_nor_unpacked():
    ada = device("ada")
    text = "012\n" + "{A remark.}\n" * 4500
    Path("ada/long.xrs").write_text(text)
    for address in ["/games/long.xrs/share", f"/shared?game={packed(text.encode())}"]:
        assert "more than 50 kB, which is too long for a link" in said(ada.get(address))


def test_share_is_offered_only_where_its_link_works():
    ada = device("ada")
    teacher = organiser("ada")
    game = ada.new_game()
    for page in (game, f"{game}/back"):
        assert f"{game}/share" in ada.get(page).text
        assert f"{game}/share" not in teacher.get(page).text
    assert teacher.get(f"{game}/share").status_code == 404


@pytest.mark.parametrize("link", [SAMPLE_LINK, f"{SITE}#/shared?game={SAMPLE}#2"])
def test_a_pasted_link_opens_also_on_a_server(link):
    teacher = organiser()
    address = teacher.post("/open", text=f" {link}\n").location
    assert "Play on Łucja – Bo" in said(teacher.get(address))
    assert teacher.stranger().get(address).status_code == 403
