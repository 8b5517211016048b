"""A tournament from the desk and from the tables' links."""

import io
import re
import secrets
import shutil
from pathlib import Path
from random import Random
from unittest.mock import patch

import cv2
import numpy as np
import openpyxl
import pypdfium2
import pytest

from tests.helpers import ROOT, run_json
from tests.pdf_reading import assert_fit_to_print, read_pdf
from tests.tournament.folders import begin, contents, edit, rows, seated, step, type_scores
from tests.web.asking import HOME_WINS, field, organiser, said
from xrsoccer_paper.base.languages import LANGUAGES

FOUR = ["Ada", "Bo", "Cleo", "Dev"]
DESK = "/tournaments/cup/"
TABLE = "/games/cup/round-1-table-1.xrs"


@pytest.fixture
def teacher():
    begin("--goals", 1, names=FOUR)
    return organiser()


@pytest.fixture
def table(teacher):
    return teacher.stranger(teacher.link(TABLE))


def winners():
    return {row["player"] for row in step()["standings"] if row["won"]}


def seat(side):
    return rows("round-1.xlsx")[1][2 + (side == "away")]


def test_from_a_list_to_the_diplomas():
    teacher = organiser()
    names = ["=1+1", "<script>x", "Łucja"]
    assert "Zoë" in said(teacher.post("/tournaments/", file=(io.BytesIO(b"Zo\xeb\nBo"), "a.csv")))
    start = teacher.post("/tournaments/start", names="\n".join(names), title="cup", goals=1)
    assert start.location == DESK and teacher.get(f"{DESK}diplomas.pdf").status_code == 404
    teacher.at_desk("join", name="=2+2")
    teacher.at_desk("redraw")
    for round in (1, 2):
        for table in (1, 2):
            teacher.at_desk("result", of=round, table=table, score="1:0")
        teacher.at_desk("next")
    state = step()
    assert state["finished"] and seated(state) == sorted([*names, "=2+2"])
    for name in ("players.xlsx", "round-2.xlsx"):
        sheet = openpyxl.load_workbook(Path("cup", name)).active
        assert "f" not in {cell.data_type for row in sheet for cell in row}
    for page in (DESK, f"{DESK}wall", TABLE):
        assert "<script>x" not in teacher.get(page).text
    Path("a.pdf").write_bytes(teacher.get(f"{DESK}diplomas.pdf").data)
    assert state["standings"][0]["player"] in read_pdf("a.pdf")[0].text


def test_the_desk_and_the_command_line_take_turns(teacher):
    draw = field(teacher.get(DESK).text, "draw")
    teacher.at_desk("result", of=1, table=1, score="0:1")
    teacher.at_desk("absent", player="Bo")
    type_scores(1)
    assert "Bo" not in seated(step()) and rows("round-1.xlsx")[1][4:] == [0, 1]
    before = contents()
    assert teacher.post(DESK, do="next", draw=draw).status_code == 409
    assert contents() == before and "Round 2" in said(teacher.get(f"{DESK}wall"))


def test_a_result_goes_into_the_workbook_alone_and_without_a_warning(teacher):
    before = set(contents())
    answer = teacher.at_desk("result", of=1, table=1, score="0:1")
    assert "round-1.xlsx" not in said(answer) and set(contents()) == before
    assert rows("round-1.xlsx")[1][4:] == [0, 1]


def test_a_workbook_that_the_teacher_saved_is_never_written_into(teacher):
    edit("round-1.xlsx", G1="Notes", G2="late", G3="=1+1")
    edit("players.xlsx", C1="Class", C2="4c")
    before = contents()
    teacher.at_desk("result", of=1, table=1, home="-", away="+")
    page = said(teacher.at_desk("absent", player="Ada"))
    assert "round-1.xlsx does not show what counts at table 1." in page
    assert "players.xlsx does not show what counts for Ada." in page
    assert winners() == {seat("away")}
    for name in ("round-1.xlsx", "players.xlsx"):
        assert contents()[name] == before[name]


