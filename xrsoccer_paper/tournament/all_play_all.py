"""All-play-all by the circle method. Its first round fixes the rest, so nothing else is stored."""

from collections.abc import Sequence

from xrsoccer_paper.tournament.model import Draw, PlayerId, Seats


def first_round(players: Sequence[PlayerId]) -> list[Seats]:
    circle: list[PlayerId | None] = list(players)
    if len(circle) % 2:
        circle.append(None)
    return _seats(circle, turn=0)


def next_round(draws: Sequence[Draw]) -> list[Seats]:
    circle: list[PlayerId | None] = [None] * _places(draws)
    pairs = _pairs(len(circle), turn=0)
    for table in draws[0].tables:
        home, away = pairs[table.number - 1]
        circle[home] = table.home
        circle[away] = table.away
    return _seats(circle, turn=len(draws))


def length(draws: Sequence[Draw]) -> int:
    """Return the number of rounds in which all meet."""
    return _places(draws) - 1


def _places(draws: Sequence[Draw]) -> int:
    # By the tables, since a player who is removed leaves an empty place in the circle.
    return 2 * max(table.number for draw in draws[:2] for table in draw.tables)


def _seats(circle: Sequence[PlayerId | None], turn: int) -> list[Seats]:
    """Whoever faces an empty place has a bye. Byes are listed last."""
    games = []
    byes = []
    for one, other in _pairs(len(circle), turn):
        players = [player for player in (circle[one], circle[other]) if player is not None]
        if len(players) == 2:
            games.append(Seats(*players))
        elif players:
            byes.append(Seats(players[0], None))
    return games + byes


def _pairs(places: int, turn: int) -> list[tuple[int, int]]:
    """All move on by a place but the last, and sides change as often as they can."""
    last = places - 1
    pairs = []
    for gap in range(1, places // 2):
        ahead = (turn + gap) % last
        behind = (turn - gap) % last
        pairs.append((behind, ahead) if gap % 2 else (ahead, behind))
    pairs.append((last, turn % last) if turn % 2 else (turn % last, last))
    return pairs
