"""What stays worth saying about a tournament, for as long as it is so."""

from collections.abc import Iterable, Iterator

from xrsoccer_paper.base.messages import Joined, Message, Text, some_of
from xrsoccer_paper.base.text import safe_line
from xrsoccer_paper.tournament import knockout, pairing, progress
from xrsoccer_paper.tournament.history import History
from xrsoccer_paper.tournament.model import PlayerId, Tournament

_MOST_TABLES = 30
_PLAIN_NEWS = {
    "changes.absent_but_seated",
    "changes.drawn_again",
    "changes.lot",
    "changes.lot_overruled",
    "changes.lot_stands",
    "changes.may_redraw",
    "changes.removed",
    "changes.renamed",
    "changes.reseated",
    "changes.seated_next",
    "changes.went_back",
    "pairing.bye",
}


def is_plain_news(notice: Text) -> bool:
    """Whether it only tells what was done, so that nothing is amiss."""
    if isinstance(notice, Joined):  # Such as a file's name, and what was taken from it.
        messages = [part for part in notice.parts if isinstance(part, Message)]
        return bool(messages) and all(map(is_plain_news, messages))
    return isinstance(notice, Message) and notice.key in _PLAIN_NEWS


def warnings(tournament: Tournament) -> list[Message]:
    """Return all that the desk and the command should keep saying."""
    waiting = progress.waiting(tournament)
    waiting.pop(len(tournament.draws), None)
    said = [
        *(missing_tables(round, tables) for round, tables in waiting.items()),
        contradiction(tournament),
        late_arrivals(tournament),
        lot(tournament),
        *rematches(tournament),
        *_impossible_scores(tournament),
    ]
    return [message for message in said if message]


def newly_absent(before: Tournament, tournament: Tournament) -> list[Message]:
    """Say what to do about the open games of those who have just been marked absent."""
    absent = {player.id for player in tournament.players if player.is_absent}
    absent -= {player.id for player in before.players if player.is_absent}
    round = len(tournament.draws)
    tables = tournament.draws[-1].tables if round else ()
    said = []
    for table in tables:
        for player in table.players:
            if player in absent and table.outcome is None:
                name = safe_line(tournament.names[player])
                said.append(
                    Message("changes.absent_but_seated", name=name, table=table.number, round=round)
                )
    if said and progress.can_redraw(tournament):
        said.append(Message("changes.may_redraw", round=round))
    return said


def missing_tables(round: int, tables: list[int]) -> Message:
    numbers = some_of(tables, _MOST_TABLES)
    return Message("tournament.missing", round=round, count=len(tables), tables=numbers)


def lot(tournament: Tournament) -> Message | None:
    drawn = pairing.lot(tournament)
    if drawn is None:
        return None
    if drawn.is_overruled:
        key = "changes.lot_overruled"
    elif progress.can_change_finalists(tournament):
        key = "changes.lot"
    else:
        key = "changes.lot_stands"
    return Message(
        key,
        chosen=names(tournament, drawn.chosen),
        others=names(tournament, drawn.left_out),
    )


def contradiction(tournament: Tournament) -> Message | None:
    """Say which knockout round has begun with others than the winners of the one before."""
    round = progress.contradicted_round(tournament)
    if round is None:
        return None
    bracket = knockout.next_round(progress.knockout_draws(tournament.after(round - 1)))
    seated = {table.number: table.players for table in tournament.draws[round - 1].tables}
    misplaced = [
        player
        for number, seats in bracket.items()
        for player in seats
        if player is not None and player not in seated.get(number, ())
    ]
    if not misplaced:  # Someone plays on who has since been given a forfeit.
        due = {player for seats in bracket.values() for player in seats}
        misplaced = sorted(tournament.draws[round - 1].players - due)
    who = names(tournament, misplaced)
    return Message("changes.contradicts", round=round, earlier=round - 1, names=who)


def late_arrivals(tournament: Tournament) -> Message | None:
    late = progress.unseated(tournament)
    if not late:
        return None
    who = names(tournament, late)
    if progress.is_closed(tournament):
        return Message("changes.left_out", names=who)
    if progress.can_redraw(tournament):
        return Message("tournament.late", names=who, round=len(tournament.draws))
    return Message("changes.seated_next", names=who)


def rematches(tournament: Tournament) -> Iterator[Message]:
    """Name those who meet again in the newest round, unless it is a knockout's."""
    if not tournament.draws or progress.knockout_draws(tournament):
        return
    history = History(tournament.draws[:-1])
    for table in tournament.draws[-1].tables:
        if history.is_rematch(table.home, table.away):
            home, away = (safe_line(tournament.names[player]) for player in table.players)
            yield Message("pairing.rematch", home=home, away=away)


def names(tournament: Tournament, players: Iterable[PlayerId]) -> Message:
    return some_of(safe_line(tournament.names[player]) for player in players)


def _impossible_scores(tournament: Tournament) -> Iterator[Message]:
    goals = tournament.settings.rules.goals
    for draw in tournament.draws:
        for table in draw.tables:
            outcome = table.outcome
            if outcome is None or table.source == "record":  # A record may have its own rules.
                continue
            if max(outcome.score) > goals or min(outcome.score) == goals:
                home, away = (safe_line(tournament.names[player]) for player in table.players)
                game = Message("results.game", home=home, away=away)
                score = str(outcome.score)
                yield Message("results.too_many_goals", game=game, score=score, goals=goals)
