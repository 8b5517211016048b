"""Whole tournaments in memory keep the promises of each system."""

import random
from collections import Counter
from itertools import combinations

import networkx
import pytest

from xrsoccer_paper.club.settings import SYSTEMS, Settings
from xrsoccer_paper.club.standings import tournament_standings
from xrsoccer_paper.club.state import State
from xrsoccer_paper.game.rules import Score
from xrsoccer_paper.spreadsheets.results import Result


def game(home, away, score, round=""):
    """`score` is a pair of goals, or two signs for a forfeit."""
    if away is None:
        return Result(home, None, Score(), "home", round)
    if isinstance(score, str):
        winner = {"+-": "home", "-+": "away", "--": None}[score]
        return Result(home, away, Score(), winner, round, is_forfeit=True)
    winner = None if score[0] == score[1] else "home" if score[0] > score[1] else "away"
    return Result(home, away, Score(*score), winner, round)


def new(count, **settings):
    return State(Settings(**settings), [f"P{n:03}" for n in range(count)], set(), [])


def with_round(state, score_of):
    round = {t: game(h, a, a and score_of(h, a), str(n)) for n, t, h, a in state.next_round()}
    return state._replace(rounds=[*state.rounds, round])


def by_name(home, away):
    return int(home < away), int(away < home)


def played_out(state, score_of=by_name):
    while not state.is_finished:
        assert not state.waiting
        state = with_round(state, score_of)
    return state


def winner_of(result):
    return {"home": result.home, "away": result.away, None: None}[result.winner]


def plain_order(players, results):
    """What the manual says, a player at a time. Higher is better."""
    wins = {p: sum(winner_of(r) == p for r in results) for p in players}
    sums, goals = {}, {}
    for p in players:
        own = [r for r in results if p in (r.home, r.away)]
        met = [p if r.is_forfeit or not r.away else r.away if r.home == p else r.home for r in own]
        beaten = [other for other, r in zip(met, own, strict=True) if winner_of(r) == p]
        sums[p] = (wins[p], sum(map(wins.get, met)), sum(map(wins.get, beaten)))
        scored = sum(r.score[r.away == p] for r in own)
        goals[p] = (scored - sum(r.score[r.home == p] for r in own), scored)
    won = [r for r in results if r.away and r.winner and sums[r.home] == sums[r.away]]
    return {p: (*sums[p], sum(winner_of(r) == p for r in won), *goals[p]) for p in players}


def can_pair(players, allowed):
    graph = networkx.Graph(pair for pair in combinations(players, 2) if allowed(*pair))
    return 2 * len(networkx.max_weight_matching(graph, maxcardinality=True)) == len(players)


def run_of(name, results):
    """The side of a player's last two games, if it is the same."""
    sides = [r.home == name for r in results if r.away and name in r.players][-2:]
    return ("home" if sides[0] else "away") if sides[1:] and sides[0] == sides[1] else None


def check_swiss_round(before, after):
    present = sorted(set(before.players) - before.absent)
    tables = [(t.home, t.away) for t in after.tables]
    assert sorted(name for table in tables for name in table if name) == present
    met = {frozenset(r.players) for r in before.results}
    runs = {name: run_of(name, before.results) for name in present}
    games = [table for table in tables if table[1]]
    if any(frozenset(pair) in met for pair in games):
        everyone = present + [None] * (len(present) % 2)
        assert not can_pair(everyone, lambda a, b: {a, b} not in met)
    elif any(runs[home] == "home" or runs[away] == "away" for home, away in games):
        playing = [name for pair in games for name in pair]
        assert not can_pair(
            playing, lambda a, b: {a, b} not in met and not (runs[a] and runs[a] == runs[b])
        )


def check_knockout(state):
    out = set()
    for round in state.knockout[:-1]:
        assert out.isdisjoint(name for result in round.values() for name in result.players)
        out |= {name for r in round.values() for name in r.players if name != winner_of(r)}
    final, rows = state.knockout[-1], state.standings()
    assert out.isdisjoint(final[1].players)
    assert [row["player"] for row in rows if row["rank"] == 1] == [winner_of(final[1])]
    entrants = {name for result in state.knockout[0].values() for name in result.players}
    assert {row["player"] for row in rows[: len(entrants)]} == entrants
    assert 2 ** (len(state.knockout) - 1) < len(entrants) <= 2 ** len(state.knockout)
    if 2 in final and final[2].winner:
        assert rows[2]["player"] == winner_of(final[2])


