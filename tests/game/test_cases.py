"""Agreement with results that a separate implementation of the rules computed."""

import pytest

from tests.helpers import cases, rules_of, run_json
from xrsoccer_paper import Game, IllegalMove


def played(case):
    game = Game(rules_of(case))
    return game, [game.play(move) for move in case["moves"].split()]


@pytest.mark.parametrize("case", cases("games"), ids=lambda case: case["moves"][:11])
def test_whole_games(case):
    game, reports = played(case)
    fields = case["events"][0].keys()
    events = [{f: getattr(r, f) for f in fields} for r in reports if r.new_yellow or r.goal]
    assert events == case["events"]
    assert {field: getattr(game, field) for field in case["state"]} == case["state"]


def test_illegal_moves():
    for case in cases("illegal"):
        game, _ = played(case)
        before = (game.ball, game.turn, game.yellow, game.legal_moves())
        with pytest.raises(IllegalMove) as caught:
            game.play(case["move"])
        assert (caught.value.code, caught.value.part) == (case["code"], case["part"]), case
        assert (game.ball, game.turn, game.yellow, game.legal_moves()) == before


def test_counts_of_legal_moves():
    for case in cases("legal-moves"):
        assert len(played(case)[0].legal_moves()) == case["count"], case


def test_pairs_of_moves_from_the_start():
    game = Game()
    pairs = []
    for move in game.legal_moves():
        game.play(move)
        pairs.append(len(game.legal_moves()))
        game.undo()
    assert (len(pairs), sum(pairs)) == (392, 127_064)


def test_carries():
    for case in cases("carries"):
        options = ("--by", case["by"], "--last", case["last"], "--yellow", case["yellow"])
        assert run_json("carry", case["from"], *options) == [
            {"from": case["from"], "to": case["to"]}
        ]


def test_judge():
    for case in cases("judge"):
        [report] = run_json(*case["args"])
        assert (report["number"], report["score"]) == (None, None)
        assert {key: report.get(key, case["args"]) for key in case} == case
