"""The variant in words, for the reference page and `bb rules`. Its numbers are the referee's."""

import tomllib
from pathlib import Path

from xrsoccer_paper.base.messages import listed
from xrsoccer_paper.bb import board, contact, kicks, passes, setup, shots

CREDIT = "An unofficial aid for Martin Howard’s BB Soccer (1996). † marks a ruling of this aid."
# Sections by their titles. An entry is its opening words and the rest.
Column = dict[str, dict[str, str]]


def range_rows() -> list[list[str]]:
    rows = [["Range", "To kick", "Scatter, rebound", "Drift", "To save"]]
    for band in kicks.RANGES.values():
        drift = f"{band.drift_steps} D8" if band.drift_steps else "none"
        scatter = f"D8, {band.scatter_dice} D2 squares"
        rows.append([band.name, _signed(band.to_kick), scatter, drift, _signed(band.to_save)])
    return rows


def columns() -> list[Column]:
    events = (f"{roll} {event}" for roll, event in passes.KICK_OFF_TABLE.items())
    injuries = (
        f"{rolls[0]}–{rolls[-1]}\xa0{name}" if len(rolls) > 1 else f"{rolls[0]}\xa0{name}"
        for name, rolls in contact.INJURIES.items()
    )
    fields = {
        "to_intercept": _signed(kicks.TO_INTERCEPT),
        "to_catch": _signed(passes.TO_CATCH_AN_ACCURATE_PASS),
        "reach": shots.USUAL_REACH,
        "to_save_a_rebound": _signed(shots.TO_SAVE_A_REBOUND),
        "most_players": setup.MOST_PLAYERS,
        "most_in_a_wide_zone": setup.MOST_IN_A_WIDE_ZONE,
        "fewest_on_the_line": setup.FEWEST_ON_THE_LINE,
        "line": listed(sorted(board.DEFENDING_LINE["away"])),
        "kick_off_table": " · ".join(event.replace(" ", "\xa0") for event in events),
        "injuries": " · ".join(injuries).replace("-", " "),
        "sent_off": contact.SENT_OFF_UP_TO,
    }
    text = Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")
    return list(tomllib.loads(text.format_map(fields)).values())


def _signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"
