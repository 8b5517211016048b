"""The two cells in which a game's goals are typed."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from xrsoccer_paper.base.text import plain
from xrsoccer_paper.game.rules import Score, Side
from xrsoccer_paper.records.grammar import parse_score


@dataclass(frozen=True)
class Forfeit:
    winner: Side | None  # None if both forfeited.


@dataclass(frozen=True)
class Resignation:
    winner: Side


@dataclass(frozen=True)
class Unreadable:
    """Cells that hold something, but no whole result."""

    cells: tuple[str, ...]


Goals = Score | Forfeit | Resignation | Unreadable | None  # None while nothing is typed.

_SIGNS: dict[Goals, tuple[str, str]] = {
    Forfeit("home"): ("+", "-"),
    Forfeit("away"): ("-", "+"),
    Forfeit(None): ("-", "-"),
    Resignation("home"): ("+", "resigned"),
    Resignation("away"): ("resigned", "+"),
}
_PLACEHOLDERS = "-*?"


def read_goals(cells: Sequence[str]) -> Goals:
    """Read each side's cell, or the one cell of a whole score."""
    typed = tuple(plain(cell).lower() for cell in cells)
    for goals, signs in _SIGNS.items():
        if typed == signs:
            return goals
    if all(map(is_blank, typed)):
        return None
    return parse_score(_as_typed(":".join(typed))) or Unreadable(tuple(cells))


def goal_cells(goals: Goals) -> Sequence[str | int]:
    """Return the cells that `read_goals` reads as these goals."""
    if goals is None:
        return ("", "")
    if isinstance(goals, Score):
        return goals
    if isinstance(goals, Unreadable):
        return goals.cells
    return _SIGNS[goals]


def is_blank(cell: str) -> bool:
    return not plain(cell).strip(_PLACEHOLDERS)


def is_half_typed(cells: Sequence[str]) -> bool:
    """Whether one side has its goals or its plus, and the other has nothing."""
    filled = [plain(cell) for cell in cells if not is_blank(cell)]
    return len(cells) == 2 and len(filled) == 1 and bool(re.search(r"[\d+]", filled[0]))


def is_doubtful_time(text: str) -> bool:
    """Whether it is like 00:03:00, which may be hours and minutes, or minutes and seconds."""
    return bool(re.fullmatch(r"0+:(?!00)\d+:00", _on_24_hours(text)))


def _as_typed(text: str) -> str:
    """A spreadsheet saves 3:1 as 03:01:00, 3:01 AM or 00:03:01, and 3 may come back as 3.0."""
    no_hours = r"^0+:(?=\d+:(?!00)\d+$)"
    no_seconds = r"(?<=:\d\d):00$"
    no_fraction = r"[.,]0+\b"
    return re.sub(f"{no_hours}|{no_seconds}|{no_fraction}", "", _on_24_hours(text))


def _on_24_hours(text: str) -> str:
    morning = re.fullmatch(r"(?i)(?P<hour>\d+)(?P<rest>:[\d:]+)\s*AM", text)
    if not morning:
        return text
    hour = "0" if morning["hour"] == "12" else morning["hour"]
    return hour + morning["rest"]
