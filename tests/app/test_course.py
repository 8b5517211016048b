"""Every step of the course can be solved and failed, and teaches what it says."""

import pytest

from xrsoccer_paper.app.course import lessons
from xrsoccer_paper.base.messages import english
from xrsoccer_paper.game.moves import legal_moves
from xrsoccer_paper.game.notation import directions_in
from xrsoccer_paper.game.pitch import NAMES

STEPS = lessons()
CARRIES = {
    name: lesson for name, lesson in (STEPS | lessons("rare")).items() if lesson.aim == "carry"
}


def right_tries(lesson):
    tries = NAMES if lesson.aim == "carry" else legal_moves(lesson.game.position)
    return [typed for typed in tries if lesson.judge(typed).is_right], len(tries)


@pytest.mark.parametrize("name", STEPS)
def test_a_step_can_be_solved_and_most_tries_fail(name):
    lesson = STEPS[name]
    right, tries = right_tries(lesson)
    if lesson.aim == "carry":
        assert right == [NAMES[lesson.solved.ball]]
    else:
        assert lesson.solution in right
        assert lesson.game.position.turn == "home"
    assert len(right) < tries / 2


def test_each_carry_is_decided_by_the_rule_that_it_teaches():
    drills = {name: lesson.drill for name, lesson in CARRIES.items()}
    assert {name: (drill.case, NAMES[drill.to]) for name, drill in drills.items()} == {
        "carry": ("nearest", "b11"),
        "row": ("ranks", "l12"),
        "side": ("side", "f10"),
        "middle": ("middle", "k1"),
        "right": ("right", "h10"),
        "back": ("back", "c18"),
    }


@pytest.mark.parametrize(
    ("name", "typed", "words"),
    [
        ("lines", "000", "does not end on the star"),
        ("lines", "01", "needs 1 more line"),
        ("lines", "kick", "kick"),
        ("cross", "001", "a line at the red cross already"),
        ("edge", "700", "leaves the pitch"),
        ("goal", "000", "did not reach a diamond"),
        ("own_goal", "000", "aim at your own gate"),
        ("yellow", "011", "still has a free line"),
        ("carry", "a9", "behind the ball"),
        ("carry", "b10", "yellow"),
        ("carry", "a12", "nearer"),
        ("carry", "z9", "z9"),
        ("row", "m13", "in a row nearer"),
        ("side", "h10", "wrong side"),
        ("side", "g11", "behind the ball"),
        ("call", "127", "You drew 127"),
        ("defend", "4", "own goal"),
    ],
)
def test_a_wrong_try_is_explained(name, typed, words):
    judgement = STEPS[name].judge(typed)
    assert not judgement.is_right
    assert words in english().say(judgement.says)


def test_a_defence_is_right_just_when_no_reply_scores():
    lesson = STEPS["defend"]
    for digits in legal_moves(lesson.game.position)[::5]:
        judgement = lesson.judge(digits)
        after = judgement.move.after
        replies = (after.play(directions_in(reply)) for reply in legal_moves(after))
        concedes = any(reply.after.winner == "away" for reply in replies)
        assert judgement.is_right == (not concedes and not after.winner), digits
        assert (judgement.reply is not None and judgement.reply.after.winner == "away") == concedes
