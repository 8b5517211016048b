"""Whole talks over a sheet that is copied, and over a dispute."""

import pytest

from tests.transcripts import check, sections
from xrsoccer_paper import Rules
from xrsoccer_paper.app.copying import Copying
from xrsoccer_paper.app.dispute import Dispute, settle_carry
from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Joined
from xrsoccer_paper.cli.console import in_words
from xrsoccer_paper.game.notation import parse_move
from xrsoccer_paper.game.pitch import NAMES
from xrsoccer_paper.game.points import parse_lines, parse_point, parse_points


def copying(text, *drawn):
    sheet = Copying(Rules(goals=1), parse_lines(" ".join(drawn)))
    for line in text.split("\n"):
        question = sheet.question
        try:
            said = sheet.take(line)
        except Fault as fault:
            said = f"{fault.code}: {fault}"
        yield f"{question} > {said}"


def disputing(text, ball, move, after_carry="pass"):
    """`text` has the lines, the yellow points, and what is drawn besides, as the players know."""
    drawn, yellow, known = [*text.split("\n"), "", ""][:3]
    rules = Rules(after_carry=after_carry)
    asked = []
    dispute = Dispute(parse_point(ball), "home", rules, parse_lines(drawn), parse_points(yellow))

    def ask(question):
        question = str(question)
        is_yes = (question.split()[1] in known.split()) != question.startswith("Has")
        asked.append(f"{question} {'yes' if is_yes else 'no'}")
        assert len(asked) < 30
        return is_yes

    ruling = dispute.judge(parse_move(move), ask)
    remarks = [Joined(*remark, by=": ") for remark in dispute.remarks(ruling)]
    return [*asked, *remarks, dispute.assumptions(ruling) or "Nothing is assumed."]


@pytest.mark.parametrize("section", sections(__file__, "copying.txt"))
def test_copying_a_sheet(section):
    check(section, copying)


@pytest.mark.parametrize("section", sections(__file__, "disputes.txt"))
def test_disputes(section):
    check(section, disputing)


def test_a_carry_is_settled_by_asking_for_each_candidate_in_turn():
    asked = []

    def ask(question):
        asked.append(str(question))
        assert len(asked) <= 3
        return len(asked) < 3

    made = settle_carry(parse_point("g11"), "home", 1, parse_points("f11"), ask)
    assert asked == ["Is h11 yellow?", "Is g12 yellow?", "Is h12 yellow?"]
    assert NAMES[made.to] == "h12"


@pytest.mark.parametrize(
    ("stuck", "said"),
    [
        ("g19", "g19 is a gate point: a line that ends there is a goal, not a carry."),
        ("a1", "No line can reach a1 in direction 0: it starts off the pitch. --last is the way"),
    ],
)
def test_a_carry_that_cannot_happen(stuck, said):
    with pytest.raises(Fault) as caught:
        settle_carry(parse_point(stuck), "home", 0, [])
    assert said in in_words(caught.value.message)
