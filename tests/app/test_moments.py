"""A review as moments, and second tries at them."""

import pytest

from tests.helpers import EXAMPLES, read
from xrsoccer_paper.app.moments import judge, task, tell_review
from xrsoccer_paper.computer.player import choose
from xrsoccer_paper.computer.tactics import Tactics
from xrsoccer_paper.game.notation import directions_in
from xrsoccer_paper.game.rules import OPPONENT, SIDES, Rules
from xrsoccer_paper.records.record import Record

pytestmark = pytest.mark.usefixtures("little_effort")


def first_game():
    return read((EXAMPLES / "first-game.xrs").read_bytes())[0].record


def easy_game(seed):
    record = Record.new(Rules(goals=2))
    while not record.position.winner:
        record.game.play(directions_in(choose(record.position, "easy", seed)))
    return record


def numbers(moments):
    return [moment.played.number for moment in moments]


@pytest.mark.parametrize(
    ("computer", "first"), [(None, [16, 17, 18]), ("away", [5, 7, 17]), ("home", [8, 16, 18])]
)
def test_a_persons_last_goals_go_first(computer, first):
    told = tell_review(first_game(), computer)
    assert numbers(told.first) == first
    assert not set(first) & set(numbers(told.rest))


@pytest.mark.parametrize("seed", range(3))
def test_the_better_move_passes_a_second_try_and_the_played_one_fails(seed):
    record = easy_game(seed)
    told = tell_review(record, None)
    labels = [remark.label for remark in told.reviewed.remarks() if remark.label]
    assert len(labels) == len(told.moments) == len(set(numbers(told.moments))) > 0
    for moment in told.moments:
        before = record.branch(moment.played.number)
        assert judge(before, moment.better_line[0], moment).is_good
        assert not judge(before, moment.played.digits, moment).is_good


def test_each_try_at_a_proved_task_is_judged_and_its_line_bears_that_out():
    verdicts = set()
    games = (easy_game(0), first_game())
    cases = [(game, moment) for game in games for moment in tell_review(game, None).moments]
    for record, moment in cases:
        number = moment.played.number
        before = record.branch(number)
        asked = task(before.position, moment.played.digits).key
        if asked == "moment.task_improve":
            continue
        for tried in list(Tactics(before.position).moves)[::7]:
            judgement = judge(before, tried, moment)
            goal = record.branch(number, *judgement.line).game.moves[-1].goal
            key = judgement.words.key.removeprefix("moment.")
            verdicts.add(key)
            if key in ("own_goal", "allows_goal", "allows_forced_goal"):
                assert goal.scorer != moment.played.player and not judgement.is_good
            elif key in ("scores", "forces"):
                assert goal.scorer == moment.played.player and judgement.is_good
            else:
                assert judgement.is_good == (asked == "moment.task_defend")
    assert verdicts >= {"allows_goal", "defends", "defended", "no_goal"}


def test_the_computers_mistakes_do_not_fill_up_the_first_moments():
    record = read('[Computer "away"]\n000 000 222 444 000 666')[0].record
    told = tell_review(record, "away")
    assert {moment.played.player for moment in told.first} == {"home"}
    assert len(told.first) < 3 and told.rest


def test_only_the_person_has_turning_points():
    def players(tags):
        record = read(f"{tags}222 000 544 007 544 007")[0].record
        points = tell_review(record, None).reviewed.review.turning_points
        return {point.played.player for point in points}

    assert players("") == {"home", "away"}
    assert players('[Computer "away"]\n') == {"home"}


@pytest.mark.parametrize("seed", range(3))
def test_a_mistake_that_cost_a_goal_is_shown_first(seed):
    record = easy_game(seed)
    goals = [move for move in record.game.moves if move.goal]
    for person in SIDES:
        told = tell_review(record, OPPONENT[person])
        conceded = [move.number for move in goals if move.goal.scorer != person]
        costly = {number - 1 for number in conceded} & set(numbers(told.moments))
        assert costly <= set(numbers(told.first))
