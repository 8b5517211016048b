"""A day's mishaps, each put right at the desk."""

import html
import io
import re
from pathlib import Path

import pypdfium2
import pytest

from tests.tournament.folders import begin, contents, edit
from tests.web.asking import HOME_WINS, field, organiser, said, shown_fields
from xrsoccer_paper.drawing.fonts import open_sans_path
from xrsoccer_paper.tournament import progress
from xrsoccer_paper.tournament.folder import TournamentFolder

FOUR = ["Ada", "Bo", "Cleo", "Dev"]
DESK = "/tournaments/cup/"
WALL = f"{DESK}wall"
TABLE = "/games/cup/round-1-table-1.xrs"


def started(*options, names=FOUR):
    begin("--goals", 1, *options, names=names)
    return organiser()


def stored():
    return TournamentFolder("cup").stored()


def seats(round, table):
    tournament = stored()
    players = tournament.draws[round - 1].tables[table - 1].players
    return [tournament.names[player] for player in players]


def home_wins_everywhere(teacher):
    draw = stored().draws[-1]
    for table in draw.tables:
        if table.outcome is None:
            answer = teacher.at_desk("result", of=draw.round, table=table.number, score="1:0")
            assert answer.status_code == 200
    return answer


def news(answer):
    return list(map(html.unescape, re.findall('class="now"><span>([^<]*)', answer.text)))


def poll(visitor, address, shown):
    version = re.search('data-version="([^"]*)', shown.text)[1]
    return visitor.get(f"{address}?since={version}")


def test_a_rename_reaches_a_game_in_progress_and_is_said_once():
    teacher = started()
    table = teacher.stranger(teacher.link(TABLE))
    first, *rest = HOME_WINS.split()
    table.play(TABLE, first)
    home, away = seats(1, 1)
    assert teacher.at_desk("rename", player=home, name=away).status_code == 422
    answer = teacher.at_desk("rename", player=home, name="Zoë")
    assert news(answer) == [f"{home} is now called Zoë, in every round."]
    assert poll(teacher, DESK, answer).status_code == 204
    assert f"Zoë – {away}" in said(table.get(TABLE))
    table.play(TABLE, " ".join(rest))
    assert f"Zoë 1:0 {away}" in said(teacher.get(WALL))


def test_a_redraw_asks_for_new_sheets_and_the_next_round_does_not():
    teacher = started()
    assert news(teacher.at_desk("redraw")) == ["Round 1 was drawn again. Print it again."]
    home_wins_everywhere(teacher)
    assert news(teacher.at_desk("next")) == []


def test_an_overruled_resignation_is_told_by_name():
    teacher = started()
    home, away = seats(1, 1)
    Path("cup/round-1-table-1.xrs").write_text('[Resigned "Home"]\n')
    assert (
        f"{home} – {away}: The result of round-1-table-1.xrs ({home} resigned) "
        "is not the one that was typed (1:0)."
    ) in said(teacher.at_desk("result", of=1, table=1, score="1:0"))


def test_the_desk_names_the_champion_and_asks_for_no_more_taps():
    teacher = started("--rounds", 1, names=FOUR[:2])
    assert "Tap the winner" in said(teacher.get(DESK))
    shown = said(home_wins_everywhere(teacher))
    assert f"The tournament is over. First place: {seats(1, 1)[0]}." in shown
    assert "Tap the winner" not in shown


def test_removing_gives_a_bye_and_offers_a_redraw():
    teacher = started(names=[*FOUR, "Eli"])
    home, away = seats(1, 1)
    answer = teacher.at_desk("remove", player=home)
    assert seats(1, 1) == [away] and "offered-redraw" in answer.text
    assert "offered-redraw" not in teacher.at_desk("redraw").text
    page = teacher.at_desk("result", of=1, table=1, score="1:0").text
    removable = re.findall(
        r'value="\d+">(\w+)', page.partition('id="mistaken"')[2].split("</sel")[0]
    )
    assert removable == sorted(seats(1, 2))


