"""The search for a slip, which a move starts when it is refused twice."""

import pytest

from xrsoccer_paper import Rules
from xrsoccer_paper.app.session import Computer, Session
from xrsoccer_paper.app.slips import SlipFinder
from xrsoccer_paper.app.typed_lines import TypedLines
from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.lines import Line
from xrsoccer_paper.records.record import Record


def test_only_so_many_refusals_are_searched(monkeypatch):
    monkeypatch.setattr(SlipFinder, "offers", lambda self: ["a slip"])
    session = Session(Record.new(Rules()).branch(1, "000"), Computer())
    typed = TypedLines(session, most_slip_searches=2)
    was_searched = []
    for _ in range(4):
        with pytest.raises(Fault) as refused:
            typed.play(Line(1, "444"), (), lambda report: None)
        was_searched.append("a slip" in refused.value.suggestions)
    assert was_searched == [False, True, True, False]
