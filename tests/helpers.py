import io
import json
import os
import random
import subprocess
import sys
from functools import cache
from pathlib import Path

from click.testing import CliRunner
from hypothesis import strategies as st

from xrsoccer_paper import Rules
from xrsoccer_paper.base.lines import read_lines
from xrsoccer_paper.cli.main import xrsoccer
from xrsoccer_paper.game.moves import legal_moves
from xrsoccer_paper.records.checking import read_games
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.records.writer import text_of

ROOT = Path(__file__).parent.parent
CASES = ROOT / "tests" / "cases"
EXAMPLES = ROOT / "examples"
COMMAND = [sys.executable, "-m", "xrsoccer_paper"]

house_rules = st.builds(
    Rules,
    st.sampled_from([1, 2, 3, 11]),
    st.sampled_from(["pass", "continue"]),
    st.sampled_from(["mover", "next"]),
)
seeds = st.integers(0, 2**32)


@cache
def cases(name):
    return [json.loads(line) for line in (CASES / f"{name}.jsonl").read_text().splitlines()]


def rules_of(case):
    return Rules(case["goals"], case["after_carry"], case["third_part_carry"])


def record_of(case):
    record = Record.new(rules_of(case))
    for move in case["moves"].split():
        record.game.play(digits(move))
    return record


def digits(move):
    return tuple(map(int, move))


def random_record(rules, seed, most=1000):
    rng = random.Random(seed)
    record = Record.new(rules)
    while not record.position.winner and len(record.game.moves) < most:
        record.game.play(digits(rng.choice(legal_moves(record.position))))
    return record


def snapshot(game):
    return game.start, list(game.moves), game.position, game.resigned


def comments_of(record):
    return {number: texts_of(record, number) for number in record.annotated}


def texts_of(record, number):
    return [text_of(annotation) for annotation in record.annotations(number)]


def read(text, **rules):
    data = text.encode() if isinstance(text, str) else text
    return list(read_games(read_lines(io.BytesIO(data)), rules))


def moves_of(record):
    return " ".join(report.digits for report in record.game.moves)


def run(*args, input=None, status=0):
    """Call the command in this process. An exception that would be a traceback fails the test."""
    result = CliRunner().invoke(xrsoccer, list(map(str, args)), input, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def run_json(*args, **options):
    return [json.loads(line) for line in run(*args, "--json", **options).stdout.splitlines()]


def process_environment(**extra):
    return os.environ | {"PYTHONPATH": str(ROOT)} | extra


def run_process(*args, env=None, **options):
    environment = process_environment(**env or {})
    return subprocess.run(
        [*COMMAND, *map(str, args)], env=environment, capture_output=True, **options
    )


def words(text):
    """The text without its line breaks, which depend on the terminal."""
    return " ".join(text.split())