@pytest.mark.parametrize("count", [*range(2, 18), 23, 27, 32, 33, 47, 60])
@pytest.mark.parametrize("system", SYSTEMS)
def test_a_whole_tournament(system, count):
    rng = random.Random(f"{system} {count}")
    final = 0 if system == "knockout" else rng.choice([0, 0, 2, 3, 4, 6, 8])
    state = new(count, system=system, final=final, seed=count)

    def score_of(home, away):
        if {home, away} & state.absent:
            return "".join("-" if name in state.absent else "+" for name in (home, away))
        level = [(1, 1)] * (len(state.rounds) < state.league_length)
        return rng.choice([(2, 0), (2, 1), (0, 2), (1, 2)] * 3 + ["+-", "-+", "--", *level])

    while not state.is_finished:
        if system == "swiss" and 0 < len(state.rounds) < state.league_length and rng.random() < 0.3:
            state = state._replace(players=[*state.players, f"Late {len(state.rounds)}"])
        absent = rng.sample(state.players, rng.randint(0, min(3, count - 2)))
        state = before = state._replace(absent=set(absent))
        state = with_round(before, score_of)
        if state.missing:  # Nobody is left in the knockout, so a coin is tossed.
            assert state.knockout and all(state.rounds[-1][t].is_forfeit for t in state.missing)
            state = with_round(before, lambda *_: "+-")
        if system == "swiss" and not state.knockout:
            check_swiss_round(before, state)
    league = state.after(state.league_length)
    if system == "all-play-all":
        met = Counter(frozenset(r.players) for r in league.results if r.away)
        assert met == Counter(map(frozenset, combinations(state.players, 2)))
    if system == "knockout" or final:
        check_knockout(state)
    order = plain_order(league.players, league.results)
    for row in league.standings():
        own = order[row["player"]]
        assert (row["won"], row["buchholz"], row["sonneborn_berger"]) == own[:3]
        assert row["rank"] == 1 + sum(other > own for other in order.values())


@pytest.mark.parametrize("count", range(2, 22))
def test_all_play_all_gives_nobody_a_side_three_times_running(count):
    state = played_out(new(count, system="all-play-all"))
    for name in state.players:
        sides = "".join("HA"[r.away == name] for r in state.results if r.away and name in r.players)
        assert "HHH" not in sides and "AAA" not in sides
        assert abs(sides.count("H") - sides.count("A")) <= 1


def test_tie_breaks_worked_by_hand():
    results = [
        *(game("A", "B", (2, 0)), game("C", "D", (2, 1)), game("E", None, None)),
        *(game("A", "C", (1, 2)), game("E", "B", "-+"), game("D", None, None)),
        *(game("C", "E", (2, 0)), game("A", "D", (1, 1))),  # B misses this round.
    ]
    rows = tournament_standings("ABCDE", results, {})
    assert [(r["player"], r["won"], r["buchholz"], r["sonneborn_berger"]) for r in rows] == [
        ("C", 3, 1 + 1 + 1, 3),
        ("A", 1, 1 + 3 + 1, 1),  # Level with D and E, and ahead on goal difference.
        ("D", 1, 3 + 1 + 1, 1),
        ("E", 1, 1 + 1 + 3, 1),
        ("B", 1, 1 + 1, 1),
    ]
    assert [row["rank"] for row in rows] == [1, 2, 3, 4, 5]


def test_a_win_among_the_level_outweighs_goals():
    games = [("A", "B", 1), ("B", "C", 9), ("C", "D", 1), ("D", "A", 1)]
    results = [game(home, away, (goals, 0)) for home, away, goals in games]
    results += [game("A", "X", (1, 0)), game("B", "Y", (1, 0))]
    results += [game("X", "Z", (1, 0)), game("Y", "Z", (1, 0)), game("Y", "W", (1, 0))]
    results += [game("Y", "V", (1, 0)), game("X", "V", (1, 0))]
    order = [row["player"] for row in tournament_standings([], results, {})]
    assert order.index("B") < order.index("A")
    results.append(game("A", "C", (0, 0)))  # This brings A's Buchholz level with B's.
    first, second = (r for r in tournament_standings([], results, {}) if r["player"] in "AB")
    assert (first["player"], first["buchholz"], second["buchholz"]) == ("A", 6, 6)
    assert first["rank"] < second["rank"] and first["for"] < second["for"]


@pytest.mark.parametrize(("count", "rounds"), [(2, 1), (3, 2), (16, 4), (17, 5), (27, 5)])
def test_swiss_halves_the_field(count, rounds):
    assert len(played_out(new(count)).rounds) == rounds


def pairs(round):
    return [sorted(int(name[1:]) for name in result.players) for result in round.values()]


def test_a_final_is_seeded_with_byes_at_the_top_and_a_game_for_third():
    state = played_out(new(8, system="all-play-all", final=6))
    assert list(map(pairs, state.knockout)) == [
        [[3, 4], [2, 5], [0], [1]],
        [[0, 3], [1, 2]],
        [[0, 1], [2, 3]],
    ]
    assert [table.round for table in state.tables] == [10, 10]


def test_the_final_skips_the_absent_and_its_places_come_first():
    state = played_out(new(6, system="all-play-all"))
    state = state._replace(settings=state.settings._replace(final=4), absent={"P001"})
    state = played_out(state, lambda home, away: by_name(away, home))
    assert [int(row["player"][1:]) for row in state.standings()] == [4, 3, 2, 0, 1, 5]


def test_a_double_forfeit_gives_the_next_opponent_a_bye_but_someone_must_win():
    state, scores = new(4, system="knockout"), iter(["--", (1, 0)])
    assert with_round(state, lambda *_: "--").missing == [1, 2]
    semis = with_round(state, lambda *_: next(scores))
    assert semis.next_round() == [(2, 1, semis.rounds[0][2].home, None)]
    assert with_round(with_round(state, by_name), lambda *_: "--").missing == [1]


def test_a_knockout_is_seeded_by_lot():
    draws = [new(16, system="knockout", seed=seed).next_round() for seed in (1, 1, 2)]
    assert draws[0] == draws[1] != draws[2]
