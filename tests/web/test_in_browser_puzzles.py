"""Puzzles and carry drills, by touch and by keyboard."""

from xrsoccer_paper.app.drilling import numbered_drill
from xrsoccer_paper.app.solving import Solving, numbered_puzzle
from xrsoccer_paper.computer.tactics import Tactics
from xrsoccer_paper.game.pitch import NAMES

NEWS = "#news-of-try"


def test_a_forced_goal_by_touch_after_a_wrong_try(on_phone):
    puzzle = numbered_puzzle("strong", 1)
    first, _, goal = Solving(puzzle).answer()
    wrong = next(move for move in Tactics(puzzle.game.position).quiet if move != first.digits)
    on_phone.go("/puzzles/goal/strong/1")
    on_phone.play(wrong)
    on_phone.sees("The computer gets away", NEWS)
    on_phone.tap("#again")
    on_phone.sees("Score in two moves", NEWS)
    on_phone.play(first.digits)
    on_phone.sees("Now score!", NEWS)
    on_phone.reload()
    on_phone.play(goal.digits)
    on_phone.sees("You have solved it", NEWS)


def test_a_drill_by_keyboard_and_on_to_the_next(at_desk):
    at_desk.go("/puzzles/carry/normal/1")
    at_desk.type("#move", NAMES[numbered_drill("normal", 1).to] + "\n")
    at_desk.sees("Right!", NEWS)
    at_desk.until(lambda: at_desk.each("#next:focus"))
    at_desk.press("\ue007")  # Enter.
    at_desk.sees("Where is the ball carried?", NEWS)
    assert at_desk.driver.current_url.endswith("/puzzles/carry/normal/2")
