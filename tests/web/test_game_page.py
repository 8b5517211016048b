"""What a game's page tells a beginner: where to go, a hint, and where to look afterwards."""

import html
import re
from pathlib import Path

import pytest

from tests.web.asking import HOME_WINS, board_data, field, moves_in, organiser, said
from xrsoccer_paper.computer.player import Hint

pytestmark = pytest.mark.usefixtures("little_effort")
BEFORE_THE_CARRY = " ".join(HOME_WINS.split()[:16])


@pytest.fixture
def ada():
    return organiser()


def opens_whole(answer):
    return board_data(answer.text)["opensWhole"]


def gate_labels(answer):
    labels = re.findall('class="gate-label">.*?<bdi>(.*?)</bdi>', answer.text)
    return [html.unescape(label) for label in labels]


def test_it_says_whose_gate_is_which_however_the_board_lies(ada):
    game = ada.new_game()
    from_the_top = ["Bo’s gate · Ada scores here", "Ada’s gate · Bo scores here"]
    assert gate_labels(ada.get(game)) == from_the_top
    assert "Ada: draw three lines from the ball." in said(ada.get(game))
    ada.play(game, "012")
    assert gate_labels(ada.act(game, "face")) == from_the_top[::-1]


def test_it_opens_on_the_whole_pitch_but_not_while_there_is_something_to_draw(ada):
    game = ada.new_game()
    at_first = field(ada.get(game).text, "seen")
    assert opens_whole(ada.get(game))
    assert not opens_whole(ada.act(game, "play", move="04"))
    assert not opens_whole(ada.play(game, "012"))
    assert not opens_whole(ada.get(f"{game}?since={at_first}"))
    assert opens_whole(ada.get(game))
    assert not opens_whole(ada.act(game, "undo"))


def test_the_whole_pitch_outlasts_the_computers_opening(ada):
    game = ada.new_game(opponent="easy", computer="home")
    assert opens_whole(ada.act(game, "computer"))


def test_a_hint_is_drawn_and_leaves_the_computers_move_in_view(ada):
    game = ada.new_game(opponent="easy", computer="away")
    ada.play(game, "012")
    before = ada.act(game, "computer")
    computers_line = re.findall(r"Draw (?:\w+ - ){3}\w+", said(before))[-1]
    answer = ada.act(game, "hint")
    assert 'class="unplayed"' in answer.text and 'class="unplayed"' not in before.text
    assert "Hint Follow the dashed arrow. Your gate is safe for now" in said(answer)
    assert computers_line in said(answer)


@pytest.mark.parametrize(
    ("hint", "reason"),
    [
        (Hint("677", "scores"), "It scores a goal! Move 16"),
        (Hint("102", "the only defence"), "Any other move lets Bo score. The ball gets stuck"),
    ],
)
def test_a_hint_gives_its_reason_in_words(hint, reason):
    ada = organiser(run_job=lambda *_: hint)
    Path("game.xrs").write_text(f'[Away "Bo"]\n{BEFORE_THE_CARRY}')
    assert reason in said(ada.act("/games/game.xrs", "hint"))


def test_a_finished_game_offers_its_review(ada):
    game = ada.new_game()
    link = f'href="{game}/review"'
    *moves, last = HOME_WINS.split()
    assert link not in ada.play(game, " ".join(moves)).text
    assert link in ada.play(game, last).text


@pytest.mark.parametrize("typed", ["6 1 1", "61 1", " 6 11 ", "6, 1, 1", "6-1-1"])
def test_the_digits_of_a_move_may_stand_apart(ada, typed):
    ada.act(ada.new_game(), "play", move=typed)
    assert moves_in("Ada-Bo.xrs") == "611"


def test_a_mend_that_fails_does_not_call_that_help(ada):
    game = ada.new_game()
    ada.play(game, "012")
    words = said(ada.act(game, "fix", number=1, move="040"))
    assert "already drew. Nothing has changed." in words
