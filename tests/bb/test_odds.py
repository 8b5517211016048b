import math
from collections import Counter
from fractions import Fraction

import pytest

from tests.helpers import cases, run, run_json
from xrsoccer_paper.bb.board import OPPONENT, goal_square, own_square
from xrsoccer_paper.bb.dice import Dice, resolve
from xrsoccer_paper.bb.kicks import Kicker, interceptor_on
from xrsoccer_paper.bb.odds import Solver
from xrsoccer_paper.bb.players import Formation, Player
from xrsoccer_paper.bb.shots import Defence, Shooter

# Column and row from the kicker's own end, one in each range.
PLACES = [(6, 25), (4, 22), (10, 19), (8, 15)]


def shot(place, side="home", flipped=False):
    """A marked kicker with Shoot, an interceptor, and a keeper off centre."""

    def square(column, row):
        return own_square(side, 14 - column if flipped else column, row)

    kicker = Player(side, square(*place), 4, shoot=True)
    marker = Player(OPPONENT[side], square(place[0] - 1, place[1] - 1))
    formation = Formation([kicker, marker, Player(OPPONENT[side], square(8, 26), keeper=True)])
    shooter = Shooter(
        Kicker.of(kicker, formation, 0),
        Defence(formation, OPPONENT[side]),
        None,
        interceptor_on(marker.square, formation, side),
    )
    return shooter, goal_square(OPPONENT[side], square(5, 1).column, 3)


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
    class Coach(Dice):
        def wants_reroll(self, purpose):
            return reroll and purpose == "kick"

    shooter, aim = shot(place)
    shooter = shooter._replace(kicker=shooter.kicker._replace(shoot=False))
    throw, _ = shooter.shot_at(aim)
    dice = Coach(1)
    runs = 3000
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
        for aim in (f"{column}+{height}" for column in "fghij" for height in (1, 2, 3))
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


PASS = "h10 --to h12 --home h10 --home h12 --away h14"


# At quick range AG3 fumbles on 1, misses on 2, and is accurate on 3 to 6. That pass is caught
# on 3 to 6. A miss has 16 ends, and a player on one of them catches on 4 to 6.
@pytest.mark.parametrize(
    ("call", "chances", "completed"),
    [
        (
            PASS,
            {"caught": "131/288", "dropped": "67/288", "in-play": "7/48", "fumble": "1/6"},
            "259/576",
        ),
        (
            f"{PASS} --reroll",
            {"caught": "515/864", "dropped": "259/864", "in-play": "7/144", "fumble": "1/18"},
            "1027/1728",
        ),
        (
            f"{PASS} --catch-modifier -9",
            {"caught": "11/96", "dropped": "55/96", "in-play": "7/48", "fumble": "1/6"},
            "65/576",
        ),
        (
            "a3 --to a1 --away a3",
            {"caught": "1/192", "dropped": "1/192", "in-play": "23/32", "fumble": "1/6"}
            | {"goal-kick": "1/16", "out": "1/24"},
            "1/192",
        ),
    ],
)
def test_the_odds_of_a_pass(call, chances, completed):
    [answer] = run_json("bb", "odds", *call.split())
    assert {name: chance for name, chance in answer["odds"].items() if chance != "0"} == chances
    assert (answer["to"], answer["completed"]) == (call.split()[2], completed)


def test_an_interceptor_takes_his_share_of_a_pass():
    call = ("bb", "odds", "h10", "--to", "h20", "--home", "h10", "--home", "h20", "--away", "h15")
    [free], [chased] = run_json(*call), run_json(*call, "--interceptor", "h15")
    assert chased["odds"]["intercepted"] == "1/6"
    assert Fraction(chased["completed"]) == Fraction(free["completed"]) * 5 / 6


def test_people_see_percentages():
    assert "goal          55.6%" in run("bb", "odds", "--range", "quick", "--ag", 4).stdout


def test_the_map_counts_the_short_forms_tackle_zones():
    [drawn] = run_json("bb", "odds", "--map", "--after-pass", "--zones", 2, "-o", "map.svg")
    [marked] = run_json("bb", "odds", "--range", "quick", "--zones", 2)
    [free] = run_json("bb", "odds", "--range", "quick")
    assert drawn["map"]["h24"] == marked
    assert marked != free
