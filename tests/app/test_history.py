"""A session's moves, undo, redo and mends, against a model of two plain lists."""

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from xrsoccer_paper import Rules
from xrsoccer_paper.app import mending
from xrsoccer_paper.app.session import Computer, Session
from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.lines import Line
from xrsoccer_paper.game.illegal import IllegalMove
from xrsoccer_paper.game.moves import legal_moves
from xrsoccer_paper.records.record import Record

RESIGNS = "resigns"
choices = st.integers(0, 1000)


def record_of(moves):
    return Record.new(Rules()).branch(1, *moves)


def a_move_after(moves, choice):
    legal = legal_moves(record_of(moves).position)
    return legal[choice % len(legal)]


class SessionAgainstLists(RuleBasedStateMachine):
    """`done` and `undone` hold a move with its comment, or RESIGNS."""

    def __init__(self):
        super().__init__()
        self.session = Session(Record.new(Rules()), Computer())
        self.done = []
        self.undone = []

    @property
    def played(self):
        return [step for step in self.done if step != RESIGNS]

    @property
    def moves(self):
        return [move for move, _ in self.played]

    @precondition(lambda self: RESIGNS not in self.done)
    @rule(choice=choices)
    def play(self, choice):
        move = a_move_after(self.moves, choice)
        self.session.play_move(Line(1, move))
        self.session.record.add_comment(f"note {choice}")
        self.done.append((move, f"note {choice}"))
        self.undone.clear()

    @precondition(lambda self: RESIGNS not in self.done)
    @rule()
    def resign(self):
        self.session.resign("home")
        self.done.append(RESIGNS)
        self.undone.clear()

    @rule(count=st.integers(1, 2))
    def take_back(self, count):
        if count > len(self.done):
            with pytest.raises(Fault):
                self.session.take_back(count)
            return
        self.session.take_back(count)
        for _ in range(count):
            self.undone.append(self.done.pop())

    @rule()
    def redo(self):
        if not self.undone:
            with pytest.raises(Fault):
                self.session.redo()
            return
        self.session.redo()
        self.done.append(self.undone.pop())

    @precondition(lambda self: self.played)
    @rule(which=choices, choice=choices)
    def mend(self, which, choice):
        moves = self.moves
        index = which % len(moves)
        moves[index] = a_move_after(moves[:index], choice)
        try:
            record_of(moves)
        except IllegalMove:
            with pytest.raises(Fault):
                self.session.fix(index + 1, Line(1, moves[index]))
            return
        self.session.fix(index + 1, Line(1, moves[index]))
        _, comment = self.done[index]
        self.done[index] = (moves[index], comment)
        self.undone.clear()

    @invariant()
    def agrees(self):
        record = self.session.record
        nodes = [(node.move.digits, node.comments[0].text) for node in record.nodes()]
        assert nodes == self.played
        assert record.annotated == list(range(1, len(nodes) + 1))
        assert record.game.resigned == ("home" if RESIGNS in self.done else None)
        assert self.session.history.can_redo == bool(self.undone)


TestSessionAgainstLists = SessionAgainstLists.TestCase
TestSessionAgainstLists.settings = settings(
    max_examples=60, stateful_step_count=20, derandomize=True, deadline=None
)


def test_undo_quotes_the_comments_set_aside_in_the_order_of_the_game():
    record = record_of(["012", "444"])
    record.add_comment("first", 1)
    record.add_comment("second", 2)
    session = Session(record, Computer())
    session.take_back(2)
    remarks = mending.last_corrections(session)
    assert '"first" and "second"' in str(remarks[-1].text)
