"""A day of mishaps, by desk, table, workbook and command, against a plain model."""

import itertools
import re
import shutil
import tempfile
from pathlib import Path

import openpyxl
import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from tests.helpers import run, run_json
from tests.tournament.folders import NAMES, begin, contents
from tests.tournament.plain_model import Game, Model
from tests.web.asking import HOME_WINS, field, organiser, shown_fields
from xrsoccer_paper.tournament import folder, renewal
from xrsoccer_paper.tournament.folder import TournamentFolder
from xrsoccer_paper.tournament.model import SYSTEMS

DAYS = 5  # Raise it for a longer search.
MISHAPS = 30

DESK = "/tournaments/cup/"
PLAYERS = "players.xlsx"
PICKS = st.integers(0, 11)
SCORES = st.sampled_from([(1, 0), (0, 1), (2, 1), (1, 3)])
YES_OR_NO = st.booleans()

has_a_game = precondition(lambda day: day.model.games)
has_a_round = precondition(lambda day: day.model.rounds)
has_a_window = precondition(lambda day: day.windows)


def one_of(things, pick):
    return list(things)[pick % len(things)]


class Window:
    """A workbook in a spreadsheet program, which knows nothing of later changes to its file."""

    def __init__(self, path, draw=None):
        self.name = path.name
        self.draw = draw
        self.book = openpyxl.load_workbook(path)
        self.rows = [list(row) for row in self.book.active.values][1:]

    def row_with(self, column, value):
        return next((row for row in self.rows if row[column] == value), None)

    def save(self, path):
        sheet = self.book.active
        sheet.delete_rows(2, sheet.max_row)
        for number, row in enumerate(self.rows, 2):
            for column, value in enumerate(row, 1):
                sheet.cell(number, column, value)
        self.book.save(path)


