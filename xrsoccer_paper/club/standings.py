"""The table of a club: games and goals by player."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator

from xrsoccer_paper.base.words import clipped, columns, counted
from xrsoccer_paper.game.rules import MOST_GOALS, OPPONENT, SIDES
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.reports.as_json import Json

_COLUMNS = ("won", "lost", "unfinished", "for", "against")


class Standings:
    """Games and goals by player. A name is one player however it is capitalised or spaced."""

    def __init__(self) -> None:
        self._totals: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._names: dict[str, str] = {}
        self._nameless = self._without_goals = 0

    def add(self, record: Record) -> None:
        position = record.position
        self._nameless += not all(map(record.given_name, SIDES))
        is_open_ended = position.rules.goals == MOST_GOALS and "Goals" not in record.tags
        self._without_goals += is_open_ended and not position.winner and any(position.score)
        for side in SIDES:
            name = " ".join(record.given_name(side).split()) or side.title()
            key = unicodedata.normalize("NFC", name).casefold()
            self._names.setdefault(key, name)
            outcome = {None: "unfinished", side: "won", OPPONENT[side]: "lost"}[position.winner]
            goals = {"for": position.score.of(side), "against": position.score.of(OPPONENT[side])}
            self._totals[key].update({outcome: 1, **goals})

    def warnings(self) -> Iterator[str]:
        if games := self._nameless:
            yield (
                f"In {counted(games, 'game')} a player has no name, and is listed as Home or Away."
                ' Add "Home: Ada" and "Away: Bo".'
            )
        if games := self._without_goals:
            yield (
                f"{counted(games, 'game')} with goals did not reach {MOST_GOALS}. If you played to"
                " fewer, add --goals N."
            )

    def rows(self) -> list[Json]:
        """By games won, then goal difference, then goals."""
        rows: list[Json] = [
            {"player": self._names[key], **{column: totals[column] for column in _COLUMNS}}
            for key, totals in sorted(self._totals.items())
        ]
        return sorted(rows, key=lambda row: (-row["won"], row["against"] - row["for"], -row["for"]))

    def table(self) -> list[str]:
        rows = [{column: column.title() for column in ("player", *_COLUMNS)}, *self.rows()]
        names = [clipped(unicodedata.normalize("NFC", row["player"]), 30) for row in rows]
        width = max(map(columns, names))
        return [
            name
            + " " * (width - columns(name))
            + "".join(f"{row[c]:>{max(len(c), 4) + 2}}" for c in _COLUMNS)
            for name, row in zip(names, rows, strict=True)
        ]
