"""Whole tournaments in memory keep the promises of each system."""

import random
from collections import Counter
from dataclasses import replace
from itertools import combinations

import networkx
import pytest

from tests.tournament.playing import (
    by_name,
    drawn,
    id_of,
    new,
    order,
    played_out,
    scored,
    tables_of,
    with_round,
)
from xrsoccer_paper.tournament import changes, progress
from xrsoccer_paper.tournament.look_ahead import has_rounds
from xrsoccer_paper.tournament.model import SYSTEMS
from xrsoccer_paper.tournament.standings import standings


def plain_order(cup):
    """What the manual says, a player at a time. Higher is better."""
    tables = tables_of(cup)
    is_swiss = cup.settings.system == "swiss"
    wins = {p: sum(t.winner == p for t in tables) for p in cup.names} | {None: 0}
    sums = {}
    goals = {}
    for p in cup.names:
        own = [t for t in tables if p in t.players]
        met = [t.away if t.home == p else t.home for t in own]
        if is_swiss:
            met = [p if t.is_forfeit or not o else o for t, o in zip(own, met, strict=True)]
        beaten = [other for other, t in zip(met, own, strict=True) if t.winner == p]
        buchholz = sum(map(wins.get, met)) if is_swiss else 0
        sums[p] = (wins[p], buchholz, sum(map(wins.get, beaten)))
        made = sum(t.outcome.score[t.away == p] for t in own)
        goals[p] = (made - sum(t.outcome.score[t.home == p] for t in own), made)
    level = [t for t in tables if t.away and sums[t.home] == sums[t.away]]
    return {p: (*sums[p], sum(t.winner == p for t in level), *goals[p]) for p in cup.names}


def can_pair(players, allowed):
    graph = networkx.Graph(pair for pair in combinations(players, 2) if allowed(*pair))
    return 2 * len(networkx.max_weight_matching(graph, maxcardinality=True)) == len(players)


def sides_of(cup, player):
    games = [t for t in tables_of(cup) if t.away and player in t.players]
    return "".join("H" if t.home == player else "A" for t in games)


def repeats(cup):
    """The rematches and second byes."""
    return len(tables_of(cup)) - len({frozenset(t.players) for t in tables_of(cup)})


def check_swiss_round(before, after):
    present = sorted(set(before.names) - before.absent)
    tables = after.draws[-1].tables
    assert sorted(p for t in tables for p in t.players) == present
    assert [t.number for t in tables] == list(range(1, len(tables) + 1))
    met = {frozenset(t.players) for t in tables_of(before)}
    games = [t for t in tables if t.away]
    if any(frozenset(t.players) in met for t in games):
        assert not can_pair(present + ["bye"] * (len(present) % 2), lambda *p: set(p) not in met)
    if len(present) >= 20:
        wins = Counter(t.winner for t in tables_of(before))
        gaps = [abs(wins[t.home] - wins[t.away]) for t in games]
        assert max(gaps) <= 2 and sum(gaps) <= 2 * len(after.draws)
        for player in present:
            assert sides_of(after, player)[-3:] not in ("HHH", "AAA")
        for bye in (t.home for t in tables if not t.away):
            assert wins[bye] == min(wins[p] for p in present if {p} not in met)


def check_knockout(cup):
    draws = progress.knockout_draws(cup)
    out = set()
    for draw in draws[:-1]:
        assert out.isdisjoint(draw.players)
        out |= {p for t in draw.tables for p in t.players if p != t.winner}
    final, *third = draws[-1].tables
    rows = standings(cup)
    assert out.isdisjoint(final.players)
    assert [row.player for row in rows if row.rank == 1] == [final.winner]
    entrants = draws[0].players
    assert {row.player for row in rows[: len(entrants)]} == entrants
    assert 2 ** (len(draws) - 1) < len(entrants) <= 2 ** len(draws)
    if third and third[0].winner:
        assert rows[2].player == third[0].winner
    if league := progress.league_length(cup):
        before = [row for row in standings(cup.after(league)) if row.player not in entrants]
        assert [(r.name, r.figures) for r in rows[len(entrants) :]] == [
            (r.name, r.figures) for r in before
        ]


