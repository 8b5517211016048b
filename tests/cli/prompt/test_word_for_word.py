"""Whole talks with the referee."""

import json
import re

import pytest
from click.testing import CliRunner

from tests.transcripts import check, sections
from xrsoccer_paper.cli.main import xrsoccer


def refusal(code, message, **place):
    where = "".join(f", {key} {value}" for key, value in place.items() if value is not None)
    # What a word does is told in the words of the help, which are no business of these tests.
    message = re.sub("^To .*, type:", "To …, type:", message)
    return code if code == "game-over" else f"{code}{where}: {message}"


def refereeing(text, *options):
    """The JSON in short: a move by its digits, and a finished game by its winner."""
    call = ["referee", "--json", *options]
    result = CliRunner().invoke(xrsoccer, call, text, catch_exceptions=False)
    for said in map(json.loads, result.stdout.splitlines()):
        if "word" in said:
            word, message, state = map(said.pop, ("word", "message", "state"))
            yield f"{word}: " + (f"winner {state['winner']}" if state["winner"] else message)
            if said.get("report"):
                said["report"] = said["report"]["move"]
            if said.get("error"):
                said["error"] = said["error"]["code"]
            if said:
                yield str(said)
        elif "error" in said:
            yield refusal(**said["error"])
        else:
            yield "{number}. {move}".format(**said)
    yield f"{result.stderr}status {result.exit_code}".replace("The moves so far:\n", "kept: ")


@pytest.mark.parametrize("section", sections(__file__, "talks.txt"))
def test_the_referee(section):
    check(section, refereeing)