def test_a_tables_finished_game_is_the_result(teacher, table):
    version = teacher.get(f"{DESK}wall").text.partition('data-version="')[2][:16]
    assert teacher.get(f"{DESK}wall?since={version}").status_code == 204
    table.play(TABLE, HOME_WINS)
    assert "1:0" in said(teacher.get(f"{DESK}wall?since={version}"))
    assert winners() == {seat("home")}


def test_a_table_reports_its_score_and_may_take_it_back(table):
    assert table.act(TABLE, "report", home=1, away="").status_code == 422
    table.act(TABLE, "report", home=0, away=1)
    assert winners() == {seat("away")}
    table.act(TABLE, "report", home="", away="")
    assert winners() == set()


def test_a_table_gets_no_advice_and_no_rematch(table):
    assert 'value="hint"' not in table.play(TABLE, "012").text
    assert [table.act(TABLE, do).status_code for do in ("hint", "computer")] == [403, 403]
    assert 'value="again"' not in table.act(TABLE, "resign", side="home").text
    assert table.act(TABLE, "again").status_code == 403
    for page in ("review", "review.pdf", "review/1", "review/1/try", "analysis", "analysis.pdf"):
        assert table.get(f"{TABLE}/{page}").status_code == 403
        assert f"/{page}" not in table.get(f"{TABLE}/back").text


def test_a_table_is_read_only_once_the_next_round_is_drawn(teacher, table):
    table.play(TABLE, "012")
    type_scores(1)
    teacher.at_desk("next")
    before = contents()
    page = table.get(TABLE)
    assert "can no longer be changed" in said(page)
    seen = page.text.partition('data-version="')[2][:16]
    for do in ("play", "undo", "fix", "resign", "face", "report"):
        assert table.post(TABLE, do=do, seen=seen, move="444", home=1, away=0).status_code == 403
    assert contents() == before


def test_a_score_for_seats_that_were_drawn_again_is_refused(teacher, table):
    seen = field(table.get(TABLE).text, "seen")
    teacher.at_desk("absent", player=seat("home"))
    teacher.at_desk("redraw")
    assert table.post(TABLE, do="report", seen=seen, home=1, away=0).status_code == 403
    assert teacher.post(TABLE, do="report", seen=seen, home=1, away=0).status_code == 409


def test_a_record_that_states_no_rules_follows_the_tournaments(table):
    Path("cup/round-1-table-1.xrs").write_text(HOME_WINS)
    assert ">Play<" not in table.get(TABLE).text
    assert table.act(TABLE, "play", move="000").status_code == 422


def test_the_folder_may_be_the_tournament(teacher):
    inside = organiser("cup")
    assert 'href="/tournaments/-/"' in inside.get("/").text
    inside.at_desk("result", "/tournaments/-/", of=1, table=2, score="1:0")
    inside.play("/games/round-1-table-1.xrs", HOME_WINS)
    assert "Round 2" in said(inside.at_desk("next", "/tournaments/-/"))


def test_the_stored_sample_of_a_reported_score_counts():
    shutil.copytree(ROOT / "tests/samples/tournament", "cup")
    shutil.copy(ROOT / "tests/samples/reported.xrs", "cup/round-2-table-1.xrs")
    assert step()["missing"] == [2]


def printed_round(paper, language, folder="cup"):
    longest = ("--after-carry", "continue", "--third-part-carry", "next", "--goals", 2)
    # Fixed identities and a fixed key give the same codes in every run.
    with patch.multiple(secrets, randbits=Random(1).getrandbits, token_bytes=Random(2).randbytes):
        begin("--paper", paper, "--lang", language, *longest, names=FOUR, folder=folder)
    teacher = organiser(on_lan=True)
    teacher.links._keys._key = lambda: bytes(32)
    teacher = teacher.stranger(f"/?token={teacher.organisers_token}")
    teacher.links.hosts = lambda: ["192.168.100.100"]
    Path("a.pdf").write_bytes(teacher.get(f"/tournaments/{folder}/round.pdf").data)
    links = [teacher.link(f"/games/{folder}/round-1-table-{n}.xrs") for n in (1, 2)]
    pages = pypdfium2.PdfDocument(Path("a.pdf").read_bytes())
    return links, [pages[n].render(scale=300 / 72).to_pil() for n in (1, 2)]


