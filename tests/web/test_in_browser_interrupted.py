"""Each form through a reload, Back, and a network that is slow or lost.

A case is a job half done: it knows what it entered, and what must come of it exactly once.
"""
# ruff: noqa: RUF012

import pypdfium2
import pytest

from tests.helpers import read
from xrsoccer_paper.game.pitch import NAMES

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


class Printing(Job):
    path = "/print"
    entries = {"#field-paper": "a5", "#field-copies": "2"}
    button = "a.main"


every_job = pytest.mark.parametrize("kind", [Starting, Opening, Tracing, Playing, Mending])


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
