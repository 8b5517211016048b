"""The forms that start, open and trace a game, and the list and replay that follow."""

import base64
import io
import os
import re
from datetime import datetime
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.helpers import run
from tests.web.asking import HOME_WINS, on_disk, organiser, said
from xrsoccer_paper.base.text import clipped_apart
from xrsoccer_paper.drawing.fonts import Typeface
from xrsoccer_paper.drawing.text import cut

LONG = "Aleksandra Maria Wiśniewska-"
INTO_THE_GATE = "g10-g11-g12-g13-g14-g15-g16-g17-g18-g19"


@pytest.fixture
def ada():
    return organiser()


def upload(text, encoding="utf-8"):
    return io.BytesIO(text.encode(encoding)), "given.txt"


def stored():
    return sorted(path.name for path in Path().glob("*.xrs"))


@pytest.mark.parametrize(
    ("home", "away", "computer", "names"),
    [
        ("Ada", "", "home", ["Computer", "Ada"]),
        ("", "Ada", "home", ["Computer", "Ada"]),
        ("", "Ada", "away", ["Ada", "Computer"]),
        ("Ada", "", "away", ["Ada", "Computer"]),
        ("Hal", "Ada", "home", ["Hal", "Ada"]),
    ],
)
def test_a_lone_name_is_the_persons(ada, home, away, computer, names):
    ada.new_game(home=home, away=away, opponent="easy", computer=computer)
    record = on_disk(*stored())
    assert [record.name("home"), record.name("away")] == names


def test_pasted_games_and_a_files_are_all_opened(ada):
    ada.post("/open", text='[Home "Ada"]\n012', file=upload('[Home "Bo"]\n444'))
    assert stored() == ["Ada.xrs", "Bo.xrs"]


def test_a_refusal_says_whether_the_file_or_the_text_is_at_fault(ada):
    assert "given.txt" in said(ada.post("/open", text="012", file=upload("012 600")))
    assert "given.txt" not in said(ada.post("/open", text="012 600", file=upload("012")))
    assert stored() == []


def test_pasted_names_and_a_files_are_all_read(ada):
    page = ada.post("/tournaments/", text="Ada", file=upload("Bo\nCleo")).text
    assert re.search('name="names"[^>]*>([^<]*)', page)[1] == "Ada\nBo\nCleo"


def test_a_files_encoding_can_be_named(ada):
    ada.post("/open", file=upload('[Home "Łucja"]\n012', "cp1250"), encoding="cp1250")
    assert stored() == ["Łucja.xrs"]
    names = upload("Оля\nПётр", "cp1251")
    assert "Пётр" in ada.post("/tournaments/", file=names, encoding="cp1251").text


def test_each_encoding_on_offer_reads_a_file(ada):
    menu = re.search('name="encoding".*?</select>', ada.get("/open").text, re.DOTALL)[0]
    for encoding in re.findall('value="([^"]+)"', menu):
        ada.post("/open", file=upload('[Home "A"]\n012 {§}', encoding), encoding=encoding)
    assert [Path(name).read_text("utf-8").count("{§}") for name in stored()] == [1] * 5


def test_the_replay_downloads_as_the_command_writes_it(ada):
    Path("a.xrs").write_text(HOME_WINS)
    answer = ada.get("/games/a.xrs/replay.html")
    run("diagram", "a.xrs", "-o", "a.html")
    assert answer.headers["Content-Disposition"] == "attachment; filename=a.html"
    assert answer.data == Path("a.html").read_bytes()


def test_a_faulty_game_has_a_replay_whether_pasted_or_in_the_folder(ada):
    refusal = ada.post("/open", text="012 600")
    offered = base64.b64decode(re.search('data:text/html;base64,([^"]*)', refusal.text)[1])
    assert refusal.status_code == 422 and b'<p class="cause">' in offered
    Path("a.xrs").write_text("012 600")
    assert "up to the mistake in move 2" in said(ada.get("/games/a.xrs/back"))
    assert ada.get("/games/a.xrs/replay.html").data == offered
    assert ada.get("/games/a.xrs/figures.pdf").data.startswith(b"%PDF")


def test_the_list_gives_players_score_and_date(ada):
    games = {"a": f'[Home "Ada"]\n[Away "Bo"]\n{HOME_WINS}', "b": "012 600", "c": "012"}
    for day, (name, text) in enumerate(games.items(), 1):
        Path(f"{name}.xrs").write_text(text)
        seconds = datetime(2026, 3, day, 9, 5).timestamp()
        os.utime(f"{name}.xrs", (seconds, seconds))
    for page in ("/", "/open"):
        assert (
            "Home 0:0 Away 2026-03-03 09:05 · c.xrs Look back "
            "This file has a mistake 2026-03-02 09:05 · b.xrs Look back "
            "Ada 1:0 Bo 2026-03-01 09:05 · a.xrs"
        ) in said(ada.get(page))


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"lines": "g10-g11-h12-i12", "away": "Bo"}, "Bo (Away) is to move from i12."),
        ({"lines": "b2-b3"}, "The lines do not show where the ball is or whose turn it is."),
        ({"lines": INTO_THE_GATE}, "Home has won. If the game goes on, raise “Goals to win”."),
        (
            {"lines": INTO_THE_GATE, "goals": 3, "ball": "g10", "turn": "away"},
            "Home 1, Away 0. Away is to move from g10.",
        ),
    ],
)
def test_a_traced_sheet_names_its_ball_and_turn(ada, fields, words):
    assert words in said(ada.post("/sheet/reading", **{"goals": 1} | fields))
    assert stored() == []


@pytest.mark.parametrize("page", ["/new", "/sheet"])
def test_each_page_shows_that_it_plays_to_one_goal(ada, page):
    unfolded = ada.get(page).text.partition("<main")[2].partition("<details")[0]
    assert re.findall(r'value="(\d+)" selected', unfolded) == ["1"]


def test_no_photo_is_invited_where_none_can_be_read(ada, monkeypatch):
    monkeypatch.setattr("xrsoccer_paper.photo.find_spec", lambda name: None)
    assert "photo" not in said(ada.get("/"))
    page = ada.get("/sheet")
    assert "Photos cannot be read here" in said(page) and 'type="file"' not in page.text


def test_long_names_stay_apart_on_pages_in_file_names_and_in_figures(ada):
    game = ada.new_game(home=f"{LONG}Kowalska", away=f"{LONG}Nowak")
    assert stored() == ["Aleksandra-Kowalska-Aleksandra-Nowak.xrs"]
    assert "Aleksandra...Kowalska 0:0 Aleksandra...Nowak" in said(ada.get("/"))
    assert "Aleksandra Ma…Kowalska – Aleksandra Ma…Nowak" in said(ada.get(f"{game}/replay"))


def test_a_label_that_is_cut_keeps_its_end():
    font = Typeface().font(10, "#000000")
    label = cut(f"{LONG}Nowak", font, 40)
    assert re.match("Aleksandr.*….*Nowak", label) and font.width(label) <= 40


@settings(derandomize=True)
@given(st.text("ab -", min_size=20), st.text("ab -"), st.text("ab -"))
def test_names_that_differ_are_never_clipped_alike(start, one, other):
    names = {start + one, start + other}
    shown = {clipped_apart(name, names, 24) for name in names}
    assert len(shown) == len(names) and max(map(len, shown)) <= 24
