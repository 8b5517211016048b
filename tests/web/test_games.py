"""The referee, a sheet with no record, printing and looking back."""

import html
import io
import os
import re
from itertools import pairwise
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.helpers import EXAMPLES, run, run_json
from tests.pdf_reading import assert_fit_to_print, read_pdf
from tests.web.asking import HOME_WINS, field, moves_in, offered_moves, on_disk, organiser, said
from xrsoccer_paper.app.printing import KINDS
from xrsoccer_paper.computer import PLAY_LEVELS, player
from xrsoccer_paper.game.moves import legal_moves

pytestmark = pytest.mark.usefixtures("little_effort")
FILE = "Ada-Bo.xrs"


@pytest.fixture
def ada():
    return organiser()


@pytest.fixture
def game(ada):
    return ada.new_game()


def test_the_command_line_and_the_browser_take_turns(ada, game):
    assert "g10 - g11 - h12 - i12" in said(ada.play(game, "012"))
    before = field(ada.get(game).text, "seen")
    assert ada.get(f"{game}?since={before}").status_code == 204
    run("referee", FILE, input="444 {a remark}")
    assert "Move 2, Bo" in said(ada.get(f"{game}?since={before}"))
    assert ada.post(game, do="play", seen=before, move="000").status_code == 409
    ada.act(game, "play", move="left left up-left")
    assert moves_in(FILE) == "012 444 667" and "{a remark}" in Path(FILE).read_text()


def test_the_script_is_handed_the_legal_moves(ada, game):
    offered = offered_moves(ada.play(game, "012 444").text)
    assert offered == legal_moves(on_disk(FILE).position)


def test_a_refused_line_names_the_move_that_drew_it(ada, game):
    ada.play(game, "012")
    answer = ada.act(game, "play", move="600")
    assert answer.status_code == 422 and "move 1" in said(answer).lower()
    assert 'class="covered"' in answer.text and moves_in(FILE) == "012"


@pytest.mark.parametrize(("do", "left"), [("play", "012 444 444"), ("undo", "012")])
def test_what_is_sent_twice_is_done_once(ada, game, do, left):
    seen = field(ada.play(game, "012 444").text, "seen")
    statuses = [ada.post(game, do=do, seen=seen, move="444").status_code for _ in range(2)]
    assert (statuses, moves_in(FILE)) == ([200, 409], left)


def test_mending_resigning_and_a_hint(ada, game):
    ada.play(game, "012 444")
    assert ada.act(game, "fix", number=1, move="011").status_code == 200
    hint = re.search('id="hinted"[^>]*>([0-7]+)<', ada.act(game, "hint").text)[1]
    assert hint in legal_moves(on_disk(FILE).position) and moves_in(FILE) == "011 444"
    ada.act(game, "resign", side="home")
    assert on_disk(FILE).position.winner == "away"
    ada.act(game, "undo")
    assert on_disk(FILE).position.winner is None and moves_in(FILE) == "011 444"


def test_a_move_that_cannot_be_saved_gets_no_verdict(ada, game, monkeypatch):
    monkeypatch.setattr("os.access", lambda *_: False)
    answer = ada.act(game, "play", move="012")
    assert answer.status_code == 422 and "read-only" in said(answer) and moves_in(FILE) == ""


def test_facing_the_mover_turns_the_board_and_what_is_typed(ada, game):
    ada.act(game, "face")
    offered = offered_moves(ada.play(game, "012").text)
    assert "666" in offered and "222" not in offered  # The line just drawn lies to their right.
    ada.play(game, "000")
    assert moves_in(FILE) == "012 444"
    run("check", FILE)


def test_the_computer_replies_once_and_opens_the_rematch(ada):
    game = ada.new_game(away="", opponent="easy")
    name = game.removeprefix("/games/")
    seen = field(ada.play(game, "012").text, "seen")
    ada.act(game, "play", move="444")
    assert moves_in(name) == "012"
    assert [ada.post(game, do="computer", seen=seen).status_code for _ in range(2)] == [200, 409]
    assert len(on_disk(name).game.moves) == 2
    ada.act(game, "resign", side="home")
    again = ada.act(game, "again").location.partition("?")[0]
    ada.act(again, "computer")
    record = on_disk(again.removeprefix("/games/"))
    assert (record.name("away"), record.tags["Computer"]) == ("Ada", "home")
    assert (len(record.game.moves), record.position.rules.goals) == (1, 1)


def against_the_computer(level, ending):
    tags = f'[Home "Ada"] [Goals "1"] [Computer "away"] [Level "{level}"]'
    Path("practice.xrs").write_text(f"{tags}\n{ending}\n")
    return "/games/practice.xrs"


