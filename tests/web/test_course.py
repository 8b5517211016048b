"""The pages of the course, and "How to play"."""

import html
import re

import pytest
from flask import g, get_template_attribute

from tests.web.asking import field, offered_moves, on_disk, organiser, said
from xrsoccer_paper.app.course import lessons
from xrsoccer_paper.base.languages import LANGUAGES
from xrsoccer_paper.game.pitch import NAMES
from xrsoccer_paper.web.language import language_named


def links_in(page):
    return [html.unescape(link) for link in re.findall(r'<a [^>]*?href="(/[^"]*)"', page.text)]


def onward(page):
    return re.search(r'id="onward"[^>]*href="([^"]*)"', page.text)[1]


def a_guest():
    host = organiser()
    return host.stranger(host.link(host.new_game()))


def test_a_guest_is_led_through_every_step_and_meets_no_dead_control():
    guest = a_guest()
    address = "/learn/lines"
    for name, lesson in lessons().items():
        assert address == f"/learn/{name}"
        assert guest.get(address).status_code == 200
        page = guest.post(address, move=lesson.solution, point=NAMES[lesson.solved.ball])
        assert f'data-solved="{name}"' in page.text
        address = onward(page)
    end = guest.get(address)
    assert "<form" not in end.text
    assert {guest.get(link).status_code for link in links_in(end)} == {200}
    assert guest.get("/learn/sheet.pdf").data.startswith(b"%PDF")


def test_the_organiser_ends_with_a_game_against_the_computer():
    host = organiser()
    page = host.get("/learn/end").text
    game = host.post("/new", opponent=field(page, "opponent"), goals=field(page, "goals")).location
    record = on_disk(game.removeprefix("/games/"))
    assert record.position.rules.goals == 1
    assert "easy" in " ".join(record.tags.values())


def test_a_wrong_move_is_shown_with_its_reply_and_another_go():
    page = organiser().post("/learn/defend", move="221")
    assert "the other player scores" in said(page)
    assert 'class="unplayed"' in page.text
    assert "data-solved" not in page.text
    assert onward(page) == "/learn/defend"


def test_an_illegal_move_stays_in_a_form_that_takes_the_next():
    page = organiser().post("/learn/cross", move="001").text
    assert 'class="covered"' in page
    assert 'value="001"' in page
    assert "010" in offered_moves(page)


def test_the_answer_is_shown_but_must_still_be_entered():
    page = organiser().get("/learn/goal?answer").text
    assert 'class="unplayed"' in page
    assert "077" in offered_moves(page)
    assert "data-solved" not in page


def test_how_to_play_is_offered_to_all_who_may_open_it():
    host = organiser()
    for address in ("/", "/new", "/print", host.new_game(), "/learn/row", "/nowhere"):
        assert "/how-to-play" in links_in(host.get(address)), address
    game = host.new_game()
    assert "/how-to-play" in links_in(host.get(f"{game}/replay"))
    assert links_in(host.get(f"{game}/replay.html")) == []
    assert "/how-to-play" in links_in(a_guest().get("/new"))
    refusal = host.stranger().get("/how-to-play")
    assert refusal.status_code == 403
    assert "/how-to-play" not in links_in(refusal)


def test_a_step_that_is_not_in_the_course_is_not_found():
    assert organiser().get("/learn/back").status_code == 404


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_rules_are_plain_html_that_needs_no_request(code):
    language = language_named(code)
    with organiser().app.app_context():
        g.language = language
        page = "".join(
            get_template_attribute("_how_to_play.html", macro)()
            for macro in ("introduction", "rules")
        )
    taught = lessons() | lessons("rare")
    assert page.count('<svg class="board"') == 1 + len(taught)
    assert not re.search("<script|<form|href=|src=", page)
    for lesson in taught.values():
        assert language.say(lesson.rule) in html.unescape(page)


def test_the_first_step_that_names_a_player_introduces_both():
    host = organiser()
    pages = (said(host.get(f"/learn/{name}")) for name in lessons())
    first = next(page for page in pages if re.search("Home|Away", page))
    assert "The players are called Home and Away. You are Home" in first
    assert "You play as Home, and you are stuck." in said(host.get("/learn/carry"))
