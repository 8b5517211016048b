"""A Swiss round: like plays like, by the cheapest matching that leaves the later rounds a way."""

import heapq
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, islice

from xrsoccer_paper.tournament.history import History
from xrsoccer_paper.tournament.look_ahead import Pair, has_rounds
from xrsoccer_paper.tournament.model import PlayerId, Seats

# Each cost outweighs all the later ones of a whole round together.
_REMATCH = 10**49
_SECOND_BYE = 10**42
_THIRD_RUNNING = 10**35
_BYE_FOR_A_WIN = 10**28
_THIRD_MORE_ON_A_SIDE = 10**21
_APART_IN_WINS = 10**14
_SAME_SIDE = 10**7

_SMALL_FIELD = 40  # Up to here, every pair is considered.
_NEAREST = 4  # In a larger field, so many of the next in rank are, and a few of every kind.
_LOOK_AHEAD_FIELD = 20  # A larger field runs out of opponents only after more than ten rounds.
_LOOK_AHEAD_TRIES = 40

Costs = dict[Pair, int]  # Of two places in the order. The place after the last is the bye.


def next_round(
    order: Sequence[PlayerId], history: History, rounds_after: int, rng: random.Random
) -> list[Seats]:
    """Seat the players, best first in `order`. A bye is listed last."""
    places: list[PlayerId | None] = list(order)
    if len(order) % 2:
        places.append(None)
    if not history.met and not history.byes:
        pairs = [(place, place + 1) for place in range(0, len(places), 2)]
    else:
        pairs = _best_pairs(order, history, rounds_after)
    pairs.sort(key=lambda pair: (places[pair[1]] is None, pair))
    return [history.seated(order[one], places[other], rng) for one, other in pairs]


def _best_pairs(order: Sequence[PlayerId], history: History, rounds_after: int) -> list[Pair]:
    size = len(order) + len(order) % 2
    reach = size if size <= _SMALL_FIELD else _NEAREST
    while True:
        costs = _costs(order, history, reach)
        pairs = _cheapest(costs)
        is_whole = 2 * len(pairs) == size
        if reach >= size or (is_whole and all(costs[pair] < _SECOND_BYE for pair in pairs)):
            break
        reach *= 4
    if size > _LOOK_AHEAD_FIELD:
        return pairs

    fresh = {pair: cost for pair, cost in costs.items() if cost < _SECOND_BYE}
    ahead = min(rounds_after, size - 2)
    while ahead > 0 and not has_rounds(set(fresh), size, ahead + 1):
        ahead -= 1
    if ahead > 0:
        for candidate in islice(_rounds_by_cost(fresh, size), _LOOK_AHEAD_TRIES):
            if has_rounds(set(fresh) - set(candidate), size, ahead):
                return candidate
    return pairs


def _costs(order: Sequence[PlayerId], history: History, reach: int) -> Costs:
    costs = {}
    for one, other in sorted(_candidates(order, history, reach)):
        costs[one, other] = _cost(order[one], order[other], history) + other - one
    if len(order) % 2:
        fewest = min(history.byes[player] for player in order)
        for place, player in enumerate(order):
            costs[place, len(order)] = (
                _SECOND_BYE * (history.byes[player] - fewest)
                + _BYE_FOR_A_WIN * history.wins[player]
                + _SAME_SIDE * (len(order) - place)
            )
    return costs


def _cost(one: PlayerId, other: PlayerId, history: History) -> int:
    balances = (history.balance(one), history.balance(other))
    both_ahead = max(0, min(balances), -max(balances))  # By so many games, on the same side.
    cost = _REMATCH * history.met[one][other]
    if history.run(one) * history.run(other) > 0:
        cost += _THIRD_RUNNING
    if both_ahead > 1:
        cost += _THIRD_MORE_ON_A_SIDE
    cost += _APART_IN_WINS * (history.wins[one] - history.wins[other]) ** 2
    return cost + _SAME_SIDE * both_ahead


def _candidates(order: Sequence[PlayerId], history: History, reach: int) -> set[Pair]:
    """Choose the pairs worth weighing, since all those of 300 players take many seconds.

    Neighbours in rank are not enough: when Home always wins, they are all due the same side.
    """
    pairs = set()
    kinds = defaultdict[tuple[int, int, int], list[int]](list)
    for place, player in enumerate(order):
        pairs |= {(place, other) for other in range(place + 1, len(order))[:reach]}
        kinds[history.wins[player], history.run(player), history.balance(player)].append(place)
    for (kind, places), (other_kind, others) in combinations(kinds.items(), 2):
        if abs(kind[0] - other_kind[0]) > 2:
            continue
        # Each of the larger group gets a partner in the smaller, spread evenly over it.
        fewer, more = sorted((places, others), key=len)
        for index, place in enumerate(more):
            partner = fewer[index % len(fewer)]
            pairs.add((min(place, partner), max(place, partner)))
    return pairs


def _cheapest(costs: Costs) -> list[Pair]:
    """Return the cheapest of the matchings that seat the most players."""
    from networkx import Graph, max_weight_matching

    most = max(costs.values(), default=0) + 1
    graph = Graph((*pair, {"weight": most - cost}) for pair, cost in costs.items())
    matching = max_weight_matching(graph, maxcardinality=True)
    return sorted((min(pair), max(pair)) for pair in matching)


def _rounds_by_cost(costs: Costs, size: int) -> Iterator[list[Pair]]:
    """Yield each way to seat everybody, cheapest first, by Lawler's method."""
    queue: list[tuple[int, list[Pair], Costs]] = []

    def add_cheapest(allowed: Costs) -> None:
        pairs = _cheapest(allowed)
        if 2 * len(pairs) == size:
            heapq.heappush(queue, (sum(costs[pair] for pair in pairs), pairs, allowed))

    add_cheapest(costs)
    while queue:
        _, pairs, allowed = heapq.heappop(queue)
        yield pairs
        # Any other way keeps the first few of these pairs, and lacks the next.
        for kept in pairs:
            add_cheapest({pair: cost for pair, cost in allowed.items() if pair != kept})
            allowed = {
                pair: cost
                for pair, cost in allowed.items()
                if pair == kept or set(pair).isdisjoint(kept)
            }
