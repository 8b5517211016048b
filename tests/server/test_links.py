"""A link opens what it was made for, for as long as that is there."""

import hmac
import shutil
from pathlib import Path

import openpyxl
import pytest

from tests.tournament.folders import begin, edit
from tests.web.asking import HOME_WINS, moves_in, organiser, said

GAME = "/games/Ada-Bo.xrs"
TABLE = "/games/cup/round-1-table-1.xrs"
WALL = "/tournaments/cup/wall"
FILE = Path("Ada-Bo.xrs")


@pytest.fixture
def teacher(little_effort):
    teacher = organiser()
    teacher.new_game()
    return teacher


def local(link):
    return "/" + link.split("/", 3)[3]


def follow(teacher, link):
    return teacher.stranger().get(local(link))


@pytest.mark.parametrize("way", ["page", "file", "upload"])
def test_a_later_game_of_the_same_name_is_not_opened(teacher, way):
    link = teacher.link(GAME)
    phone = teacher.stranger(link)
    old = FILE.read_text()
    FILE.unlink()
    if way == "page":
        teacher.new_game()
    elif way == "file":
        FILE.write_text('[Home "Ada"]\n012')
    else:
        teacher.post("/open", text=old + "\n012")
    assert follow(teacher, teacher.link(GAME)).status_code == 200
    assert phone.get(GAME).status_code == 403
    assert "This link has ended" in said(follow(teacher, link))


def test_a_link_outlasts_play_editing_and_a_folder_that_is_copied_back(little_effort):
    Path("served").mkdir()
    teacher = organiser("served")
    teacher.new_game()
    link = teacher.link(GAME)
    teacher.play(GAME, "012 344")
    teacher.act(GAME, "undo")
    file = "served" / FILE
    edited = "Friday\n" + file.read_text().replace("Ada", "Żaneta")
    file.write_text(edited + "\n999 {", "utf-8")
    assert follow(teacher, link).status_code == 422
    file.write_text(edited + " {Good.}", "utf-16", newline="\r\n")
    shutil.copytree("served", "copy", copy_function=shutil.copy)
    shutil.rmtree("served")
    Path("copy").rename("served")
    assert "Żaneta" in said(follow(organiser("served"), link))
    assert teacher.link(GAME) == link


def test_a_first_link_keeps_what_can_be_redone(teacher):
    teacher.play(GAME, "012 344")
    teacher.act(GAME, "undo")
    link = teacher.link(GAME)
    teacher.act(GAME, "redo")
    assert moves_in(FILE.name) == "012 344"
    assert follow(teacher, link).status_code == 200


def test_a_rematch_leads_to_no_other_game_that_took_its_name(teacher):
    teacher.play(GAME, HOME_WINS)
    phone = teacher.stranger(teacher.link(GAME))
    assert phone.act(GAME, "again").location.startswith("/games/Bo-Ada.xrs?token=")
    Path("Bo-Ada.xrs").write_text('[Home "Others"]')
    assert phone.act(GAME, "again").location.startswith("/games/Bo-Ada-2.xrs?token=")


def test_a_later_tournament_of_the_same_name_is_not_opened(teacher):
    begin()
    links = [teacher.link(TABLE), teacher.link(WALL)]
    assert [follow(teacher, link).status_code for link in links] == [200, 200]
    shutil.rmtree("cup")
    assert [follow(teacher, link).status_code for link in links] == [403, 403]
    begin()
    assert [follow(teacher, link).status_code for link in links] == [403, 403]


def test_a_tables_link_outlasts_a_result_and_a_rename_but_not_other_players(teacher):
    begin("--goals", 1)
    link = teacher.link(TABLE)
    teacher.at_desk("result", of=1, table=3, score="1:0")
    teacher.at_desk(
        "rename", player=openpyxl.load_workbook("cup/round-1.xlsx").active["C2"].value, name="Zoe"
    )
    assert follow(teacher, link).status_code == 200
    sheet = openpyxl.load_workbook("cup/round-1.xlsx").active
    edit("round-1.xlsx", C2=sheet["C3"].value, C3=sheet["C2"].value)
    teacher.get("/tournaments/cup/")
    assert follow(teacher, link).status_code == 403
    assert follow(teacher, teacher.link(TABLE)).status_code == 200


def test_revoking_reaches_a_second_server(teacher):
    second = organiser()
    phone = second.stranger(teacher.link(GAME))
    teacher.open("/links", method="POST", follow_redirects=True)
    assert [phone.get(GAME).status_code, second.get("/").status_code] == [403, 403]
    assert follow(second, teacher.link(GAME)).status_code == 200


@pytest.mark.parametrize(
    ("address", "scope"), [("/", "organiser"), (GAME, "game Ada-Bo"), (WALL, "wall cup")]
)
def test_a_link_of_the_first_release_says_that_it_has_ended(teacher, address, scope):
    begin()
    [key] = Path(".settings/links").iterdir()
    token = hmac.new(key.read_bytes(), scope.encode(), "sha256").hexdigest()[:32]
    answer = teacher.stranger().get(f"{address}?token={token}")
    assert answer.status_code == 403 and "version 0.1.0" in said(answer)


def test_the_bare_address_points_to_the_terminal(teacher):
    words = said(teacher.stranger().get("/"))
    assert "prints in the terminal" in words and "organiser" not in words
    assert "Ask the organiser" in said(teacher.stranger().get(GAME))


def test_only_the_organisers_secret_leaves_the_address(teacher):
    link = teacher.link(GAME)
    page = follow(teacher, link).text
    assert "data-hides-secret" not in page
    assert f"{GAME}/link?{link.partition('?')[2]}" in page
    assert "data-hides-secret" in teacher.get(f"{GAME}?token={teacher.organisers_token}").text