@pytest.mark.parametrize(("beaten", "level"), list(pairwise(PLAY_LEVELS)))
def test_a_win_against_the_computer_leads_to_the_next_level(ada, beaten, level):
    game = against_the_computer(beaten, HOME_WINS)
    assert f"Try the next level: {level}" in said(ada.get(game))
    for do, expected in [("again", beaten), ("next_level", level), ("again", beaten)]:
        name = ada.act(game, do).location.partition("?")[0].removeprefix("/games/")
        record = on_disk(name)
        assert (record.tags["Computer"], record.tags["Level"]) == ("home", expected)
        assert (record.name("away"), record.position.rules.goals) == ("Ada", 1)
    assert on_disk("practice.xrs").tags["Level"] == beaten


@pytest.mark.parametrize(
    ("level", "ending"),
    [("strong", HOME_WINS), ("easy", '[Resigned "home"] 012 444'), ("easy", "012 444")],
)
def test_no_next_level_follows_the_last_one_or_a_loss_or_an_open_game(ada, level, ending):
    game = against_the_computer(level, ending)
    assert "Try the next level" not in said(ada.get(game))
    ada.act(game, "next_level")
    assert [path.name for path in Path().glob("*.xrs")] == ["practice.xrs"]


def test_both_players_come_to_the_same_rematch(ada, game):
    bo = ada.stranger(ada.link(game))
    ada.play(game, HOME_WINS)
    link = bo.act(game, "again").location
    assert ada.act(game, "again").location == link and bo.get(link).status_code == 200
    assert sorted(path.name for path in Path().glob("*.xrs")) == [FILE, "Bo-Ada.xrs"]


def test_names_stay_text(ada):
    game = ada.new_game(home="<script>x</script>", away='{{7*7}}"]\n../')
    ada.play(game, "012")
    for page in (game, f"{game}/back", f"{game}/replay"):
        text = ada.get(page).text
        assert "<script>x" not in text and "&lt;script&gt;x" in text and "{{7*7}}" in text
    assert on_disk(game.removeprefix("/games/")).name("home") == "<script>x</script>"


def test_a_traced_sheet_plays_on(ada):
    game = ada.post("/sheet", lines="g10-g11 g11-h12 h12-i12", ball="i12", turn="away").location
    assert "i12 - i11 - i10 - i9" in said(ada.play(game, "444"))
    odd = {"lines": "g10-g11 b2-b3", "ball": "g11", "turn": "away"}
    assert ada.post("/sheet", **odd).status_code == 422
    assert ada.post("/sheet", **odd, sure="on").status_code == 303


def test_a_photo_is_read_as_scan_reads_it(ada):
    page = ada.post("/sheet/photo", photo=(EXAMPLES / "photo.jpg").open("rb")).text
    lines = re.search(r'name="lines"[^>]*>([^<]*)', page)[1].split()
    assert sorted(lines) == sorted(run_json("scan", EXAMPLES / "photo.jpg")[0]["lines"])


def test_without_the_extra_the_page_says_how_to_get_it(ada, monkeypatch):
    monkeypatch.setattr("xrsoccer_paper.photo.find_spec", lambda name: None)
    for answer in (ada.get("/sheet"), ada.post("/sheet/photo", photo=(io.BytesIO(), "a.jpg"))):
        assert 'pip install --prefer-binary ".[photo]"' in said(answer)


@pytest.mark.parametrize("kind", KINDS)
def test_each_print_has_a_preview_and_a_pdf(ada, kind):
    preview = ElementTree.fromstring(ada.get(f"/print.svg?kind={kind}&paper=letter").data)
    assert sorted([preview.get("width"), preview.get("height")]) == ["215.9mm", "279.4mm"]
    Path("a.pdf").write_bytes(ada.get(f"/print.pdf?kind={kind}&paper=letter").data)
    page = read_pdf("a.pdf")[0]
    assert sorted(map(round, (page.width, page.height))) == [216, 279]
    assert_fit_to_print(page)


def test_the_print_page_offers_carry_drills_at_their_own_levels(ada):
    page = ada.get("/print?kind=drills&level=strong&seed=1").text
    assert "The rare cases" in page and "Score in one move" not in page
    Path("a.pdf").write_bytes(ada.get("/print.pdf?kind=drills&level=strong&seed=1").data)
    tasks, answers = read_pdf("a.pdf")
    assert "carry drills · seed 1" in tasks.text
    assert "Nothing is open" in " ".join(answers.text.split())


def test_a_pasted_game_gives_all_that_looks_back(ada):
    game = ada.post("/open", text=f'[Goals "1"]\n{HOME_WINS}').location.removesuffix("/back")
    Path("a.xrs").write_bytes(ada.get(f"{game}/record").data)
    assert moves_in("a.xrs") == HOME_WINS
    assert ada.get(f"{game}/figures.pdf").data.startswith(b"%PDF")
    assert "script-src 'sha256-" in ada.get(f"{game}/replay").headers["Content-Security-Policy"]
    for booklet in ("review.pdf", "analysis.pdf?upto=18"):
        assert ada.get(f"{game}/{booklet}").data.startswith(b"%PDF")


