"""The variant in words, for the reference page and `bb rules`. Its numbers are the referee's."""

import tomllib
from pathlib import Path

from xrsoccer_paper.base.messages import listed
from xrsoccer_paper.bb import board, contact, kickoff, kicks, passes, setup, shots
from xrsoccer_paper.bb.ranges import RANGES

CREDIT = "An unofficial aid for Martin Howard’s BB Soccer (1996). † marks a ruling of this aid."
_NO_BREAK_SPACE = "\xa0"

# Sections by their titles. An entry is its opening words and the rest.
Sections = dict[str, dict[str, str]]


def range_rows() -> list[list[str]]:
    """Return the table of ranges, with its head as the first row."""
    rows = [["Range", "To kick", "Scatter, rebound", "Drift", "To save"]]
    for band in RANGES.values():
        drift = f"{band.drift_steps} D8" if band.drift_steps else "none"
        scatter = f"D8, {band.distance_dice} D2 squares"
        rows.append([band.name, _signed(band.to_kick), scatter, drift, _signed(band.to_save)])
    return rows


def page_columns() -> list[Sections]:
    """Return the sections of the reference page's left column, and those of its right."""
    events = [f"{total} {event}" for total, event in kickoff.KICK_OFF_TABLE.items()]
    injuries = [
        f"{_first_to_last(totals)}{_NO_BREAK_SPACE}{injury.replace('-', ' ')}"
        for injury, totals in contact.INJURIES.items()
    ]
    fields = {
        "to_intercept": _signed(kicks.TO_INTERCEPT),
        "to_catch": _signed(passes.TO_CATCH_AN_ACCURATE_PASS),
        "reach": shots.USUAL_REACH,
        "to_save_a_rebound": _signed(shots.TO_SAVE_A_REBOUND),
        "most_players": setup.MOST_PLAYERS,
        "most_in_a_wide_zone": setup.MOST_IN_A_WIDE_ZONE,
        "fewest_on_the_line": setup.FEWEST_ON_THE_LINE,
        "line": listed(sorted(board.DEFENDING_LINE["away"])),
        "kick_off_table": " · ".join(event.replace(" ", _NO_BREAK_SPACE) for event in events),
        "injuries": " · ".join(injuries),
        "sent_off": contact.SENT_OFF_UP_TO,
    }
    text = Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")
    return list(tomllib.loads(text.format_map(fields)).values())


def _first_to_last(totals: range) -> str:
    if len(totals) == 1:
        return str(totals[0])
    return f"{totals[0]}–{totals[-1]}"


def _signed(number: int) -> str:
    if number == 0:
        return "0"
    return f"{number:+}".replace("-", "−")
