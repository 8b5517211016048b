"""Faults, warnings and the clean form of records, with their exact words and places."""

import pytest

from tests.helpers import comments_of, moves_of
from tests.transcripts import check, sections
from xrsoccer_paper.base.lines import lines_of
from xrsoccer_paper.cli.console import in_words
from xrsoccer_paper.records.checking import check_game
from xrsoccer_paper.records.reader import split_games
from xrsoccer_paper.records.writer import format_records

DEFAULT_RULES = '[Goals "11"]\n[AfterCarry "pass"]\n[ThirdPartCarry "mover"]'


def games_in(text):
    return [check_game(written, {}, find_slips=False) for written in split_games(lines_of(text))]


def reading(text):
    """Each game as it was read, its fault as `line:column+width`, and its warnings."""
    for number, record, fault, warnings in games_in(text):
        comments = comments_of(record)
        found = [record.titles, record.tags, moves_of(record), comments]
        yield " ".join([f"game {number}:", *map(str, filter(None, found))])
        if fault:
            place = fault.place and "{0}:{1}+{3}".format(*fault.place)
            yield f"{fault.code} at {place}, move {fault.move}, part {fault.part} {fault.player}"
            # The code says all that a reader needs of a finished game.
            yield from () if fault.code == "game-over" else (fault.cause, *fault.suggestions)
        yield from (f"warning at {line}: {in_words(message)}" for message, line in warnings)


def clean_form(text, form="digits"):
    games = games_in(text)
    assert not any(game.fault for game in games)
    written = "".join(format_records((game.record for game in games), form))
    return [written.replace(DEFAULT_RULES, "[default rules]")]


@pytest.mark.parametrize("section", sections(__file__, "faults.txt"))
def test_faults(section):
    check(section, reading)


@pytest.mark.parametrize("section", sections(__file__, "warnings.txt"))
def test_warnings(section):
    check(section, reading)


@pytest.mark.parametrize("section", sections(__file__, "readings.txt"))
def test_readings(section):
    check(section, reading)


@pytest.mark.parametrize("section", sections(__file__, "clean_forms.txt"))
def test_clean_forms(section):
    check(section, clean_form)
