"""The next round: by lot at first, and then like against like."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from xrsoccer_paper.base.messages import Joined, Message
from xrsoccer_paper.base.text import nearest, safe_line
from xrsoccer_paper.club.standings import merit, standings
from xrsoccer_paper.spreadsheets.names import key_of
from xrsoccer_paper.spreadsheets.results import Result, last_round

# Each cost outweighs all the later ones of a whole round together.
_REMATCH, _SECOND_BYE, _THIRD_RUNNING = 10**49, 10**42, 10**35
_BYE_FOR_A_WIN, _THIRD_TIME_ON_A_SIDE, _APART_IN_WINS, _SAME_SIDE = 10**28, 10**21, 10**14, 10**7
_NEAREST = 12  # In rank. Matching everybody with everybody takes many times as long.
_NOBODY = ""


class Pairing(NamedTuple):
    round: int
    table: int
    home: str
    away: str | None  # None for a bye.


def next_round(players: Sequence[str], past: "Past", rng: random.Random) -> list[Pairing]:
    names = {key_of(name): name for name in players}
    shuffled = rng.sample(list(names), len(names))
    order = sorted(shuffled, key=lambda key: past.merit.get(key, (0, 0, 0)))
    places = {key: place for place, key in enumerate(order)}
    by_lot = list(zip(order[::2], [*order[1::2], _NOBODY], strict=False))
    pairs = past.matched(order) if past.merit else by_lot
    pairs.sort(key=lambda pair: (_NOBODY in pair, min(places[key] for key in pair if key)))
    return [
        Pairing(past.rounds + 1, table, names[home], names.get(away))
        for table, (home, away) in enumerate((past.seated(pair, rng) for pair in pairs), 1)
    ]


def warnings_about(
    players: Sequence[str], results: Sequence[Result], round: Sequence[Pairing]
) -> Iterator[Message]:
    listed, past = set(map(key_of, players)), Past(results)
    played = {key_of(name): name for result in results for name in result.players}
    newcomers = [name for name in players if key_of(name) not in played]
    for name in (name for key, name in played.items() if key not in listed):
        guess = nearest(name, newcomers)
        advice = Message("pairing.is_that", name=safe_line(guess)) if guess else ""
        yield Joined(Message("pairing.not_listed", name=safe_line(name)), advice)
    for _, _, home, away in round:
        if away is None:
            yield Message("pairing.bye", name=home)
        elif past.met[frozenset(map(key_of, (home, away)))]:
            yield Message("pairing.rematch", home=home, away=away)


class Past:
    """A strict one gives nobody a side for a third round running, and a rematch comes last.

    `pair` is not strict, since its seeded draws must stay as they are.
    """

    def __init__(self, results: Sequence[Result], *, is_strict: bool = False) -> None:
        self.merit = {key_of(row["player"]): merit(row) for row in standings(results)}
        self.met, self._byes = Counter[frozenset[str]](), Counter[str]()
        self._sides = defaultdict[str, list[int]](list)  # 1 for each game at home, or else -1.
        self._is_strict = is_strict
        for result in results:
            home, *others = map(key_of, result.players)
            self._byes[home] += not others
            for away in others:
                self.met[frozenset((home, away))] += 1
                self._sides[home].append(1)
                self._sides[away].append(-1)
        unnumbered = (result for result in results if not last_round([result]))
        games = Counter(key_of(name) for result in unnumbered for name in result.players)
        self.rounds = (last_round(results) or 0) + max(games.values(), default=0)

    def matched(self, order: list[str]) -> list[tuple[str, str]]:
        from networkx import Graph, max_weight_matching

        fewest = min(self._byes[key] for key in order)
        costs = {
            (key, _NOBODY): _SECOND_BYE * (self._byes[key] - fewest)
            + _BYE_FOR_A_WIN * self._wins(key)
            + _SAME_SIDE * (len(order) - place)
            for place, key in enumerate(order)
            if len(order) % 2 and (self._is_strict or self._byes[key] == fewest)
        }
        reach = _NEAREST
        while True:
            for place, one in enumerate(order):
                for gap, other in enumerate(order[place + 1 : place + 1 + reach]):
                    costs[one, other] = self._cost(one, other) + gap
            most = max(costs.values()) + 1
            graph = Graph((*pair, {"weight": most - cost}) for pair, cost in costs.items())
            matching = max_weight_matching(graph, maxcardinality=True)
            pairs = sorted((max(pair), min(pair)) for pair in matching)
            if reach >= len(order) or all(self._cost(*pair) < _THIRD_RUNNING for pair in pairs):
                return pairs
            reach *= 4

    def seated(self, pair: tuple[str, str], rng: random.Random) -> tuple[str, str]:
        """Home is who has had it less often, or else who did not have it last."""
        if _NOBODY in pair:
            return pair
        home, away = sorted(rng.sample(pair, 2), key=self._at_home)
        return home, away

    def _at_home(self, key: str) -> tuple[int, int, int]:
        return self._run(key), sum(self._sides[key]), sum(self._sides[key][-1:])

    def _run(self, key: str) -> int:
        """The side of the last two games, if that was the same and must now change."""
        last = self._sides[key][-2:]
        return last[0] if self._is_strict and abs(sum(last)) == 2 else 0

    def _wins(self, key: str) -> int:
        return -self.merit[key][0] if key in self.merit else 0

    def _cost(self, one: str, other: str) -> int:
        sides = (sum(self._sides[one]), sum(self._sides[other]))
        both_ahead = max(0, min(sides), -max(sides))  # By so many games, on the same side.
        return int(
            _REMATCH * self.met[frozenset((one, other))]
            + _THIRD_RUNNING * (self._run(one) * self._run(other) > 0)
            + _THIRD_TIME_ON_A_SIDE * (both_ahead > 1)
            + _APART_IN_WINS * (self._wins(one) - self._wins(other)) ** 2
            + _SAME_SIDE * both_ahead
        )