class Day(RuleBasedStateMachine):
    def __init__(self, system):
        super().__init__()
        self.model = Model(system, names={})
        self.path = Path(tempfile.mkdtemp(dir="."), "cup")
        self.windows = {}  # By file, since a program opens each only once.
        self.saved = {}  # By file: the draw and the bytes that a person has saved.
        self.listed = {}  # Whom each name in the list's window stands for.
        self.listed_in_file = None  # The same for the list's file, once a person has saved it.
        self.old_forms = []  # Of the desk, for each draw.
        self.old_tables = []  # A phone at a table, for each draw.
        self.has_restarted = False
        self.old_names = []
        self.new_names = (f"Pupil {number}" for number in itertools.count())

    @initialize(players=st.integers(4, 7), lot=st.integers(0, 3), played=st.sampled_from([1, 0, 2]))
    def start(self, players, lot, played):
        options = ["--system", self.model.system, "--seed", lot]
        if self.model.system == "swiss":
            options += ["--rounds", Model.SWISS_ROUNDS]
        begin(*options, names=NAMES[:players], folder=self.path)
        self.teacher = organiser(self.path.parent)
        self.model.names = dict(self.stored().names)
        self.model.is_drawing = True
        for _ in range(played):
            self.catch_up()
            self.finish_the_round((1, 0), by_command=False)

    # The desk and the command.

    @has_a_game
    @rule(pick=PICKS, score=SCORES)
    def tap_a_result(self, pick, score):
        self.tap(*one_of(self.model.games, pick), score)

    @has_a_game
    @rule(pick=PICKS)
    def take_a_result_back(self, pick):
        round, game = one_of(self.model.games, pick)
        if game.source in ("organiser", "report"):
            self.at_desk("withdraw", source=game.source, **self.form(round, game))
            del game.scores[game.source]

    @rule(score=SCORES, by_command=YES_OR_NO)
    def finish_the_round(self, score, by_command):
        while open_games := [own for own in self.model.games if own[1].score is None]:
            self.tap(*open_games[0], score)
            self.catch_up()
        if by_command:
            self.command()
        elif 'value="next"' in self.page:
            self.at_desk("next")
            self.model.is_drawing = True
        else:
            self.model.check_is_over()

    @rule()
    def run_the_command(self):
        self.command()

    @rule(pick=PICKS, by_command=YES_OR_NO, is_reused=YES_OR_NO)
    def rename(self, pick, by_command, is_reused):
        player = one_of(self.model.names, pick)
        old = self.model.names[player]
        self.model.names[player] = name = self.free_name(is_reused)
        self.old_names.append(old)
        if by_command:
            self.command("--rename", old, name)
        else:
            self.at_desk("rename", player=player, name=name)

    @precondition(lambda day: len(day.model.names) > 3)
    @rule(pick=PICKS, by_command=YES_OR_NO)
    def remove(self, pick, by_command):
        player = one_of(self.model.names, pick)
        name = self.model.names[player]
        if not self.model.can_remove(player):
            self.refused("--remove", name)
        elif all(len(round.players) > 2 for round in self.model.rounds):
            self.model.remove(player)
            self.old_names.append(name)
            if by_command:
                self.command("--remove", name)
            else:
                self.at_desk("remove", player=player)

    @rule(is_reused=YES_OR_NO)
    def arrive_late(self, is_reused):
        name = self.free_name(is_reused)
        self.at_desk("join", name=name)
        self.note_newcomer(name)

    @has_a_round
    @rule(by_command=YES_OR_NO)
    def redraw(self, by_command):
        *earlier, newest = self.model.rounds
        if newest.has_begun or not all(round.is_complete for round in earlier):
            self.refused("--redraw")
            return
        if by_command:
            run("tournament", self.path, "--redraw")
        else:
            self.at_desk("redraw")
        self.model.draw_again(newest.number)

    @has_a_round
    @rule(pick=PICKS, by_command=YES_OR_NO)
    def go_back(self, pick, by_command):
        kept = max(0, len(self.model.rounds) - 1 - pick // 9)
        if by_command:
            run("tournament", self.path, "--back-to", kept)
        else:
            self.at_desk("back", to=kept)
        del self.model.rounds[kept:]

    @rule(pick=PICKS)
    def tap_on_an_old_page(self, pick):
        draws = [round.draw for round in self.model.rounds]
        if forms := [form for form in self.old_forms if form["draw"] not in draws]:
            self.at_desk("result", status=409, score="3:0", **one_of(forms, pick))

    @precondition(lambda day: not day.has_restarted and day.model.rounds[1:])  # It is slow.
    @rule()
    def restart_from_a_copy(self):
        self.has_restarted = True
        copy = Path(tempfile.mkdtemp(dir="."), "cup")
        self.path = shutil.copytree(self.path, copy, copy_function=shutil.copyfile)
        self.teacher = organiser(self.path.parent)
        self.old_tables = []

    # The tables.

    @has_a_game
    @rule(pick=PICKS, score=st.sampled_from([(1, 0), (0, 1)]))
    def report(self, pick, score):
        round, game = one_of(self.model.games, pick)
        if round is not self.model.rounds[-1] or game.score:
            return
        address = f"/games/cup/round-{round.number}-table-{game.table}.xrs"
        phone = self.teacher.stranger(self.teacher.link(address))
        seen = field(phone.get(address).text, "seen")
        answer = phone.post(address, do="report", seen=seen, home=score[0], away=score[1])
        assert answer.status_code == 200
        game.scores["report"] = score
        self.old_tables.append((round.draw, phone, address, seen))

    @rule(pick=PICKS)
    def report_by_an_old_link(self, pick):
        newest = [round.draw for round in self.model.rounds[-1:]]
        if closed := [own for own in self.old_tables if own[0] not in newest]:
            _, phone, address, seen = one_of(closed, pick)
            answer = phone.post(address, do="report", seen=seen, home=3, away=0)
            assert answer.status_code in (403, 404)

    @has_a_game
    @rule(pick=PICKS, is_over=YES_OR_NO, sides=st.sampled_from([1, -1]))
    def write_a_record(self, pick, is_over, sides):
        """The two may have sat the other way round, and a goal may be undone."""
        round, game = one_of(self.model.games, pick)
        home, away = (self.model.names[player] for player in game.players[::sides])
        tags = f'[Home "{home}"]\n[Away "{away}"]\n[Goals "1"]\n'
        record = self.path / f"round-{round.number}-table-{game.table}.xrs"
        record.write_text(tags + (HOME_WINS if is_over else "064 636"))
        game.has_moves = True
        game.scores.pop("record", None)
        if is_over:
            game.scores["record"] = (1, 0)[::sides]

    # The workbooks.

    @rule(pick=PICKS)
    def open_a_window(self, pick):
        self.window(one_of([*reversed(self.model.rounds), None], pick))

    @has_a_window
    @rule(pick=PICKS)
    def close_a_window(self, pick):
        del self.windows[one_of(self.windows, pick)]

    @has_a_window
    @rule(pick=PICKS, mishap=st.sampled_from(["none", "sorted", "row deleted"]))
    def save_a_window(self, pick, mishap):
        window = one_of(self.windows.values(), pick)
        if mishap == "sorted":
            window.rows.reverse()
        elif mishap == "row deleted" and window.rows:
            del window.rows[pick % len(window.rows)]
        self.save(window)

    @has_a_game
    @rule(pick=PICKS, score=st.none() | SCORES, then_tapped=st.none() | SCORES)
    def type_a_score(self, pick, score, then_tapped):
        """With None it is rubbed out. The tap comes before the product has seen the file."""
        round, game = one_of(self.model.games, pick)
        form = self.form(round, game)
        window = self.window(round)
        row = window.row_with(1, game.table)
        if row is None or row[3] == "BYE":
            return
        shown = tuple(row[4:6])
        row[4:6] = score or (None, None)
        self.save(window)
        if window.draw == round.draw and score != shown:
            if score:
                game.scores["organiser"] = score
            elif shown == game.score and game.source != "record":
                del game.scores[game.source]
        self.model.follow_bracket()
        if then_tapped and not self.model.is_drawing:
            self.at_desk("result", home=then_tapped[0], away=then_tapped[1], **form)
            game.scores["organiser"] = then_tapped

    @rule(pick=PICKS)
    def type_over_a_name(self, pick):
        window = self.window()
        rows = [row for row in window.rows if self.listed[row[0]] in self.model.names]
        if rows:
            row = one_of(rows, pick)
            player = self.listed[row[0]]
            self.old_names.append(self.model.names[player])
            row[0] = self.model.names[player] = next(self.new_names)
            self.listed[row[0]] = player
            self.save(window)

    @rule()
    def type_a_late_arrival(self):
        window = self.window()
        name = next(self.new_names)
        window.rows.append([name, None])
        self.save(window)
        self.teacher.get(f"{DESK}wall")
        self.listed[name] = self.note_newcomer(name)

    @rule(pick=PICKS)
    def delete_a_workbook(self, pick):
        path = one_of(sorted(self.path.glob("*.xlsx")), pick)
        path.unlink()
        self.saved.pop(path.name, None)

    # What must hold after each of them.

    @invariant()
    def the_pages_open_and_all_agrees(self):
        assert self.teacher.get(f"{DESK}wall").status_code == 200
        self.catch_up()
        stored = self.stored()
        assert stored.names == self.model.names
        for draw, round in zip(stored.draws, self.model.rounds, strict=True):
            assert draw.id == round.draw
            assert list(map(as_game, draw.tables)) == round.games
            assert (self.path / f"round-{round.number}.xlsx").exists()
        for round in self.model.rounds[-1:]:
            scores = [game.score for game in round.games if not game.is_bye]
            shown = ["{}:{}".format(*score) if score else "·" for score in scores]
            assert re.findall("<output>([^<]*)", self.page) == shown
        self.check_saved_workbooks()

    def check_saved_workbooks(self):
        found = contents(self.path)
        draws = [None, *(round.draw for round in self.model.rounds)]
        for name, (draw, data) in self.saved.items():
            if draw in draws:
                assert found[name] == data
            else:
                assert data in [found[copy] for copy in found if copy.endswith(".bak")]

    # How it is done.

    def stored(self):
        return TournamentFolder(str(self.path)).stored()

    def catch_up(self):
        """Open the desk, and give the model the round that was drawn."""
        answer = self.teacher.get(DESK)
        assert answer.status_code == 200
        self.page = answer.text
        self.model.follow_bracket()
        if self.model.is_drawing:
            draw = self.stored().draws[len(self.model.rounds)]
            assert draw.id not in [form["draw"] for form in self.old_forms]
            games = [Game(table.number, list(table.players)) for table in draw.tables]
            self.model.add_round(draw.id, games)
            self.old_forms += [
                shown_fields(self.page, own.table) for own in games if not own.is_bye
            ]

    def at_desk(self, do, status=None, **fields):
        answer = self.teacher.post(DESK, do=do, **shown_fields(self.page) | fields)
        assert answer.status_code in ([status] if status else [200, 303])

    def form(self, round, game):
        page = self.page
        if round is not self.model.rounds[-1]:
            page = self.teacher.get(f"{DESK}?round={round.number}").text
        return shown_fields(page, game.table)

    def tap(self, round, game, score):
        self.at_desk("result", home=score[0], away=score[1], **self.form(round, game))
        game.scores["organiser"] = score

    def command(self, *options):
        """It also draws the next round, if that is due."""
        [state] = run_json("tournament", self.path, *options)
        goals = {row["player"]: row["for"] for row in state["standings"]}
        for player, name in self.model.names.items():
            assert goals.get(name, 0) == self.model.goals_for(player)
        if state["round"] > len(self.model.rounds):
            assert self.model.is_complete
            self.model.is_drawing = True
        elif self.model.is_complete:
            assert state["finished"]
            self.model.check_is_over()

    def refused(self, *options):
        run("tournament", self.path, *options, status=1)

    def free_name(self, is_reused):
        """A name that someone once had may be given to another."""
        free = [name for name in self.old_names if name not in self.model.names.values()]
        return free[-1] if is_reused and free else next(self.new_names)

    def note_newcomer(self, name):
        [player] = set(self.stored().names) - set(self.model.names)
        self.model.names[player] = name
        return player

    def window(self, round=None):
        """The window of a round or of the list, which may have been open for long."""
        name = f"round-{round.number}.xlsx" if round else PLAYERS
        if name not in self.windows:
            self.windows[name] = Window(self.path / name, round and round.draw)
            if name == PLAYERS and name in self.saved:
                self.listed = self.listed_in_file
            elif name == PLAYERS:
                self.listed = {own: player for player, own in self.model.names.items()}
        return self.windows[name]

    def save(self, window):
        path = self.path / window.name
        window.save(path)
        self.saved[window.name] = (window.draw, path.read_bytes())
        if window.name == PLAYERS:
            self.listed_in_file = self.listed


def as_game(table):
    scores = {source: tuple(entry.outcome.score) for source, entry in table.entries.items()}
    return Game(table.number, list(table.players), scores, table.has_moves)


@pytest.mark.parametrize("system", SYSTEMS)
def test_no_result_is_lost_or_given_to_others(system, monkeypatch):
    # The PDFs would take most of the time, and test_prints.py has their renewal.
    monkeypatch.setattr(folder, "renew_pdfs", lambda *_: renewal.Renewed([], []))
    # A day is too slow to shrink.
    chosen = settings(
        max_examples=DAYS,
        stateful_step_count=MISHAPS,
        phases=[Phase.generate],
        report_multiple_bugs=False,
    )
    run_state_machine_as_test(lambda: Day(system), settings=chosen)
