import math
from collections import Counter
from fractions import Fraction

import pytest

from tests.helpers import cases, run, run_json
from xrsoccer_paper.bb.board import OPPONENT, goal_square, own_square
from xrsoccer_paper.bb.dice import RolledDice, resolve
from xrsoccer_paper.bb.kicks import Kicker
from xrsoccer_paper.bb.odds import Solver
from xrsoccer_paper.bb.players import Player, Position
from xrsoccer_paper.bb.shots import Defence, Shooter

# File and rank from the kicker's own end, one in each range.
PLACES = [(6, 25), (4, 22), (10, 19), (8, 15)]


def shot(place, side="home", flipped=False):
    """A marked kicker with Shoot, an interceptor, and a keeper off centre."""

    def square(file, rank):
        return own_square(side, 14 - file if flipped else file, rank)

    kicker = Player(side, square(*place), 4, shoot=True)
    marker = Player(OPPONENT[side], square(place[0] - 1, place[1] - 1))
    position = Position([kicker, marker, Player(OPPONENT[side], square(8, 26), keeper=True)])
    shooter = Shooter(
        Kicker.of(kicker, position, 0), Defence(position, OPPONENT[side]), None, marker.square
    )
    return shooter, goal_square(OPPONENT[side], square(5, 1).file, 3)


def test_the_shared_odds():
    for case in cases("bb-odds"):
        [answer] = run_json(*case["args"])
        assert (answer["range"], answer["odds"]) == (case["range"], case["odds"])


@pytest.mark.parametrize("place", PLACES)
def test_the_odds_sum_to_one_and_mirror(place):
    views = [(side, flipped) for side in ("home", "away") for flipped in (False, True)]
    first, *others = (Solver().odds(*shot(place, *view)).chances for view in views)
    assert sum(first.values()) == 1
    assert others == [first] * 3


@pytest.mark.parametrize("reroll", [False, True])
@pytest.mark.parametrize("place", PLACES)
def test_the_odds_agree_with_the_referee(place, reroll):
    class Coach(RolledDice):
        def wants_reroll(self, purpose):
            return reroll and purpose == "kick"

    shooter, aim = shot(place)
    shooter = shooter._replace(kicker=shooter.kicker._replace(shoot=False))
    throw, dice, runs = shooter.shot_at(aim)[0], Coach(1), 3000
    seen = Counter(resolve(throw, dice).outcome for _ in range(runs))
    for outcome, chance in Solver(reroll=reroll).odds(shooter, aim).chances.items():
        assert abs(seen[outcome] - runs * chance) <= 4 * math.sqrt(runs * chance * (1 - chance))


def test_a_reroll_is_worth_shoot_and_does_not_add_to_it():
    plain, *others = (
        run_json("bb", "odds", "--range", "quick", "--aim", "h+2", *more)[0]["odds"]["fumble"]
        for more in ([], ["--shoot"], ["--reroll"], ["--shoot", "--reroll"])
    )
    assert (plain, others) == ("1/6", ["1/18"] * 3)


def test_the_best_square_is_the_first_of_the_best():
    call = ("bb", "odds", "--range", "short")
    goals = {
        aim: Fraction(run_json(*call, "--aim", aim)[0]["odds"]["goal"])
        for aim in (f"{file}+{height}" for file in "fghij" for height in (1, 2, 3))
    }
    assert run_json(*call)[0]["aim"] == max(goals, key=goals.get)


def test_the_map_agrees_with_single_shots():
    defence = ("--home", "h1 keeper", "--home", "e6")
    chart = run_json("bb", "odds", "g2", "--away", "g2 ag4", *defence, "--map", "-o", "map.svg")[0][
        "map"
    ]
    for square in ("g2", "h2", "f6", "k9", "h13"):
        assert [chart[square]] == run_json(
            "bb", "odds", square, "--away", f"{square} ag4", *defence
        )
    assert not {"e6", "h14", "a13"} & chart.keys()


def test_people_see_percentages():
    assert "goal          55.6%" in run("bb", "odds", "--range", "quick", "--ag", 4).stdout
