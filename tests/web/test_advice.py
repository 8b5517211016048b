"""The pages of a review, of a second try and of an analysis."""

import re
from pathlib import Path

import pytest

from tests.helpers import run, words
from tests.web.asking import HOME_WINS, organiser, run_as_a_worker, said

pytestmark = pytest.mark.usefixtures("little_effort")
FILE = Path("a.xrs")
GAME = "/games/a.xrs"
TAGS = '[Home "Ada"]\n[Away "Bo"]\n[Goals "1"]\n'


@pytest.fixture
def ada():
    FILE.write_text(TAGS + HOME_WINS)
    return organiser()


def captions(answer):
    return [words(text) for text in re.findall(r'class="note">\d+/\d+</span>([^<]*)', answer.text)]


def test_three_moments_have_boards_and_the_counts_agree_with_the_lists(ada):
    page = ada.get(f"{GAME}/review")
    shown = re.findall(r"Move (\d+) ·", said(page))
    assert shown[:3] == ["16", "17", "18"]
    assert page.text.count('class="still"') == page.text.count('class="unplayed"') == 3
    assert "Played Now Ada can score. Better This move keeps the gate safe" in said(page)
    assert f"{len(shown) - 3} more moves" in said(page)
    assert not re.search(r"\b[0-7]{3}\b", said(page))
    at_terminal = words(run("review", FILE).stdout)
    assert sorted(re.findall(r"Move (\d+)", at_terminal)) == sorted(shown)
    for text in (said(page), at_terminal):
        assert f"{len(shown)} moves could have been better." in text


def test_a_game_with_no_mistake_says_so(ada):
    FILE.write_text(TAGS)
    assert "found no mistake" in said(ada.get(f"{GAME}/review"))


def test_a_moment_steps_to_the_goal_that_was_allowed(ada):
    steps = ["Bo is to move.", "Bo plays this."]
    assert captions(ada.get(f"{GAME}/review/16")) == [*steps, "Goal! It counts for Ada.", *steps]


def test_a_second_try_is_refused_then_wrong_then_right_and_changes_no_file(ada):
    address = f"{GAME}/review/17/try"
    assert "Score a goal with this move." in said(ada.get(address))
    refused = ada.post(address, move="<b>")
    assert refused.status_code == 422 and 'value="&lt;b&gt;"' in refused.text
    assert "Not yet. The ball is not in the gate." in said(ada.post(address, move="102"))
    right = ada.post(address, move="677")
    assert "Well done! This move scores a goal." in said(right)
    assert f'href="{GAME}/review/18"' in right.text
    assert FILE.read_text() == TAGS + HOME_WINS


def test_away_tries_from_across_the_table(ada):
    FILE.write_text(f'[Across "yes"]\n{TAGS}{HOME_WINS}')
    assert "This move scores a goal." in said(ada.post(f"{GAME}/review/6/try", move="777"))


def test_a_game_is_reviewed_once_until_it_changes(ada):
    jobs = []

    def run_job(function, *args):
        jobs.append(function.__name__)
        return run_as_a_worker(function, *args)

    ada = organiser(run_job=run_job)
    for page in ("review", "review/18", "review/18/try", "review"):
        assert ada.get(f"{GAME}/{page}").status_code == 200
    assert jobs.count("tell_review") == 1
    FILE.write_text(TAGS + " ".join(HOME_WINS.split()[:17]))
    assert ada.post(f"{GAME}/review/18/try", move="352").location == f"{GAME}/review"
    assert "Move 18" not in said(ada.get(f"{GAME}/review"))
    assert jobs.count("tell_review") == 2


def test_an_analysis_has_a_line_to_step_through_for_each_move(ada):
    page = ada.get(f"{GAME}/analysis?upto=16")
    assert page.text.count('class="stepper"') == 3
    assert captions(page)[:2] == ["Ada is to move.", "Goal! It counts for Ada."]
    assert not re.search(r"\b[0-7]{3}\b", said(page))


def test_a_moment_is_tried_again_by_touch(on_phone):
    on_phone.open_game(TAGS + "000 000 206 163 222")
    on_phone.go(f"/games/{on_phone.file.name}/review")
    assert not on_phone.flaws()
    on_phone.tap('[href*="/5/try"]')
    on_phone.play("222")
    on_phone.sees("Not yet.")
    on_phone.tap('[data-step="-1"]')
    on_phone.sees("Ada is to move.", ".step-caption:not([hidden])")
    on_phone.tap("a.main")
    assert on_phone.value("#move") == ""
    on_phone.play("00")
    on_phone.sees("Well done!")
