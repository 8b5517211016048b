import copy
import io
import pickle
import subprocess
import sys

import pytest

import xrsoccer_paper
from tests.helpers import EXAMPLES, process_environment, run, run_json
from xrsoccer_paper import Game, IllegalMove, RecordError, Rules, read_games


def test_the_public_interface_is_small():
    assert xrsoccer_paper.__all__ == ["Game", "IllegalMove", "RecordError", "Rules", "read_games"]
    offered = {name for name in dir(Game()) if not name.startswith("_")}
    state = {"rules", "ball", "turn", "score", "yellow", "winner"}
    more = {"moves", "tags", "record", "svg", "hint", "analyse"}
    assert offered == {"from_position", "play", "legal_moves", "undo", "resign", *state, *more}


@pytest.mark.parametrize(
    "move",
    [
        *("012", "0-1-2", "0 1 2", "N-NE-E", "n ne e", "N, NE, E", "N – NE – E", " ０１２ "),
        *("g11-h12-i12", "G11H12I12", "g10-g11-h12-i12", "g11 h12 i12"),
    ],
)
def test_play_takes_every_form(move):
    assert Game().play(move).move == "012"


@pytest.mark.parametrize(
    ("move", "code", "part"),
    [
        ("NNEE", "bad-token", None),
        ("", "bad-token", None),
        ("g11-g13", "not-adjacent", 2),
        ("g11-g20", "off-pitch", 2),
        ("n5", "off-pitch", 1),
        ("g11-h12-i12-j12", "too-long", 4),
    ],
)
def test_refusals_have_a_code_and_a_part(move, code, part):
    with pytest.raises(IllegalMove) as caught:
        Game().play(move)
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (copy.code, copy.part, str(copy)) == (code, part, str(caught.value))


def test_a_report_has_the_fields_of_the_json():
    assert Game().play("012")._asdict() == run_json("referee", input="012")[0]


@pytest.mark.parametrize(
    "rules", [{"goals": 0}, {"goals": 12}, {"goals": "3"}, {"after_carry": "x"}]
)
def test_impossible_rules_are_refused(rules):
    with pytest.raises(ValueError, match=next(iter(rules))):
        Rules(**rules)


def test_there_is_nothing_to_undo_at_the_start():
    with pytest.raises(IndexError):
        Game().undo()


def test_importing_loads_neither_click_nor_a_drawing_library():
    code = "import sys, xrsoccer_paper; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], env=process_environment())
    assert not {"click", "reportlab", "svgwrite", "PIL"} & set(loaded.decode().split())


def test_a_copy_is_a_game_of_its_own():
    game = Game()
    game.play("012")
    game.resign("home")
    twin = copy.copy(game)
    assert twin.winner == "away"
    twin.undo()
    twin.play("444")
    assert (game.ball, game.winner, twin.ball, twin.winner) == ("i12", "away", "i9", None)


def test_games_are_read_from_a_path_or_a_text_file():
    [game] = read_games(EXAMPLES / "annotated.xrs")
    assert (game.tags["Home"], len(game.moves), game.moves[16].ball) == ("Ada", 19, "l19")
    games = read_games(io.StringIO(f'{game.record()}[Home "Cy"]\r\n012 654'))
    assert next(games).record() == game.record()
    with pytest.raises(RecordError) as caught:
        next(games)
    error = caught.value
    assert (error.code, error.line, error.column) == (
        "covers-line",
        game.record().count("\n") + 2,
        5,
    )


def test_a_warning_of_the_reader_is_one_of_pythons():
    with pytest.warns(UserWarning, match="line 1: The comment"):
        next(read_games(io.StringIO("012 (444)")))


def test_an_undone_move_takes_its_comment_along_but_not_from_a_copy():
    game = next(read_games(io.StringIO("012 {bold}")))
    twin = copy.copy(game)
    game.undo()
    game.play("000")
    assert "bold" not in game.record() and "1. 012 {bold}" in twin.record()


def test_a_game_shows_itself():
    game = next(read_games(EXAMPLES / "first-game.xrs"))
    call = ("diagram", EXAMPLES / "first-game.xrs")
    assert (
        game.svg(first=3, last=5, flip=True)
        == run(*call, "--range", "3-5", "--flip", "--format", "svg").stdout
    )
    assert game._repr_svg_().startswith("<svg") and "After move 19" in game._repr_svg_()
    assert run(*call).stdout.startswith(str(game))
    with pytest.raises(ValueError, match="at most 1-19"):
        game.svg(last=20)
    game.undo()
    assert game.hint() == ("7", "scores")