@pytest.mark.parametrize(
    ("address", "name", "data", "cause"),
    [
        ("/open", "file", b"0" * 6_000_000, "larger than 5 MB"),
        ("/open", "file", b'[Home "A"]\n012\n' * 51, "more than 50 games"),
        ("/open", "file", b'[Home "A"]\n012\n[Home "B"]\n012 600', "Line 4"),
        ("/tournaments/", "file", b"Ada\n" * 300_000, "larger than 1 MB"),
        ("/sheet/photo", "photo", b"no picture", "JPEG"),
    ],
    ids=range(5),
)
def test_an_upload_that_is_refused_leaves_no_file(ada, address, name, data, cause):
    answer = ada.post(address, **{name: (io.BytesIO(data), "upload")})
    assert answer.status_code == 422 and cause in said(answer)
    assert not list(Path().glob("[!.]*"))


@pytest.mark.parametrize(
    ("option", "browser", "shown"),
    [(None, "ja", "en"), (None, "ja, de-AT;q=0.9, en;q=0.5", "de"), ("pl", "de", "pl")],
)
def test_the_language_follows_the_option_then_the_browser_and_is_switched(option, browser, shown):
    ada = organiser(language=option)

    def language(address):
        return re.search('<html lang="(..)"', ada.get(address, headers=headers).text)[1]

    headers = {"Accept-Language": browser}
    pages = ("/", "/?lang=../a.toml", "/?lang=uk", "/new")
    assert list(map(language, pages)) == [shown, shown, "uk", "uk"]


def test_the_position_in_which_a_player_resigned_can_be_analysed(ada, game):
    ada.play(game, "000 000 206 163")
    ada.act(game, "resign", side="home")
    assert 'value="4"' in ada.get(f"{game}/back").text
    assert "Proved: Ada scores in 1 move." in said(ada.get(f"{game}/analysis?upto=4"))
    assert "Proved: Ada scores in 1 move." in run("analyse", FILE, "--upto", 4).stdout


def test_undo_is_not_offered_for_the_computers_opening_move(ada):
    game = ada.new_game(opponent="easy", computer="home")
    page = ada.act(game, "computer").text
    assert 'id="undo" disabled' in page
    assert 'id="undo" disabled' not in ada.play(game, offered_moves(page)[0]).text


def test_the_list_for_mending_gives_both_readings_from_across(ada, game):
    ada.play(game, "012 444")
    assert "2. 000 from across (444 on the sheet) Bo 1. 012 Ada" in said(ada.act(game, "face"))


@pytest.mark.parametrize("level", PLAY_LEVELS)
def test_the_computer_plays_at_the_chosen_level_and_hints_at_its_best(level):
    asked = []

    def run_job(function, position, level, seed, played):
        asked.append((function, level))
        return function(position, level, seed, played)

    ada = organiser(run_job=run_job)
    game = ada.new_game(opponent=level, computer="home")
    ada.act(game, "computer")
    ada.act(game, "hint")
    assert asked == [(player.choose, level), (player.hint, "strong")]


def test_a_printed_sheet_states_the_chosen_house_rules(ada):
    page = ada.get("/print?paper=a4&goals=3&after_carry=continue&third_part_carry=next").text
    address = html.unescape(re.search(r'href="(/print\.pdf[^"]*)"', page)[1])
    Path("browser.pdf").write_bytes(ada.get(address).data)
    rules = ("--goals", 3, "--after-carry", "continue", "--third-part-carry", "next")
    run("sheet", *rules, "-o", "chosen.pdf")
    run("sheet", "-o", "usual.pdf")
    printed = read_pdf("browser.pdf")[0].text
    assert printed == read_pdf("chosen.pdf")[0].text
    assert printed != read_pdf("usual.pdf")[0].text


def test_a_second_page_that_asks_for_the_computers_move_is_not_rebuked(ada):
    game = ada.new_game(opponent="easy", computer="home")
    seen = field(ada.get(game).text, "seen")
    ada.post(game, do="computer", seen=seen)
    rebuke = "The game had moved on"
    assert rebuke not in said(ada.post(game, do="computer", seen=seen))
    assert rebuke in said(ada.post(game, do="undo", seen=seen))


@pytest.mark.parametrize(("computer", "arrows"), [("home", ["↓", "↑"]), ("away", ["↑", "↓"])])
def test_against_the_computer_the_board_faces_the_person_on_either_turn(ada, computer, arrows):
    game = ada.new_game(opponent="easy", computer=computer)
    at_homes_turn = ada.act(game, "face")
    at_aways_turn = ada.act(game, "computer" if computer == "home" else "play", move="012")
    for answer in (at_homes_turn, at_aways_turn):
        assert re.findall(r"([↑↓])</span>\s*<b>", answer.text) == arrows


def test_the_newest_game_is_listed_first(ada):
    for name, seconds in (("a", 2000), ("b", 3000), ("c", 1000)):
        Path(f"{name}.xrs").write_text("012")
        os.utime(f"{name}.xrs", (seconds, seconds))
    assert re.findall(r'href="/games/(\w)\.xrs"', ada.get("/").text) == ["b", "a", "c"]
