"""The level `fair`. Its matches are in the benchmarks."""

from random import Random

from tests.computer.prover import game_after, position_of
from tests.helpers import ROOT, read, run_json
from xrsoccer_paper import Rules
from xrsoccer_paper.app.session import Computer, Session
from xrsoccer_paper.computer.fair import noticed_moves
from xrsoccer_paper.computer.player import choose
from xrsoccer_paper.computer.tactics import Tactics

HASTY = ["000", "345"]
CAREFUL = ["000", "346"]


def tactics_after(played):
    return Tactics(position_of(game_after(played, Rules())))


def fewest_noticed(played):
    tactics = tactics_after(played)
    return min(len(noticed_moves(tactics, played, Random(seed))) for seed in range(9))


def test_the_opening_settles_how_much_it_notices_for_the_whole_game():
    assert [fewest_noticed(played) for played in ([], ["000"], HASTY, CAREFUL)] == [12, 12, 2, 150]
    for opening, count in [(HASTY, 2), (CAREFUL, 150)]:
        for later in tactics_after(opening).quiet[:4]:
            assert fewest_noticed([*opening, later]) == count


def test_in_haste_it_overlooks_the_best_moves_but_gives_no_ground_away():
    tactics = tactics_after(HASTY)
    position = tactics.position
    gains = [tactics.gain(choose(position, "fair", seed, HASTY)) for seed in range(40)]
    assert min(gains) >= tactics.mover.worth[position.ball]
    assert sorted(gains)[20] < tactics.gain(choose(position, "normal", 0))


def test_a_hint_knows_the_opening():
    position = tactics_after(CAREFUL).position
    [said] = run_json("hint", "--moves", " ".join(CAREFUL), "--level", "fair", "--seed", 1)
    assert said["move"] == choose(position, "fair", 1, CAREFUL) != choose(position, "fair", 1)


def test_a_stored_game_plays_on_at_its_level():
    [game] = read((ROOT / "tests" / "samples" / "against-fair.xrs").read_bytes())
    expected = choose(game.record.position, "fair", 1, ["012", "444", "000"])
    computer = Computer(seed=1).resumed_from(game.record)
    assert computer == Computer("away", "fair", 1)
    assert Session(game.record, computer).play_computers_move().digits == expected
