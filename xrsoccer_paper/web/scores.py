"""A table's result, as the pages take it and show it."""

from collections.abc import Sequence

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Message, Text
from xrsoccer_paper.spreadsheets.goals import Unreadable, goal_cells, read_goals
from xrsoccer_paper.tournament.forms.rows import goals_of, outcome_of
from xrsoccer_paper.tournament.model import Outcome


def read_outcome(cells: Sequence[str]) -> Outcome | None:
    """Read Home's and Away's menus. None if both are empty."""
    if list(cells) == ["", ""]:
        return None
    goals = read_goals(cells)
    if goals is None or isinstance(goals, Unreadable):
        raise Fault("bad-table", Message("desk.bad_score"))
    return outcome_of(goals)


def score_cells(outcome: Outcome | None) -> list[str]:
    """What Home's and Away's menus show. They have no choice for a resignation."""
    if outcome and outcome.ending == "resignation":
        return ["", ""]
    return [str(cell) for cell in goal_cells(goals_of(outcome))]


def score_text(outcome: Outcome | None) -> Text:
    if outcome is None:
        return ""
    if outcome.ending == "resignation":
        return Message("desk.resignation")
    return ":".join(score_cells(outcome))
