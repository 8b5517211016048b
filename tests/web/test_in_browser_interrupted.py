"""Each form through a reload, Back, and a network that is slow or lost.

A case is a job half done: it knows what it entered, and what must come of it exactly once.
"""
# ruff: noqa: RUF012

import pypdfium2
import pytest

from tests.helpers import read, run
from tests.web.test_in_browser_organising import tournament
from xrsoccer_paper.game.pitch import NAMES
from xrsoccer_paper.tournament.folder import TournamentFolder

END = "\ue010"
BACKSPACE = "\ue003"
THREE_MOVES = '[Home "Ada"]\n[Away "Bo"]\n1. 012 2. 444 3. 333'


class Job:
    """`entries` are the values of fields, by selector, and `button` sends them."""

    path = None
    fold = None

    def __init__(self, visitor):
        self.visitor = visitor
        self.open()
        self._earlier = set(visitor.server.folder.glob("*.xrs"))
        self.unfold()
        for selector, value in self.entries.items():
            if visitor.each(selector, "tagName") == ["SELECT"]:
                visitor.choose(selector, value)
            else:
                visitor.type(selector, value)

    def open(self):
        self.visitor.go(self.path)

    def unfold(self):
        """Not by a tap, which can miss: an answer may be about to move the fold down the page."""
        if self.fold:
            self.visitor.run("document.querySelector(arguments[0]).open = true", self.fold)

    def shown(self):
        return {selector: self.visitor.value(selector) for selector in self.entries}

    def send(self, *, waits=True):
        self.unfold()
        self.visitor.tap(self.button, waits=waits)

    def new_records(self):
        files = set(self.visitor.server.folder.glob("*.xrs")) - self._earlier
        return [read(file.read_text("utf-8"))[0].record for file in files]


def moves_of(record):
    return " ".join(move.digits for move in record.game.moves)


class Starting(Job):
    path = "/new"
    entries = {"#home": "Kit", "#away": "Lena", "#field-goals": "3"}
    button = "button.main"
    expected = [("Kit", "Lena", 3)]

    def outcome(self):
        records = self.new_records()
        return [(r.tags["Home"], r.tags["Away"], r.position.rules.goals) for r in records]


class Opening(Job):
    path = "/open"
    entries = {"#text": "012 444"}
    button = "button.main"
    expected = ["012 444"]

    def outcome(self):
        return [moves_of(record) for record in self.new_records()]


class Tracing(Job):
    path = "/sheet"
    fold = "#typed-lines"
    entries = {"#lines": "g10-g11-g12-h12", "#ball": "h12", "#field-turn": "away"}
    button = "#play-on"
    expected = [("h12", "away")]

    def outcome(self):
        return [(NAMES[r.position.ball], r.position.turn) for r in self.new_records()]


class Playing(Job):
    entries = {"#move": "666"}
    button = "#play"
    expected = "012 444 333 666"
    record = THREE_MOVES

    def open(self):
        self.visitor.open_game(self.record)

    def outcome(self):
        return moves_of(read(self.visitor.file.read_text("utf-8"))[0].record)


class Mending(Playing):
    fold = "#mend"
    entries = {"#mended": "1", "#instead": "011"}
    button = "[value=fix]"
    expected = "011 444 333"


class AtDesk(Job):
    def open(self):
        name = f"cup-{len(list(self.visitor.server.folder.iterdir()))}"
        self.folder = self.visitor.server.folder / name
        self.desk = tournament(self.visitor, name, ["Ada", "Bo", "Cleo", "Dev"], "--goals", 2)
        self.visitor.go(self.desk)

    def stored(self):
        return TournamentFolder(str(self.folder)).stored()


class Joining(AtDesk):
    fold = "#absences"
    entries = {"#newcomer": "Eli"}
    button = "#join"
    expected = ["Ada", "Bo", "Cleo", "Dev", "Eli"]

    def outcome(self):
        return [player.name for player in self.stored().players]


class Scoring(AtDesk):
    fold = "#table-1 details"
    entries = {"#score-1-home": "1", "#score-1-away": "2"}
    button = "#score-1-save"
    expected = {"organiser": (1, 2)}

    def outcome(self):
        entries = self.stored().draws[0].tables[0].entries
        return {source: entry.outcome.score for source, entry in entries.items()}


class Reporting(Scoring):
    fold = "#report"
    entries = {"#report-home": "2", "#report-away": "0"}
    button = "#report-save"
    expected = {"report": (2, 0)}

    def open(self):
        super().open()
        self.visitor.go(f"/games/{self.folder.name}/round-1-table-1.xrs")


class Printing(Job):
    path = "/print"
    entries = {"#field-paper": "a5", "#field-copies": "2"}
    button = "a.main"


