import random
import re
import sys
from pathlib import Path

import chess
import chess.pgn

from tests.benchmarks.measuring import (
    Figure,
    best_seconds,
    command,
    milliseconds,
    peak_megabytes,
    process,
)
from tests.helpers import EXAMPLES, random_record
from xrsoccer_paper import Game, Rules
from xrsoccer_paper.records.writer import format_records

_COMMENTED = re.compile(r"(\d0\. \d+)")
READ_PGN = """
import chess.pgn
with open("games.pgn") as file:
    while chess.pgn.read_game(file):
        pass
"""


def figures():
    ours, theirs = best_seconds(
        command("check", EXAMPLES / "full-game.xrs"),
        process(sys.executable, "-c", "import click, chardet"),
        rounds=25,
    )
    what = "check of one full game, against importing click and chardet"
    yield Figure(what, ours / theirs, "times", at_most=1.5, detail=milliseconds(ours, theirs))

    records = [random_record(Rules(), seed) for seed in range(400)]
    moves, half_moves = sum(len(record.game.moves) for record in records), _write_chess_games(400)
    archive = "".join(format_records(records)) + "\n"
    Path("400.xrs").write_text(archive)
    Path("4000.xrs").write_text(archive * 10)
    compass = "".join(format_records(records, "compass"))
    forms = {
        "digits": (archive, 2.5),
        "compass form with 1) numbers": (re.sub(r"(\d)\. ", r"\1) ", compass), 2.5),
        "digits, with a comment every ten moves": (
            _COMMENTED.sub(r"\1 {a good move}", archive),
            2.5,
        ),
        "points": ("".join(format_records(records, "points")), 2),
    }
    for number, (text, _) in enumerate(forms.values()):
        Path(f"form-{number}.xrs").write_text(text)
    *times, theirs = best_seconds(
        *(command("check", f"form-{number}.xrs") for number in range(len(forms))),
        process(sys.executable, "-c", READ_PGN),
        rounds=9,
    )
    for (form, (_, goal)), ours in zip(forms.items(), times, strict=True):
        yield _rate(f"against PGN read: {form}", moves / ours, half_moves / theirs, goal)

    assert (_pairs(Game()), _perft(chess.Board(), 4)) == (127_064, 197_281)
    counting, perft = best_seconds(lambda: _pairs(Game()), lambda: _perft(chess.Board(), 4))
    yield _rate(
        "pairs of moves counted, against perft to depth 4", 127_064 / counting, 197_281 / perft, 7
    )

    small, large = best_seconds(command("check", "400.xrs"), command("check", "4000.xrs"), rounds=2)
    yield Figure("4,000 games against 400: time", large / small, "times", at_most=11)
    small, large = (peak_megabytes("check", name) for name in ("400.xrs", "4000.xrs"))
    yield Figure(
        "4,000 games against 400: memory",
        large / small,
        "times",
        at_most=1.2,
        detail=f"{large:.0f} MB",
    )


def _rate(what, ours, theirs, goal):
    return Figure(
        what, ours / theirs, "times", goal, detail=f"{ours:,.0f} against {theirs:,.0f} a second"
    )


def _write_chess_games(count):
    """Random games of about the length of ours. Returns the number of half-moves."""
    rng, half_moves = random.Random(1), 0
    with open("games.pgn", "w") as file:
        for _ in range(count):
            board = chess.Board()
            while board.ply() < 300 and (moves := list(board.legal_moves)):
                board.push(rng.choice(moves))
            half_moves += board.ply()
            print(chess.pgn.Game.from_board(board), end="\n\n", file=file)
    return half_moves


def _pairs(game):
    count = 0
    for move in game.legal_moves():
        game.play(move)
        count += len(game.legal_moves())
        game.undo()
    return count


def _perft(board, depth):
    if depth == 1:
        return len(list(board.legal_moves))
    count = 0
    for move in board.legal_moves:
        board.push(move)
        count += _perft(board, depth - 1)
        board.pop()
    return count