def test_a_tap_for_a_discarded_draw_or_for_other_seats_counts_for_nobody():
    teacher = started()
    discarded = shown_fields(teacher.get(DESK).text, table=1)
    teacher.at_desk("redraw")
    reseated = shown_fields(teacher.get(DESK).text, table=1)
    edit("round-1.xlsx", C2=seats(1, 2)[0], C3=seats(1, 1)[0])
    for fields in (discarded, reseated):
        assert teacher.post(DESK, do="result", score="1:0", **fields).status_code == 409
    assert not progress.has_begun(stored(), 1)


def test_a_corrected_knockout_winner_is_drawn_again_or_offers_the_way_back():
    teacher = started("--system", "knockout")
    home, away = seats(1, 1)
    home_wins_everywhere(teacher)
    teacher.at_desk("next")
    answer = teacher.at_desk("result", of=1, table=1, score="0:1")
    assert "Round 2 was drawn again" in news(answer)[0] and away in seats(2, 1)
    teacher.at_desk("result", of=2, table=1, score="1:0")
    answer = teacher.at_desk("result", of=1, table=1, score="1:0")
    way_back = re.search('id="contradiction">[^>]*href="([^"]*)', answer.text)[1]
    question = teacher.get(way_back)
    assert "Round 2. Results so far: 1." in said(question) and len(stored().draws) == 2
    consent = {"do": "back", "to": 1, "draw": field(question.text, "draw")}
    assert teacher.post(DESK, **consent).location == DESK
    assert "A copy is kept." in news(teacher.get(DESK))[0] and "round-2.pdf" not in contents()
    teacher.at_desk("next")
    assert teacher.post(DESK, **consent).status_code == 409
    assert home in seats(2, 1)


def test_only_the_button_draws_a_round():
    teacher = started()
    home_wins_everywhere(teacher)
    teacher.at_desk("lengths", rounds=3, final=0)
    teacher.at_desk("printing", paper="a5")
    assert (len(stored().draws), stored().settings.rounds) == (1, 3)
    teacher.at_desk("next")
    assert len(stored().draws) == 2


def test_a_table_sees_the_result_that_counts():
    teacher = started()
    table = teacher.stranger(teacher.link(TABLE))
    reported = table.act(TABLE, "report", home=0, away=1)
    assert "The score 0:1 has been reported." in said(reported)
    teacher.at_desk("result", of=1, table=1, score="1:0")
    assert "The organiser has entered 1:0" in said(poll(table, TABLE, reported))
    assert table.act(TABLE, "report", home=0, away=1).status_code == 403
    teacher.at_desk("withdraw", of=1, table=1, source="organiser")
    assert "The score 0:1 has been reported." in said(table.get(TABLE))


def test_a_table_closes_with_the_goal_that_ends_the_tournament():
    teacher = started(names=["Ada", "Bo"])
    table = teacher.stranger(teacher.link(TABLE))
    assert "The tournament is over" in said(table.play(TABLE, HOME_WINS))
    assert table.post(TABLE, do="undo").status_code == 403
    assert "Print the diplomas" in said(teacher.get(DESK)) and "diplomas.pdf" in contents()


def test_a_resignation_is_shown_as_one():
    teacher = started()
    home, away = seats(1, 1)
    teacher.act(TABLE, "resign", side="home")
    assert f"{home} resigned, so {away} has won." in said(teacher.get(DESK))
    assert f"{home} resignation {away}" in said(teacher.get(WALL))


def test_the_organiser_overrules_a_lot():
    teacher = started("--rounds", 1, "--final", 2, names=[*FOUR, "Eli", "Fay"])
    answer = home_wins_everywhere(teacher)
    assert "a lot chose" in said(answer) and "a lot chose" in said(teacher.get(WALL))
    [unlucky] = re.findall(r"Give the place to (\w+)", answer.text)
    teacher.at_desk("prefer", player=unlucky)
    teacher.at_desk("next")
    assert unlucky in seats(2, 1)


