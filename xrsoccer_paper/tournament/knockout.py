"""A knockout. Its first round fixes the bracket, so nothing else is stored."""

from collections.abc import Sequence

from xrsoccer_paper.tournament.model import Draw, PlayerId, Seats

FINAL_TABLE = 1
THIRD_PLACE_TABLE = 2


def halvings(count: int) -> int:
    """Return the number of rounds that halve a field to one."""
    return (count - 1).bit_length()


def first_round(seeds: Sequence[PlayerId]) -> list[Seats]:
    """Seat the players, best first in `seeds`. The best get any byes, which are listed last."""
    games = []
    byes = []
    for better, worse in _bracket(halvings(len(seeds))):
        if worse < len(seeds):
            games.append(Seats(seeds[better], seeds[worse]))
        else:
            byes.append(Seats(seeds[better], None))
    return games + byes


def next_round(draws: Sequence[Draw]) -> dict[int, Seats]:
    """Seat the winners. From the second round on, a table's number is its place in the bracket."""
    tables = {table.number: table for table in draws[-1].tables}
    if len(draws) == 1:
        numbers = enumerate(_first_tables(draws[0]), 1)
        tables = {place: tables[number] for place, number in numbers if number in tables}
    seats: dict[int, Seats] = {}
    beaten: list[PlayerId] = []
    for place, table in sorted(tables.items()):
        if table.winner is None:
            continue
        beaten += table.losers
        number = (place + 1) // 2
        if number in seats:
            seats[number] = Seats(seats[number].home, table.winner)
        else:
            seats[number] = Seats(table.winner, None)
    if rounds_left(draws) == 1 and len(beaten) == 2:
        seats[THIRD_PLACE_TABLE] = Seats(*beaten)
    return seats


def rounds_left(draws: Sequence[Draw]) -> int:
    """Return how many rounds follow these of a knockout that has begun."""
    return _length(draws[0]) - len(draws)


def missing(draws: Sequence[Draw]) -> list[int]:
    """Return the tables of the newest round that still need a winner.

    A double forfeit stands, unless it would leave nobody to win the tournament.
    """
    tables = draws[-1].tables
    contenders = {table.number for table in tables} if rounds_left(draws) else {FINAL_TABLE}
    undecided = [table for table in tables if table.winner is None]
    forfeited = {table.number for table in undecided if table.is_forfeit}
    if forfeited >= contenders:
        forfeited -= contenders
    return [table.number for table in undecided if table.number not in forfeited]


def places(draws: Sequence[Draw]) -> dict[PlayerId, tuple[int, bool, bool]]:
    """Say how far each player came: the round, whether in the final, and whether with a win."""
    reached = {}
    for number, draw in enumerate(draws, 1):
        is_last = rounds_left(draws[:number]) == 0
        for table in draw.tables:
            is_final = is_last and table.number == FINAL_TABLE
            for player in table.players:
                reached[player] = (number, is_final, player == table.winner)
    return reached


def _length(first: Draw) -> int:
    # By its tables, since a player who is removed leaves the bracket as it was.
    return 1 + halvings(max((table.number for table in first.tables), default=1))


def _first_tables(first: Draw) -> list[int]:
    """Return the numbers of the first round's tables, in the order of the bracket."""
    entrants = len(first.players)
    bracket = _bracket(_length(first))
    byes_last = sorted(bracket, key=lambda seeds: seeds[1] >= entrants)
    numbers = {seeds: number for number, seeds in enumerate(byes_last, 1)}
    return [numbers[seeds] for seeds in bracket]


def _bracket(rounds: int) -> list[tuple[int, int]]:
    """Pair the seeds, which count from 0, so that the best meet last."""
    seeds = [0]
    for _ in range(rounds):
        last = 2 * len(seeds) - 1
        seeds = [seed for better in seeds for seed in (better, last - better)]
    return list(zip(seeds[::2], seeds[1::2], strict=True))
