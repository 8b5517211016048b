"""Rulings from what stands on a sheet."""

from tests.helpers import run, run_json, words
from xrsoccer_paper import Rules
from xrsoccer_paper.app.dispute import Dispute
from xrsoccer_paper.game.notation import Move
from xrsoccer_paper.game.pitch import POINT_NAMED


def test_judge_refuses_a_fourth_part():
    [ruling] = run_json("judge", "--ball", "g10", "--by", "home", "0122", status=1)
    assert (ruling["error"]["code"], ruling["error"]["part"]) == ("too-long", 4)


def test_the_ball_cannot_rest_on_a_gate_point():
    said = words(run("judge", "--ball", "g19", "--by", "home", "444", status=1).output)
    assert "The ball cannot rest on g19, a gate point." in said


def test_the_point_of_a_carry_is_asked_about_before_the_part_that_leaves_it():
    others = ["f10", "f11", "f12", "g12", "h12", "h11", "h10"]
    drawn = [(POINT_NAMED["g11"], POINT_NAMED[name]) for name in others]
    dispute = Dispute(POINT_NAMED["g10"], "home", Rules(after_carry="continue"), drawn, [])
    asked = []

    def nothing_more_is_drawn(question):
        asked.append(str(question))
        return question.key == "dispute.has_free_line"

    dispute.judge(Move("digits", (0, 5, 4)), nothing_more_is_drawn)
    assert asked[:3] == [
        "Is g10-g11 drawn?",
        "Is h11 yellow?",
        "Is h11-g10 drawn?",
    ]
