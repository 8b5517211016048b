"""A round's workbook and the desk, used in any order, against a plain model of the scores."""

import shutil
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from tests.tournament.folders import NAMES
from tests.tournament.test_forms import CUP, ROUND, Window, desk, scores, tap
from xrsoccer_paper.tournament import changes
from xrsoccer_paper.tournament.folder import start

TABLES = st.integers(1, 3)
GOALS = st.integers(0, 2)
FILE = Path("cup", ROUND)


class RoundAndDesk(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        shutil.rmtree("cup", ignore_errors=True)
        start("cup", NAMES[:6], {"seed": 1})
        desk(changes.draw_next)
        self.scores = [None] * 3
        self.saved = None  # The teacher's bytes, while they lie in the folder.
        self.window = Window(ROUND)
        self.is_window_of_this_draw = True

    def save(self):
        self.window.save()
        self.saved = FILE.read_bytes() if self.is_window_of_this_draw else None

    @rule()
    def open_again(self):
        self.window = Window(ROUND)
        self.is_window_of_this_draw = True

    @rule(table=TABLES, home=GOALS, away=GOALS)
    def type_a_score(self, table, home, away):
        for _, number, _, _, home_cell, away_cell in self.window.sheet.iter_rows(min_row=2):
            if number.value == table and (home_cell.value, away_cell.value) != (home, away):
                home_cell.value = home
                away_cell.value = away
                if self.is_window_of_this_draw:
                    self.scores[table - 1] = (home, away)
        self.save()

    @rule()
    def sort_the_rows(self):
        self.window.reverse()
        self.save()

    @precondition(lambda self: self.window.sheet.max_row > 2)
    @rule()
    def delete_a_row(self):
        self.window.sheet.delete_rows(2)
        self.save()

    @rule()
    def delete_the_workbook(self):
        FILE.unlink()
        self.saved = None

    @rule(table=TABLES, home=GOALS, away=GOALS)
    def enter_at_the_desk(self, table, home, away):
        tap(table, home, away)
        self.scores[table - 1] = (home, away)

    @rule(place=st.integers(0, 5))
    def rename(self, place):
        player = CUP.stored().players[place]
        desk(lambda own: changes.rename(own, player.id, player.name + "a"))

    @rule()
    def draw_again(self):
        desk(lambda own: changes.draw_next(changes.back_to(own, 0).tournament))
        self.scores = [None] * 3
        self.saved = None
        self.is_window_of_this_draw = False

    @invariant()
    def the_last_entry_counts_and_saved_bytes_stay(self):
        assert scores() == self.scores
        assert FILE.exists()
        assert self.saved in (None, FILE.read_bytes())


TestRoundAndDesk = RoundAndDesk.TestCase
TestRoundAndDesk.settings = settings(
    max_examples=8, stateful_step_count=20, deadline=None, derandomize=True
)