def test_the_desk_sets_language_paper_and_font():
    teacher = started()
    teacher.at_desk("printing", language="pl", paper="a5", font="")
    [page, *_] = pypdfium2.PdfDocument(contents()["round-1.pdf"])
    assert round(page.get_width()) == 420 and "Runda 1" in page.get_textpage().get_text_range()
    before = contents()
    refused = teacher.at_desk("font", file=(io.BytesIO(b"no font"), "mine.ttf"))
    assert "mine.ttf This is not a TrueType font" in said(refused) and contents() == before
    italic = Path(open_sans_path("regular")).with_name("OpenSans-Italic.ttf").read_bytes()
    teacher.at_desk("font", file=(io.BytesIO(italic), "../mine.ttf"))
    assert b"OpenSans-Italic" in teacher.get(f"{DESK}round.pdf").data
    [font] = Path("cup").glob("mine-*.ttf")
    assert stored().settings.font.endswith(font.name)
    teacher.at_desk("printing", font="")
    assert b"OpenSans-Italic" not in contents()["round-1.pdf"]


@pytest.mark.parametrize(
    "name", ["players.xlsx", "round-1.xlsx", "tournament.toml", "round-1-table-2.xrs"]
)
def test_a_broken_file_shuts_nothing_and_its_warning_goes_with_it(name):
    teacher = started()
    projector = teacher.stranger(teacher.link(WALL))
    Path("cup", name).write_text("999 = {")
    broken = teacher.at_desk("result", of=1, table=1, score="1:0")
    assert name in said(broken) and "1:0" in said(projector.get(WALL))
    Path("cup", name).unlink()
    assert 'class="warning"' not in poll(teacher, DESK, broken).text.partition("<main")[2]


def test_a_lost_store_is_rebuilt_only_with_consent():
    teacher = started()
    teacher.at_desk("result", of=1, table=1, score="0:1")
    home, away = seats(1, 1)
    Path("cup/tournament.sqlite").unlink()
    assert "use “Rebuild the tournament”" in said(teacher.get(DESK))
    assert teacher.get(WALL).status_code == 422 and "tournament.sqlite" not in contents()
    assert teacher.post(f"{DESK}rebuild").location == DESK
    assert f"{home} 0:1 {away}" in said(teacher.get(DESK))


def test_an_uploaded_font_moves_with_the_folder():
    teacher = started()
    italic = Path(open_sans_path("regular")).with_name("OpenSans-Italic.ttf").read_bytes()
    teacher.at_desk("font", file=(io.BytesIO(italic), "mine.ttf"))
    Path("cup").rename("moved")
    assert b"OpenSans-Italic" in teacher.get("/tournaments/moved/round.pdf").data
    assert 'class="warning"' not in teacher.get("/tournaments/moved/").text.partition("<main")[2]
    Path("moved/round-1.pdf").unlink()
    assert TournamentFolder("moved").step().notices == []
    assert b"OpenSans-Italic" in contents("moved")["round-1.pdf"]


def test_marking_a_seated_player_absent_says_what_follows():
    teacher = started()
    home, away = seats(1, 2)
    [text] = news(teacher.at_desk("absent", player=home))
    assert f"{home} is marked absent, but is still seated at table 2 in round 1." in text
    assert "forfeit" in text and "draw it again" in text
    assert news(teacher.at_desk("present", player=home)) == []
    home_wins_everywhere(teacher)
    assert news(teacher.at_desk("absent", player=away)) == []


def test_news_is_sent_again_until_a_poll_shows_that_it_arrived():
    teacher = started()
    shown = teacher.get(DESK)
    edit("players.xlsx", A2="Zoë")
    discarded = poll(teacher, DESK, shown)
    arrived = poll(teacher, DESK, shown)
    assert news(arrived) == news(discarded) and "Ada is now called Zoë" in news(arrived)[0]
    assert poll(teacher, DESK, arrived).status_code == 204
    assert news(poll(teacher, DESK, arrived)) == []


def test_back_from_a_tables_link_leads_to_where_the_organiser_came_from():
    teacher = started()
    for origin in (DESK, TABLE):
        address = re.search(r'href="([^"]*table-1.xrs/link[^"]*)', teacher.get(origin).text)[1]
        page = teacher.get(html.unescape(address)).text
        assert re.search(r'<p><a class="button" href="([^"?]*)', page)[1] == origin


def test_the_start_form_explains_the_systems_and_the_rounds():
    text = said(organiser().post("/tournaments/", text="Ada\nBo"))
    for words in ("as many wins", "meets everyone", "loses is out", "5 rounds for 17 to 32"):
        assert words in text
