"""The board that takes a move, on a page of its own with no file and no session."""

import pytest
from flask import g, render_template_string

from tests.helpers import EXAMPLES, read
from tests.web.asking import board_data, field, offered_moves, organiser
from xrsoccer_paper.base.messages import english
from xrsoccer_paper.game.game import Game
from xrsoccer_paper.game.illegal import IllegalMove
from xrsoccer_paper.game.moves import legal_moves
from xrsoccer_paper.game.notation import directions_in
from xrsoccer_paper.game.pitch import NAMES
from xrsoccer_paper.game.position import Position
from xrsoccer_paper.game.rules import Rules
from xrsoccer_paper.records.commands import parse_crop
from xrsoccer_paper.web.touch_board import MoveForm, TouchBoard

PAGE = """{% import "_touch_board.html" as touch_board %}
{{ touch_board.pitch(board) }} {{ touch_board.entry(board) }}"""
FORM = MoveForm("/lesson", {"step": "3"})


def page_of(board):
    with organiser().app.test_request_context():
        g.language = english()
        return render_template_string(PAGE, board=board)


def played(moves, **rules):
    game = Game(Position(Rules(**rules)))
    for move in moves.split():
        game.play(directions_in(move))
    return game


def test_a_bare_position_sends_its_move_where_it_is_told():
    position = played("012 444").position
    page = page_of(TouchBoard(Game(position), FORM))
    assert 'action="/lesson"' in page
    assert field(page, "step") == "3"
    assert offered_moves(page) == legal_moves(position)


def test_with_no_form_it_takes_no_move():
    page = page_of(TouchBoard(played("012")))
    assert "<form" not in page
    assert offered_moves(page) == []


def test_it_shows_the_line_that_a_refused_move_would_cover():
    game = played("012")
    with pytest.raises(IllegalMove) as refused:
        game.play(directions_in("600"))
    assert 'class="covered"' in page_of(TouchBoard(game, FORM, refusal=refused.value))
    assert 'class="covered"' not in page_of(TouchBoard(game, FORM))


@pytest.mark.parametrize("flip", [False, True])
@pytest.mark.parametrize("moves", ["012", "012 444"])
def test_a_digit_goes_the_same_way_on_the_screen_however_the_board_lies(moves, flip):
    data = board_data(page_of(TouchBoard(played(moves), FORM, flip=flip)))
    x, y = data["ballAfter"][""]
    first_digits = {move[0] for move in data["legalMoves"]}
    assert len(first_digits) == 7
    for digit in first_digits:
        right, down = data["steps"][int(digit)]
        assert data["ballAfter"][digit] == [x + right, y + down]


def test_after_a_carry_a_move_goes_on_from_where_the_ball_was_put():
    record = read((EXAMPLES / "full-game.xrs").read_bytes())[0].record
    carried = next(move for move in record.game.moves if move.carries and len(move.parts) < 3)
    before = " ".join(move.digits for move in record.game.moves[: carried.number - 1])
    game = played(before, after_carry="continue")
    data = board_data(page_of(TouchBoard(game, FORM)))
    after_the_move = board_data(page_of(TouchBoard(record.game.after(carried.number))))
    assert data["ballAfter"][carried.digits] == after_the_move["ballAfter"][""]


def before_a_carry():
    game = read((EXAMPLES / "full-game.xrs").read_bytes())[0].record.game
    carried = next(move for move in game.moves if move.carries)
    return game.after(carried.number), carried


def test_a_board_that_asks_where_the_ball_goes_does_not_give_it_away():
    game, move = before_a_carry()
    form = MoveForm("/drill", asks_for="point")
    page = page_of(TouchBoard(game, form, highlighted=[move], ends_stuck=True))
    data = board_data(page)
    assert 'name="point"' in page
    assert data["ballAfter"] == {"": data["points"][NAMES[move.carries[0].stuck]]}
    assert "stroke-dasharray" not in page
    assert "stroke-dasharray" in page_of(TouchBoard(game, form, highlighted=[move]))


def test_a_cropped_board_offers_only_the_points_in_sight():
    form = MoveForm("/drill", asks_for="point")
    page = page_of(TouchBoard(played(""), form, crop=parse_crop("a1-b2"), flip=True))
    assert board_data(page)["points"] == {
        "a1": [96, 0],
        "a2": [96, 8],
        "b1": [88, 0],
        "b2": [88, 8],
    }
    assert 'viewBox="80 -6 22 22"' in page


def test_a_crop_holds_every_move_that_can_be_entered():
    assert TouchBoard(played("000"), FORM).cropped().crop == parse_crop("d10-j16")


def test_the_steps_of_a_line_are_cropped_alike_and_leave_the_game_alone():
    game = played("")
    boards = TouchBoard(game).stepping_through(["000", "222"])
    assert [NAMES[board.game.position.ball] for board in boards] == ["g10", "g13", "j13"]
    assert {board.crop for board in boards} == {parse_crop("f9-l15")}
    assert not game.moves
