"""Writing a comment on a move, and the article that it goes into."""

import io
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.helpers import texts_of
from tests.web.asking import field, on_disk, organiser, said, text_boxes

GAME = "/games/game.xrs"
FILE = Path("game.xrs")


@pytest.fixture
def visitor():
    FILE.write_text("1. 012 {Old.} 2. 444 (2. 000) {After.} 3. 667")
    return organiser()


def opened(visitor, number):
    """Returns a function that saves a text in the move's first box."""
    address = f"{GAME}/comment?number={number}"
    page = visitor.get(address).text
    fields = {name: field(page, name) for name in ("on", "replaces")}
    return lambda text: visitor.post(address, text=text, **fields)


def on_move(number):
    return texts_of(on_disk(FILE), number)


def test_the_page_opens_on_the_last_move(visitor):
    assert f'href="{GAME}/comment' in visitor.get(GAME).text
    assert visitor.get(f"{GAME}/comment").location.startswith(f"{GAME}/comment?number=3")


@pytest.mark.parametrize("number", [0, 3])
@pytest.mark.parametrize(
    "text", ["a\n\n- b\n  - c", "} ) {", "2. 000 }", "</textarea> &amp;", r"\u007d", '[Home "X"]']
)
def test_any_text_is_saved_as_it_was_typed(visitor, number, text):
    answer = opened(visitor, number)(text.replace("\n", "\r\n"))
    assert on_move(number) == text_boxes(answer.text) == [text]


def test_a_comment_is_changed_in_its_place_and_deleted(visitor):
    opened(visitor, 2)("New.")
    assert on_move(2) == ["2. 000", "New."]
    opened(visitor, 2)(" ")
    assert on_move(2) == ["2. 000"]


def test_a_mark_is_written_like_a_comment(visitor):
    assert text_boxes(opened(visitor, 3)("!?").text) == ["!?", ""]
    assert "3. 667!?" in FILE.read_text()


def test_what_two_devices_write_is_all_kept_and_only_once(visitor):
    one, other = opened(visitor, 1), opened(visitor, 1)
    one("Mine.")
    assert "replaces nothing" in said(other("Yours."))
    assert "replaces nothing" not in said(other("Yours."))
    other("")
    assert on_move(1) == ["Mine.", "Yours."]


def test_a_text_for_a_move_that_is_gone_can_be_saved_on_the_one_before(visitor):
    save = opened(visitor, 3)
    visitor.act(GAME, "undo")
    answer = save("Bold.")
    assert (answer.status_code, text_boxes(answer.text)) == (409, ["After.", "Bold."])
    visitor.post(f"{GAME}/comment?number=2", on=field(answer.text, "on"), text="Bold.")
    assert on_move(2) == ["2. 000", "After.", "Bold."]
    assert visitor.act(GAME, "redo").status_code == 200


def test_a_text_does_not_land_on_another_move_with_the_same_number(visitor):
    save = opened(visitor, 3)
    FILE.write_text("1. 012 2. 444 3. 222")
    answer = save("Bold.")
    assert (answer.status_code, text_boxes(answer.text)) == (409, ["Bold."])
    assert on_move(3) == []


def test_a_text_that_is_too_long_is_refused_and_stays_in_its_box(visitor):
    text = "long " * 300_000
    answer = opened(visitor, 1)(text)
    assert (answer.status_code, text_boxes(answer.text), on_move(1)) == (422, [text], ["Old."])


def test_a_wrong_command_is_saved_with_a_warning_and_a_right_one_is_drawn(visitor):
    answer = opened(visitor, 1)("[%mark h12=Q] [%arrow g10]")
    assert '"g10" is not an arrow' in said(answer) and ">Q</text>" in answer.text


def test_the_article_comes_in_three_forms(visitor):
    opened(visitor, 1)("A *bold* start. [%mark h12=A]")
    assert visitor.get(f"{GAME}/article.pdf").data.startswith(b"%PDF-")
    assert "<em>bold</em>" in visitor.get(f"{GAME}/article.html").text
    archive = ZipFile(io.BytesIO(visitor.get(f"{GAME}/article.zip").data))
    *figures, markdown = archive.namelist()
    text = archive.read(markdown).decode()
    assert figures and all(name in text for name in figures) and "_bold_" in text


def test_a_faulty_game_has_an_article_but_takes_no_comment(visitor):
    FILE.write_text("012 {Fine.} 444 040")
    page = visitor.get(f"{GAME}/back").text
    assert "article.pdf" in page and "/comment" not in page
    assert "Fine." in visitor.get(f"{GAME}/article.html").text