JOBS = [Starting, Opening, Tracing, Playing, Mending, Joining, Scoring, Reporting]
every_job = pytest.mark.parametrize("kind", JOBS)


@every_job
def test_entries_outlast_a_reload_and_back(on_phone, kind):
    job = kind(on_phone)
    on_phone.reload()
    assert job.shown() == job.entries
    on_phone.go("/")
    on_phone.back()
    assert job.shown() == job.entries
    job.send()
    assert job.outcome() == job.expected
    on_phone.reload()
    on_phone.back()
    assert job.outcome() == job.expected


@every_job
def test_a_lost_network_refuses_and_a_slow_one_acts_once(on_phone, kind):
    job = kind(on_phone)
    before = job.outcome()
    with on_phone.network.cut():
        job.send()
        assert "There is no connection" in on_phone.text("#alert")
    assert (job.shown(), job.outcome()) == (job.entries, before)
    on_phone.tap("#alert")
    with on_phone.network.stalled():
        job.send(waits=False)
        job.send(waits=False)
        on_phone.sees("Working…", "#progress")
        assert (job.shown(), job.outcome()) == (job.entries, before)
    on_phone.settle()
    assert (job.outcome(), on_phone.text("#alert")) == (job.expected, "")


def test_what_is_half_entered_at_the_desk_outlasts_answers_and_polls(on_phone):
    job = Scoring(on_phone)
    on_phone.run("document.querySelector('#absences').open = true")
    on_phone.type("#newcomer", "Eli")
    with on_phone.network.stalled():
        on_phone.tap("#join", waits=False)
        field = on_phone.driver.find_element("id", "newcomer")
        field.send_keys(f"{END}{BACKSPACE * 3}Fa")
    on_phone.settle()
    on_phone.press("y")
    assert on_phone.value("#newcomer") == "Fay"
    on_phone.run("document.activeElement.blur()")
    run("tournament", job.folder, "--rename", "Bo", "Bob")
    on_phone.sees("Bob", "td.player")
    assert (on_phone.value("#newcomer"), job.shown()) == ("Fay", job.entries)
    assert on_phone.each("#table-1 details", "open") == [True]


def test_the_desks_news_stay_until_they_are_dismissed(on_phone):
    job = Joining(on_phone)
    on_phone.run("document.querySelector('#names').open = true")
    on_phone.choose("#misspelt", 2)
    on_phone.type("#right-name", "Bob\n")
    job.send()
    assert job.outcome() == ["Ada", "Bob", "Cleo", "Dev", "Eli"]
    assert on_phone.each("#news span") == ["Bo is now called Bob, in every round."]
    on_phone.tap("#news button")
    assert on_phone.each("#news span") == []


def test_the_desks_news_end_with_their_draw(on_phone):
    Joining(on_phone)
    on_phone.run("document.querySelector('#names').open = true")
    on_phone.choose("#mistaken", 2)
    on_phone.tap("#remove")
    on_phone.tap("[value=redraw]")
    assert on_phone.each("#news span") == ["Round 1 was drawn again. Print it again."]


def test_a_move_whose_answer_is_lost_is_played_once(on_phone):
    job = Playing(on_phone)
    on_phone.run("delete document.querySelector('main').dataset.version")  # It does not poll.
    with on_phone.network.losing_answers():
        job.send()
    job.send()
    assert (job.outcome(), on_phone.each(".to-move bdi")) == (job.expected, ["Ada"])


def test_the_print_page_gives_what_its_menus_say_after_each_mishap(on_phone):
    job = Printing(on_phone)
    on_phone.reload()
    on_phone.go("/")
    on_phone.back()
    assert job.shown() == job.entries
    with on_phone.network.cut():
        on_phone.choose("#field-paper", "a4")
        assert "There is no connection" in on_phone.text("#alert")
    with on_phone.network.stalled():
        on_phone.choose("#field-copies", 3, waits=False)
        on_phone.choose("#field-paper", "a5", waits=False)
        on_phone.sees("Working…", "#progress")
    on_phone.settle()
    pdf = pypdfium2.PdfDocument(on_phone.download(job.button).read_bytes())
    assert [[round(side) for side in page.get_size()] for page in pdf] == [[420, 595]] * 3


def test_the_analysis_is_of_the_move_shown_after_a_reload_and_back(on_phone):
    on_phone.open_game(THREE_MOVES)
    on_phone.go(f"/games/{on_phone.file.name}/back")
    on_phone.type("[name=upto]", f"{END}{BACKSPACE}1")
    on_phone.reload()
    on_phone.go("/")
    on_phone.back()
    shown = on_phone.value("[name=upto]")  # Browsers differ in whether a reload keeps it.
    on_phone.tap("form button")
    assert on_phone.driver.current_url.endswith(f"/analysis?upto={shown}")
