"""Whole tournaments keep the promises of the pairing."""

import hashlib
import random
from collections import Counter
from itertools import combinations
from pathlib import Path

import networkx
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from tests.helpers import EXAMPLES, run, run_json, seeds
from xrsoccer_paper.club.pairing import Past, next_round
from xrsoccer_paper.game.rules import Score
from xrsoccer_paper.spreadsheets.results import Result


def can_avoid_rematches(players, met, may_rest):
    graph = networkx.Graph(pair for pair in combinations(players, 2) if frozenset(pair) not in met)
    graph.add_edges_from((name, "BYE") for name in may_rest if len(players) % 2)
    return 2 * len(networkx.max_weight_matching(graph, maxcardinality=True)) >= len(players)


@given(st.integers(2, 60), seeds)
@example(2, 0)
@example(5, 0)
@example(60, 0)
def test_a_tournament(count, seed):
    rng, results, met = random.Random(seed), [], set()
    everybody = [f"P{n}" for n in range(count)]
    wins, byes, homes = Counter(), Counter(), Counter()
    for number in range(1, 7):
        players = rng.sample(everybody, count - (count > 2 and rng.random() < 0.3))
        round = next_round(players, Past(results), rng)
        assert sorted(name for table in round for name in table[2:] if name) == sorted(players)
        assert [table[:2] for table in round] == [(number, n + 1) for n in range(len(round))]
        may_rest = [name for name in players if byes[name] == min(map(byes.__getitem__, players))]
        if any(frozenset(table[2:]) in met for table in round if table.away):
            assert not can_avoid_rematches(players, met, may_rest)
        if count >= 20:
            gaps = [abs(wins[home] - wins[away]) for _, _, home, away in round if away]
            assert max(gaps) <= 2 and sum(gaps) <= 2 * number
        for _, _, home, away in round:
            if away is None:
                assert home in may_rest
                assert count < 20 or wins[home] == min(map(wins.__getitem__, may_rest))
                byes[home] += 1
            else:
                assert homes[home] <= homes[away]
                homes.update({home: 1, away: -1})
        for _, _, home, away in round:
            winner = rng.choice(["home", "away"]) if away else "home"
            wins[home if winner == "home" else away] += 1
            met.add(frozenset((home, away)))
            score = Score().with_goal(winner) if away else Score()
            results.append(Result(home, away, score, winner, str(number)))
    assert count < 20 or max(map(abs, homes.values())) <= 2


def test_the_first_round_is_drawn_by_lot_and_a_seed_repeats_it():
    rounds = [run_json("pair", EXAMPLES / "class.csv", "--seed", seed) for seed in (1, 1, 2)]
    assert rounds[0] == rounds[1] != rounds[2]
    assert list(rounds[0][3]) == ["round", "table", "home", "away"] and rounds[0][3]["away"] is None


@pytest.mark.parametrize(
    ("count", "digest"),
    [(4, "00c73cd74564"), (7, "37f295905105"), (12, "c45efd212eb7"), (27, "b3d29e712f65")],
)
def test_the_seeded_draws_of_the_last_release_stay(count, digest):
    """The digests are of seven rounds that it drew."""
    Path("list.txt").write_text("".join(f"Player {n}\n" for n in range(count)))
    rng, rounds = random.Random(count), []
    for number in range(1, 8):
        run("pair", "list.txt", *rounds, "--seed", number, "-o", path := Path(f"{number}.csv"))
        header, *rows = path.read_text("utf-8").splitlines()
        typed = (row[:-1] + rng.choice(["1,0", "0,2", "1,1"]) for row in rows)
        path.write_text("\n".join([header, *typed]), "utf-8")
        rounds.append(path)
    text = "".join(path.read_text("utf-8") for path in rounds)
    assert hashlib.sha256(text.encode()).hexdigest()[:12] == digest
