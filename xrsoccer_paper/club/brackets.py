"""All-play-all and the knockout. Their first round fixes the rest, so nothing else is stored."""

from collections.abc import Mapping, Sequence

from xrsoccer_paper.spreadsheets.results import Result

Round = Mapping[int, Result]  # By table.
Draw = dict[int, tuple[str, str | None]]


def halvings(players: int) -> int:
    """The rounds that it takes to halve the field to one."""
    return (players - 1).bit_length()


def all_play_all(by_lot: Sequence[str], earlier: Sequence[Round]) -> Draw:
    """The circle method, with sides that change as often as they can."""
    names = list(by_lot)
    if earlier:
        first = [name for table in sorted(earlier[0]) for name in earlier[0][table].players]
        places = [place for pair in _circle(len(first), 0) for place in pair if place < len(first)]
        names = [name for _, name in sorted(zip(places, first, strict=True))]
    return _numbered(names, _circle(len(names), len(earlier)))


def knockout(seeds: Sequence[str], earlier: Sequence[Round]) -> Draw:
    """After the first round, a table's number is its place in the bracket."""
    if not earlier:
        return _numbered(seeds, _bracket(len(seeds)))
    last, bracket = earlier[-1], _bracket(players := entrants(earlier))
    if len(earlier) == 1:
        places = sorted(range(len(bracket)), key=lambda place: bracket[place][1] >= players)
        last = {place + 1: last[table] for table, place in enumerate(places, 1) if table in last}
    tables: dict[int, list[str]] = {}
    decided = {table: last[table] for table in sorted(last) if last[table].winner}
    for table, result in decided.items():
        tables.setdefault((table + 1) // 2, []).append(result.players[result.winner == "away"])
    beaten = [name for result in decided.values() for name in result.losers]
    if rounds_left(earlier) == 1 and len(beaten) == 2:
        tables[2] = beaten
    return {table: (names[0], names[1] if names[1:] else None) for table, names in tables.items()}


def rounds_left(rounds: Sequence[Round]) -> int:
    """Of a knockout that has begun."""
    return halvings(entrants(rounds)) - len(rounds)


def knockout_places(rounds: Sequence[Round]) -> dict[str, int]:
    """Higher for those who came further. In the last round, table 1 stands over table 2."""
    places = {}
    for number, round in enumerate(rounds, 1):
        for table, result in round.items():
            is_final = table == 1 and not rounds_left(rounds[:number])
            for side, name in zip(("home", "away"), result.players, strict=False):
                places[name] = 4 * number + 2 * is_final + (result.winner == side)
    return places


def entrants(rounds: Sequence[Round]) -> int:
    return sum(len(result.players) for first in rounds[:1] for result in first.values())


def _bracket(players: int) -> list[tuple[int, int]]:
    """Seeds from 0, so placed that the best meet last. One beyond the players is a bye."""
    seeds = [0]
    while len(seeds) < max(2, players):
        seeds = [seed for best in seeds for seed in (best, 2 * len(seeds) - 1 - best)]
    return list(zip(seeds[::2], seeds[1::2], strict=True))


def _circle(players: int, turn: int) -> list[tuple[int, int]]:
    """All move on by a place, but for one in the middle, who is nobody if they are odd."""
    ring = players - 1 + players % 2
    pairs = [((turn + gap) % ring, (turn - gap) % ring) for gap in range(1, ring // 2 + 1)]
    pairs.append((turn % ring, ring))
    swaps = [*(gap % 2 == 0 for gap in range(len(pairs) - 1)), turn % 2 and ring < players]
    return [(b, a) if swap else (a, b) for (a, b), swap in zip(pairs, swaps, strict=True)]


def _numbered(names: Sequence[str], pairs: Sequence[tuple[int, int]]) -> Draw:
    """Byes come last."""
    named = [(names[a], names[b] if b < len(names) else None) for a, b in pairs]
    return dict(enumerate(sorted(named, key=lambda pair: pair[1] is None), 1))
