"""What holds in every game, under all house rules."""

import random
from itertools import product

from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import digits, house_rules, random_record, read, seeds, snapshot
from xrsoccer_paper import IllegalMove
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.game import Game
from xrsoccer_paper.game.moves import legal_moves
from xrsoccer_paper.game.routes import Mover, drawn_in, free_of
from xrsoccer_paper.records.writer import format_record


def lines_at(point):
    """Worked out from coordinates, not from the engine's bits."""
    column, row = divmod(point, 19)
    columns = range(max(0, column - 1), min(13, column + 2))
    rows = range(max(0, row - 1), min(19, row + 2))
    lines = {frozenset((point, 19 * x + y)) for x, y in product(columns, rows)}
    return {line for line in lines if len(line) == 2 and not line <= pitch.GATES.keys()}


LINES_AT = [lines_at(point) for point in pitch.POINTS]


@given(house_rules, seeds)
def test_a_random_game_keeps_the_rules_and_has_a_winner(rules, seed):
    game = random_record(rules, seed).game
    end = game.position
    drawn = set()
    yellow = set()
    for report in game.moves:
        lines = set(map(frozenset, report.parts))
        assert len(lines) == len(report.parts) and not lines & drawn
        drawn |= lines
        touched = {point for line in lines for point in line}
        assert set(report.new_yellow) == {point for point in touched if LINES_AT[point] <= drawn}
        yellow |= set(report.new_yellow)
        if report is not game.moves[-1]:
            assert report.ball not in yellow and report.ball not in pitch.GATES
    assert yellow == set(pitch.yellow_points(end.free))
    assert end.score.of(end.winner) == rules.goals > min(end.score)
    assert pitch.GATES[end.ball] == end.winner


@given(house_rules, seeds)
def test_undo_restores_everything(rules, seed):
    played = random_record(rules, seed).game
    middle = len(played.moves) // 2
    game = Game(played.after(middle).position)
    states = []
    for report in played.moves[middle:]:
        states.append(snapshot(game))
        assert game.play(report.directions) == report
    for state in reversed(states):
        game.undo()
        assert snapshot(game) == state


@given(house_rules, seeds, st.integers(0, 320))
def test_the_legal_moves_are_those_that_play_accepts(rules, seed, length):
    position = random_record(rules, seed, length).position
    accepted = []
    for directions in (move for parts in (1, 2, 3) for move in product(range(8), repeat=parts)):
        try:
            accepted.append(position.play(directions).digits)
        except IllegalMove:
            continue
    assert legal_moves(position) == sorted(accepted)


@given(house_rules, seeds, st.integers(0, 320))
def test_the_moves_for_the_search_do_what_play_does(rules, seed, length):
    game = random_record(rules, seed, length).game
    if game.position.winner:
        game.undo()
    position = game.position
    worth = random.Random(seed).choices(range(20), k=len(pitch.POINTS))
    mover = Mover(position.turn, rules, worth)
    drawn = drawn_in(position.free)
    found = list(mover.moves(drawn, position.ball))
    assert sorted(route.digits for route in found) == legal_moves(position)
    worths = [worth[route.end] for route in found]
    assert worths == sorted(worths, reverse=True)
    scorers = set()
    for route in found:
        report = position.play(digits(route.digits))
        assert route.end == (report.goal.at if report.goal else report.ball)
        assert free_of(drawn | route.lines) == report.after.free
        scorers.add(report.goal and report.goal.scorer)
    assert mover.can_score(drawn, position.ball) == (position.turn in scorers)


@given(house_rules, seeds, st.sampled_from(["digits", "compass", "points"]), st.booleans())
def test_write_then_read_gives_the_same_game(rules, seed, form, resigns):
    record = random_record(rules, seed, 40 if resigns else 1000)
    if not record.position.winner:
        record.game.resign("away")
    [game] = read(format_record(record, form))
    assert (game.fault, game.warnings) == (None, [])
    assert snapshot(game.record.game) == snapshot(record.game)
