"""Tournaments in memory, played by name."""

from xrsoccer_paper.game.rules import Score
from xrsoccer_paper.tournament import changes, progress
from xrsoccer_paper.tournament.model import Entry, Outcome, Settings
from xrsoccer_paper.tournament.standings import standings


def new(count, **settings):
    return changes.new_tournament(Settings(**settings), [f"P{n:03}" for n in range(count)])


def entry(score):
    """`score` is a pair of goals, or two signs for a forfeit."""
    if isinstance(score, str):
        winner = {"+-": "home", "-+": "away", "--": None}[score]
        return Entry(Outcome(Score(), winner, "forfeit"), 1)
    home, away = score
    winner = None if home == away else "home" if home > away else "away"
    return Entry(Outcome(Score(home, away), winner), 1)


def scored(cup, round, table, score, source="organiser"):
    draw = cup.draws[round - 1].id
    return changes.enter_result(cup, draw, table, source, entry(score)).tournament


def drawn(cup):
    return changes.draw_next(cup).tournament


def by_name(home, away):
    return int(home < away), int(away < home)


def with_scores(cup, score_of=by_name):
    """Gives each table of the newest round that lacks a result the score for its two names."""
    for table in cup.draws[-1].tables:
        if table.outcome is None:
            score = score_of(cup.names[table.home], cup.names[table.away])
            cup = scored(cup, len(cup.draws), table.number, score)
    return cup


def with_round(cup, score_of=by_name):
    return with_scores(drawn(cup), score_of)


def played_out(cup, score_of=by_name):
    while not progress.is_finished(cup):
        cup = with_round(cup, score_of)
    return cup


def tables_of(cup):
    return [table for draw in cup.draws for table in draw.tables]


def id_of(cup, name):
    return changes.player_named(cup, name).id


def order(cup):
    return [row.name for row in standings(cup)]