@pytest.mark.parametrize("count", [*range(2, 18), 23, 27, 32, 33, 47, 60])
@pytest.mark.parametrize("system", SYSTEMS)
def test_a_whole_tournament(system, count):
    rng = random.Random(f"{system} {count}")
    final = 0 if system == "knockout" else rng.choice([0, 0, 2, 3, 4, 6, 8])
    cup = new(count, system=system, final=final, seed=count)

    def score_of(home, away):
        level = [(1, 1)] * (len(cup.draws) < progress.league_length(cup))
        return rng.choice([(2, 0), (2, 1), (0, 2), (1, 2)] * 3 + ["+-", "-+", "--", *level])

    while not progress.is_finished(cup):
        is_swiss = system == "swiss" and len(cup.draws) < progress.league_length(cup)
        if is_swiss and cup.draws and rng.random() < 0.3:
            cup = changes.add_player(cup, f"Late {len(cup.draws)}").tournament
        absent = rng.sample(cup.players, rng.randint(0, min(3, count - 2)))
        players = tuple(replace(p, is_absent=p in absent) for p in cup.players)
        cup = before = replace(cup, players=players)
        cup = with_round(before, score_of)
        for table in progress.missing(cup):  # Nobody is left in the knockout: a coin is tossed.
            assert progress.needs_winner(cup) or not progress.missing(cup)
            cup = scored(cup, len(cup.draws), table, "+-")
        if is_swiss:
            check_swiss_round(before, cup)
        assert progress.contradicted_round(cup) is None
    league = cup.after(progress.league_length(cup))
    if system == "all-play-all":
        met = Counter(frozenset(t.players) for t in tables_of(league) if t.away)
        assert met == Counter(map(frozenset, combinations(cup.names, 2)))
    if system == "knockout" or final:
        check_knockout(cup)
    merits = plain_order(league)
    for row in standings(league):
        own = merits[row.player]
        figures = [row.figures[key] for key in ("won", "sonneborn_berger", "head_to_head")]
        assert figures == [own[0], own[2], own[3]]
        assert row.rank == 1 + sum(other > own for other in merits.values())


@pytest.mark.parametrize(
    ("count", "rounds", "events"),
    [(5, 4, 100), (5, 5, 20), (6, 4, 30), (6, 5, 20), (7, 7, 10), (8, 7, 10), (10, 9, 5)],
)
def test_a_small_swiss_needs_no_rematch_or_second_bye(count, rounds, events):
    rng = random.Random(count)
    for seed in range(events):
        cup = new(count, rounds=rounds, seed=seed)
        assert repeats(played_out(cup, lambda *_: rng.choice([(1, 0), (0, 1)]))) == 0


def test_two_triangles_are_a_dead_end_and_a_ring_is_not():
    assert not has_rounds({(0, 1), (1, 2), (0, 2), (3, 4), (4, 5), (3, 5)}, 6, 1)
    ring = {(0, 1), (1, 2), (2, 3), (3, 4), (4, 5), (0, 5)}
    assert has_rounds(ring, 6, 2) and not has_rounds(ring, 6, 3)


def test_more_rounds_than_opponents_put_off_the_rematches():
    cup = played_out(new(6, rounds=7))
    assert repeats(cup.after(5)) == 0 and repeats(cup) == 6


def test_a_large_field_changes_sides_when_home_always_wins():
    cup = played_out(new(101, rounds=5), lambda *_: (1, 0))
    assert repeats(cup) == 0
    for player in cup.names:
        assert "HHH" not in sides_of(cup, player) and "AAA" not in sides_of(cup, player)


@pytest.mark.parametrize("count", range(2, 22))
def test_all_play_all_gives_nobody_a_side_three_times_running(count):
    cup = played_out(new(count, system="all-play-all"))
    for player in cup.names:
        sides = sides_of(cup, player)
        assert "HHH" not in sides and "AAA" not in sides
        assert abs(sides.count("H") - sides.count("A")) <= 1


@pytest.mark.parametrize(("count", "rounds"), [(2, 1), (3, 2), (16, 4), (17, 5), (27, 5)])
def test_swiss_halves_the_field(count, rounds):
    assert len(played_out(new(count)).draws) == rounds


def test_a_final_is_seeded_with_byes_at_the_top_and_a_game_for_third():
    cup = played_out(new(8, system="all-play-all", final=6))
    assert [[sorted(t.players) for t in draw.tables] for draw in cup.draws[7:]] == [
        [[4, 5], [3, 6], [1], [2]],
        [[1, 4], [2, 3]],
        [[1, 2], [3, 4]],
    ]
    assert progress.plays_for_third(cup) and str(progress.stage(cup)) == "Round 10, the final"


def test_the_final_skips_the_absent_and_its_places_come_first():
    cup = played_out(new(6, system="all-play-all"))
    cup = changes.change_settings(cup, replace(cup.settings, final=4)).tournament
    cup = changes.mark_absent(cup, id_of(cup, "P001"), True).tournament
    cup = played_out(cup, lambda home, away: by_name(away, home))
    assert [int(name[1:]) for name in order(cup)] == [4, 3, 2, 0, 1, 5]


def test_a_double_forfeit_gives_the_next_opponent_a_bye_but_someone_must_win():
    cup = new(4, system="knockout")
    assert progress.missing(with_round(cup, lambda *_: "--")) == [1, 2]
    semis = scored(scored(drawn(cup), 1, 1, "--"), 1, 2, (1, 0))
    [final] = drawn(semis).draws[1].tables
    assert final.players == (semis.draws[0].tables[1].home,)
    assert progress.missing(with_round(with_round(cup), lambda *_: "--")) == [1]


def test_a_knockout_is_seeded_by_lot():
    draws = [drawn(new(16, system="knockout", seed=seed)).draws[0] for seed in (1, 1, 2)]
    assert draws[0].tables == draws[1].tables != draws[2].tables
    assert draws[0].id != draws[1].id
