"""Whole games in words: one game in full, a line for each of many, and a club's table."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator

from xrsoccer_paper.base.words import clipped, counted
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.pitch import NAMES
from xrsoccer_paper.game.report import Report
from xrsoccer_paper.game.rules import MOST_GOALS, OPPONENT, SIDES
from xrsoccer_paper.records.adjudication import Adjudication
from xrsoccer_paper.records.log import Log
from xrsoccer_paper.referee.json_view import Json
from xrsoccer_paper.referee.verdict import Remark, heading, says, state_line, verdict

_COLUMNS = ("won", "lost", "unfinished", "for", "against")


def summary(game: Adjudication, *, verbose: bool) -> list[Remark]:
    log, history = game.log, game.log.position.history
    remarks = [*(says(clipped(title, 300)) for title in log.titles), says(heading(log))]
    for report in history:
        remarks += verdict(report, log) if verbose else _events(report, log)
    if yellow := pitch.names(pitch.yellow_points(log.position.free)):
        remarks.append(Remark("Yellow", f"{counted(len(yellow), 'point')}: {' '.join(yellow)}"))
    if game.fault:
        tally = f"{counted(len(history), 'legal move')} before the fault."
    else:
        tally = f"{counted(len(history), 'move')}, all legal." if history else "No moves yet."
    return [*remarks, says(f"{tally} {state_line(log)}")]


def one_line(game: Adjudication) -> str:
    log, position = game.log, game.log.position
    if game.fault:
        end = f"FAULT at move {game.fault.move}" if game.fault.move else "FAULT"
    else:
        end = f"{log.name(position.winner)} won" if position.winner else "unfinished"
        end += " by resignation" if position.resigned else ""
    title = f" ({clipped(log.titles[0])})" if log.titles else ""
    moves = counted(len(position.history), "move")
    return f"{log.name('home')} {position.score} {log.name('away')}, {moves}, {end}{title}"


def _events(report: Report, log: Log) -> list[Remark]:
    move = f"Move {report.number}, {log.name(report.player)}:"
    events = [
        Remark("Carry", f"{move} from {NAMES[carry.stuck]} to {NAMES[carry.to]}.")
        for carry in report.carries
    ]
    if goal := report.goal:
        restart = "" if goal.restart is None else f" Restart on {NAMES[goal.restart]}."
        kind = "own goal" if goal.own else "goal"
        events.append(
            Remark("Goal", f"{move} {kind} on {NAMES[goal.at]}, {report.score}.{restart}")
        )
    return events


class Standings:
    """Games and goals by player. A name is one player however it is capitalised or spaced."""

    def __init__(self) -> None:
        self._totals: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._names: dict[str, str] = {}
        self._nameless = self._without_goals = 0

    def add(self, log: Log) -> None:
        position = log.position
        self._nameless += not all(map(log.given_name, SIDES))
        is_open_ended = position.rules.goals == MOST_GOALS and "Goals" not in log.tags
        self._without_goals += is_open_ended and not position.winner and any(position.score)
        for side in SIDES:
            name = " ".join(log.given_name(side).split()) or side.title()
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
        width = max(map(len, names))
        return [
            name.ljust(width) + "".join(f"{row[c]:>{max(len(c), 4) + 2}}" for c in _COLUMNS)
            for name, row in zip(names, rows, strict=True)
        ]
