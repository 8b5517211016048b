"""Where a tournament stands: its stage, what it waits for, and what can be done next."""

from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.tournament import all_play_all, knockout
from xrsoccer_paper.tournament.model import Draw, PlayerId, Table, Tournament


def league_length(tournament: Tournament) -> int:
    """Return the number of rounds before any knockout."""
    settings = tournament.settings
    draws = tournament.draws
    players = len(draws[0].players if draws else tournament.players)
    if settings.system == "knockout":
        return 0
    if settings.system == "swiss":
        return settings.rounds or knockout.halvings(players)
    until_all_meet = all_play_all.length(draws) if draws else players - 1 + players % 2
    return min(settings.rounds or until_all_meet, until_all_meet)


def knockout_draws(tournament: Tournament) -> tuple[Draw, ...]:
    """Return the rounds of the final, or all those of a knockout."""
    return tournament.draws[league_length(tournament) :]


def stage(tournament: Tournament) -> Message:
    """Name the newest round."""
    round = len(tournament.draws)
    draws = knockout_draws(tournament)
    if not draws:
        return Message("common.round", round=round)
    keys = {0: "tournament.final", 1: "tournament.semi_final"}
    return Message(keys.get(knockout.rounds_left(draws), "tournament.knockout"), round=round)


def plays_for_third(tournament: Tournament) -> bool:
    """Whether table 2 of the newest round is the game for third place."""
    draws = knockout_draws(tournament)
    return bool(draws) and knockout.rounds_left(draws) == 0 and len(draws[-1].tables) > 1


def missing(tournament: Tournament) -> list[int]:
    """Return the tables of the newest round that lack a result, or in a knockout a winner."""
    if not tournament.draws:
        return []
    if draws := knockout_draws(tournament):
        return knockout.missing(draws)
    return [table.number for table in tournament.draws[-1].tables if table.outcome is None]


def waiting(tournament: Tournament) -> dict[int, list[int]]:
    """Return the missing tables of every round that has any, by its number."""
    by_round = {draw.round: missing(tournament.after(draw.round)) for draw in tournament.draws}
    return {round: tables for round, tables in by_round.items() if tables}


def needs_winner(tournament: Tournament) -> bool:
    """Whether a knockout game has a result that does not decide it."""
    waited_for = waiting(tournament)
    return any(
        table.outcome is not None and table.number in waited_for.get(draw.round, ())
        for draw in knockout_draws(tournament)
        for table in draw.tables
    )


def contradicted_round(tournament: Tournament) -> int | None:
    """Return the first knockout round that does not seat the winners of the one before."""
    draws = knockout_draws(tournament)
    for index, draw in enumerate(draws[1:], 1):
        if knockout.missing(draws[:index]):
            return None
        bracket = knockout.next_round(draws[:index])
        due = {number: set(seats) for number, seats in bracket.items()}
        if due != {table.number: {table.home, table.away} for table in draw.tables}:
            return draw.round
    return None


def is_finished(tournament: Tournament) -> bool:
    if len(tournament.draws) < max(1, league_length(tournament)) or waiting(tournament):
        return False
    if draws := knockout_draws(tournament):
        return knockout.rounds_left(draws) <= 0
    return not tournament.settings.final


def can_draw(tournament: Tournament) -> bool:
    """Whether the next round is due."""
    return not waiting(tournament) and not is_finished(tournament)


def can_redraw(tournament: Tournament) -> bool:
    newest = len(tournament.draws)
    if not newest or has_begun(tournament, newest):
        return False
    return can_draw(tournament.after(newest - 1))


def can_change_finalists(tournament: Tournament) -> bool:
    rounds = len(knockout_draws(tournament))
    return rounds == 0 or (rounds == 1 and can_redraw(tournament))


def has_begun(tournament: Tournament, round: int) -> bool:
    """Whether the round has a result, or a game in progress."""
    return any(is_in_use(tournament, table) for table in tournament.draws[round - 1].tables)


def is_in_use(tournament: Tournament, table: Table) -> bool:
    """Whether the table has moves or a result. The forfeit of an absent player is none."""
    if table.has_moves:
        return True
    if table.is_forfeit and len(table.entries) == 1:
        return not tournament.absent.issuperset(table.losers)
    return bool(table.entries)


def can_remove(tournament: Tournament, player: PlayerId) -> bool:
    """Whether the player has no result. A bye is none, unless it has led on in a knockout."""
    league = league_length(tournament)
    for draw in tournament.draws:
        for table in draw.tables:
            if player not in table.players:
                continue
            is_past = draw.round < len(tournament.draws)
            if is_past and (table.away is not None or draw.round > league):
                return False
            if is_in_use(tournament, table):
                return False
    return True


def is_closed(tournament: Tournament) -> bool:
    """Whether it is too late for anyone to join."""
    rounds = len(tournament.draws)
    if rounds == 0 or (rounds == 1 and not has_begun(tournament, 1)):
        return False
    if tournament.settings.system != "swiss":
        return True
    league = league_length(tournament)
    return rounds > league or (rounds == league and has_begun(tournament, rounds))


def unseated(tournament: Tournament) -> list[PlayerId]:
    """Return the late arrivals: those who are present, and whom no round has seated."""
    if not tournament.draws:
        return []
    known = tournament.absent.union(*(draw.players for draw in tournament.draws))
    return [player.id for player in tournament.players if player.id not in known]


def offers_redraw(tournament: Tournament) -> bool:
    """Whether the newest round can be drawn again, and no longer fits those who are there."""
    if not can_redraw(tournament):
        return False
    draw = tournament.draws[-1]
    is_swiss = tournament.settings.system == "swiss" and not knockout_draws(tournament)
    if is_swiss:
        due = set(tournament.names) - tournament.absent
    elif draw.round == 1:
        due = set(tournament.names)
    else:
        return False
    if tournament.settings.system == "knockout":
        tables = 2 ** knockout.halvings(len(due)) // 2
    else:
        tables = (len(due) + 1) // 2
    return draw.players != due or len(draw.tables) != tables
