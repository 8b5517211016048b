"""What a draw needs to know of earlier rounds: who has met, who had a bye, and on which sides."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable

from xrsoccer_paper.tournament.model import Draw, PlayerId, Seats

_HOME = 1
_AWAY = -1


class History:
    def __init__(self, draws: Iterable[Draw]) -> None:
        self.wins = Counter[PlayerId]()
        self.byes = Counter[PlayerId]()
        self.met = defaultdict[PlayerId, Counter[PlayerId]](Counter)
        self._sides = defaultdict[PlayerId, list[int]](list)
        for draw in draws:
            for table in draw.tables:
                if table.winner is not None:
                    self.wins[table.winner] += 1
                if table.away is None:
                    self.byes[table.home] += 1
                    continue
                self.met[table.home][table.away] += 1
                self.met[table.away][table.home] += 1
                self._sides[table.home].append(_HOME)
                self._sides[table.away].append(_AWAY)

    def is_rematch(self, home: PlayerId, away: PlayerId | None) -> bool:
        return away is not None and away in self.met[home]

    def balance(self, player: PlayerId) -> int:
        """Return how many more games the player has had as Home than as Away."""
        return sum(self._sides[player])

    def run(self, player: PlayerId) -> int:
        """Return 1 after two games running as Home, -1 after two as Away, and otherwise 0."""
        last_two = self._sides[player][-2:]
        return last_two[0] if abs(sum(last_two)) == 2 else 0

    def seated(self, one: PlayerId, other: PlayerId | None, rng: random.Random) -> Seats:
        """Give Home to end a run, or else to who had it less often, or else less lately."""
        if other is None:
            return Seats(one, None)
        return Seats(*sorted(rng.sample([one, other], 2), key=self._time_at_home))

    def _time_at_home(self, player: PlayerId) -> tuple[int, int, int]:
        return self.run(player), self.balance(player), sum(self._sides[player][-1:])
