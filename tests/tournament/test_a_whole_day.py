"""A day of mishaps, by desk, table, workbook and command, against a plain model."""

import itertools
import os
import shutil
import tempfile
import time
from pathlib import Path

import openpyxl
import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from tests.helpers import EXAMPLES
from tests.tournament.folders import NAMES, edit, rows, step
from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.game.rules import Score
from xrsoccer_paper.tournament import changes, progress
from xrsoccer_paper.tournament.folder import TournamentFolder, start
from xrsoccer_paper.tournament.model import SYSTEMS, Entry, Outcome

HOME_WINS = (EXAMPLES / "first-game.xrs").read_text().partition("}")[2]
PICKS = st.integers(0, 11)
SCORES = st.sampled_from([(1, 0), (0, 1), (2, 1), (1, 3)])
has_a_round = precondition(lambda day: day.cup.draws)


class Day(RuleBasedStateMachine):
    def __init__(self, system):
        super().__init__()
        self.system = system
        self.path = tempfile.mkdtemp(dir=".")
        self.names = {}  # By player.
        self.seats = {}  # Each draw's, as it was first seen.
        self.scores = {}  # By draw and table, and then by source.
        self.saved = {}  # The draw and the bytes of each workbook that a person has saved.
        self.discarded = []
        self.new_names = (f"Newname {number}" for number in itertools.count())

    @initialize(players=st.integers(4, 6))
    def begin(self, players):
        start(self.path, NAMES[:players], {"system": self.system, "seed": players})
        self.cup = self.at_the_desk(changes.draw_next)
        self.names = dict(self.cup.names)

    def at_the_desk(self, change=None):
        return TournamentFolder(self.path).step(change, with_pdfs=False).tournament

    def game(self, pick):
        """The newest games come first."""
        draws = reversed(self.cup.draws)
        games = [(draw, table) for draw in draws for table in draw.tables if table.away]
        return games[pick % len(games)]

    def entries(self, draw, table):
        return self.scores.setdefault((draw.id, table.number), {})

    def enter(self, draw, table, source, score):
        outcome = Outcome(Score(*score), "home" if score[0] > score[1] else "away")
        entry = Entry(outcome, time.time())
        self.at_the_desk(
            lambda cup: changes.enter_result(cup, draw.id, table.number, source, entry)
        )
        self.entries(draw, table)[source] = score

    def row_of(self, draw, table):
        """The number and the cells of the table's row, if it is still there."""
        for number, row in enumerate(rows(f"round-{draw.round}.xlsx", self.path), 1):
            if row[1] == table.number:
                return number, row
        return None, None

    def note_saved(self, name, draw=None):
        self.saved[name] = (draw and draw.id, Path(self.path, name).read_bytes())

    @has_a_round
    @rule(pick=PICKS, score=SCORES, source=st.sampled_from(["organiser", "report"]))
    def enter_a_result(self, pick, score, source):
        self.enter(*self.game(pick), source, score)

    @has_a_round
    @rule(pick=PICKS, is_over=st.booleans())
    def play_at_a_table(self, pick, is_over):
        draw, table = self.game(pick)
        tags = f'[Home "{self.names[table.home]}"]\n[Goals "1"]\n'
        record = Path(self.path, f"round-{draw.round}-table-{table.number}.xrs")
        record.write_text(tags + (HOME_WINS if is_over else "064 636"))
        self.entries(draw, table)["record"] = (1, 0) if is_over else None

    @has_a_round
    @rule(pick=PICKS, score=SCORES)
    def type_a_score(self, pick, score):
        draw, table = self.game(pick)
        name = f"round-{draw.round}.xlsx"
        number, row = self.row_of(draw, table)
        if row and tuple(row[4:6]) != score:
            edit(name, self.path, **{f"E{number}": score[0], f"F{number}": score[1]})
            self.note_saved(name, draw)
            self.entries(draw, table)["organiser"] = score

    @has_a_round
    @rule(pick=PICKS, score=SCORES)
    def save_a_window_that_stayed_open(self, pick, score):
        draw, table = self.game(pick)
        path = Path(self.path, f"round-{draw.round}.xlsx")
        window = openpyxl.load_workbook(path)
        self.enter(draw, table, "organiser", score)
        window.save(path)
        self.note_saved(path.name, draw)

    @has_a_round
    @rule(pick=PICKS)
    def delete_a_row(self, pick):
        draw, table = self.game(pick)
        number, row = self.row_of(draw, table)
        if row:
            path = Path(self.path, f"round-{draw.round}.xlsx")
            book = openpyxl.load_workbook(path)
            book.active.delete_rows(number)
            book.save(path)
            self.note_saved(path.name, draw)

    @rule(pick=PICKS)
    def delete_a_workbook(self, pick):
        paths = sorted(Path(self.path).glob("*.xlsx"))
        path = paths[pick % len(paths)]
        path.unlink()
        self.saved.pop(path.name, None)

    @rule(pick=PICKS, is_typed=st.booleans())
    def rename(self, pick, is_typed):
        player = sorted(self.names)[pick % len(self.names)]
        name = next(self.new_names)
        listed = [row[0] for row in rows("players.xlsx", self.path)]
        if is_typed and self.names[player] in listed:
            edit("players.xlsx", self.path, **{f"A{listed.index(self.names[player]) + 1}": name})
            self.note_saved("players.xlsx")
        else:
            self.at_the_desk(lambda cup: changes.rename(cup, player, name))
        self.names[player] = name

    @rule(score=SCORES, by_command=st.booleans())
    def finish_the_round(self, score, by_command):
        for draw in self.cup.draws:
            for table in draw.tables:
                if table.outcome is None:
                    self.enter(draw, table, "report", score)
            if self.at_the_desk().draws[-1].id != self.cup.draws[-1].id:
                return  # Another winner has had the next round drawn again.
        if by_command:
            step(folder=self.path)
        elif progress.can_draw(self.at_the_desk()):
            self.at_the_desk(changes.draw_next)

    @has_a_round
    @rule()
    def redraw(self):
        newest = self.cup.draws[-1]
        if any(entries for (draw, _), entries in self.scores.items() if draw == newest.id):
            with pytest.raises(Fault):
                self.at_the_desk(changes.redraw)
        elif progress.can_redraw(self.cup):
            self.at_the_desk(changes.redraw)

    @has_a_round
    @rule(pick=PICKS)
    def go_back(self, pick):
        round = (len(self.cup.draws) - 1 - pick) % len(self.cup.draws)
        self.at_the_desk(lambda cup: changes.back_to(cup, round))
        gone = [draw.id for draw in self.cup.draws[round:]]
        self.scores = {key: own for key, own in self.scores.items() if key[0] not in gone}

    @precondition(lambda day: day.discarded)
    @rule()
    def report_for_a_discarded_draw(self):
        draw = self.discarded[-1]
        with pytest.raises(Fault):
            self.enter(draw, draw.tables[0], "report", (1, 0))

    @rule()
    def go_on_from_a_copy(self):
        copy = tempfile.mkdtemp(dir=".")
        for name in os.listdir(self.path):
            shutil.copyfile(Path(self.path, name), Path(copy, name))
        self.path = copy

    @invariant()
    def the_desk_opens_and_agrees(self):
        before = self.cup.draws
        self.cup = self.at_the_desk()
        current = {draw.id for draw in self.cup.draws}
        self.discarded += [draw for draw in before if draw.id not in current]
        assert self.cup.names == self.names
        found = {}
        for draw in self.cup.draws:
            seats = [(table.number, table.home, table.away) for table in draw.tables]
            assert seats == self.seats.setdefault(draw.id, seats)
            assert Path(self.path, f"round-{draw.round}.xlsx").exists()
            for table in draw.tables:
                if table.away and table.outcome:
                    found[draw.id, table.number] = tuple(table.outcome.score)
        assert found == self.scores_that_count()
        for name, (draw, data) in self.saved.items():
            if draw is None or draw in current:
                assert Path(self.path, name).read_bytes() == data

    def scores_that_count(self):
        counting = {}
        for game, entries in self.scores.items():
            if score := entries.get("organiser") or entries.get("report") or entries.get("record"):
                counting[game] = score
        return counting


@pytest.mark.parametrize("system", SYSTEMS)
def test_no_result_is_lost_or_given_to_others(system):
    chosen = settings(
        max_examples=6,
        stateful_step_count=25,
        derandomize=True,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(lambda: Day(system), settings=chosen)