def decoded(picture):
    corner = picture.crop((picture.width // 2, picture.height // 2, *picture.size))
    return cv2.QRCodeDetector().detectAndDecode(np.asarray(corner.convert("L")))[0]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("paper", ["a4", "letter", "a5"])
def test_each_sheet_carries_its_tables_code(paper, language):
    links, pictures = printed_round(paper, language)
    assert list(map(decoded, pictures)) == links
    page = read_pdf("a.pdf")[1]
    assert_fit_to_print(page)
    squares = [s for s in page.squarish(0.3, 0.8) if s.left > 0.7 * page.width]
    assert len(squares) > 500
    assert not [text for text in page.texts if any(text.overlaps(s, -1.5) for s in squares)]


def test_a_long_cyrillic_title_still_gives_a_code_that_reads():
    links, pictures = printed_round("a4", "uk", "Весняний-турнір-четвертого-класу")
    assert list(map(decoded, pictures)) == links


def test_only_a_server_on_the_network_prints_codes(teacher):
    assert teacher.get(f"{DESK}round.pdf").data == contents()["round-1.pdf"]


@pytest.mark.parametrize("paper", ["a4", "a5"])
def test_the_code_does_not_upset_scan(paper):
    picture = printed_round(paper, "en")[1][0]
    picture.reduce(2).save("a.png")
    [reading] = run_json("scan", "a.png")
    assert (reading["lines"], reading["doubtful"]) == ([], [])


def test_a_reported_score_that_the_finished_game_belies_gets_a_warning(teacher, table):
    table.act(TABLE, "report", home=0, away=1)
    assert step()["warnings"] == []
    table.play(TABLE, HOME_WINS)
    warning = "of round-1-table-1.xrs (1:0) is not the one that was typed (0:1)."
    assert warning in said(teacher.get(DESK)) and winners() == {seat("away")}
    teacher.at_desk("result", of=1, table=1, score="1:0")
    assert step()["warnings"] == [] and winners() == {seat("home")}


def test_a_reported_score_that_the_finished_game_confirms_gets_no_warning(table):
    table.act(TABLE, "report", home=1, away=0)
    table.play(TABLE, HOME_WINS)
    assert step()["warnings"] == [] and winners() == {seat("home")}


def test_a_warning_gives_a_forfeit_as_it_was_typed(teacher, table):
    table.play(TABLE, HOME_WINS)
    assert "typed (-:+)" in said(teacher.at_desk("result", of=1, table=1, home="-", away="+"))


def test_the_wall_marks_who_won_by_resignation(teacher, table):
    table.act(TABLE, "resign", side="home")
    assert re.findall('has-won">([^<]*)', teacher.get(f"{DESK}wall").text) == [seat("away")]


def test_the_desk_explains_a_knockout_and_leaves_no_stale_diplomas():
    begin("--goals", 1, "--system", "knockout", names=FOUR)
    teacher = organiser()
    advice = "needs a winner"
    third = "table 2 plays for third place"
    page = said(teacher.get(DESK))
    assert "The places of the knockout come first." in page
    assert advice not in page and third not in page
    assert advice in said(teacher.at_desk("result", of=1, table=1, home=0, away=0))
    for table in (1, 2):
        teacher.at_desk("result", of=1, table=table, score="1:0")
    assert third in said(teacher.at_desk("next")) and third in said(teacher.get(f"{DESK}wall"))
    for table in (1, 2):
        teacher.at_desk("result", of=2, table=table, score="1:0")
    assert "diplomas.pdf" in contents()
    teacher.at_desk("result", of=2, table=1, home="", away="")
    assert "diplomas.pdf" not in contents()
