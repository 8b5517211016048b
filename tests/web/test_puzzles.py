"""Puzzles and carry drills on the screen, in a browser with no script."""

import html
import re
from copy import copy

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from tests.computer.prover import forcing_moves, game_after, gets_goal, scorer_of, scoring_moves
from tests.helpers import run_json
from tests.web.asking import board_data, offered_moves, organiser, said
from xrsoccer_paper.app.drilling import best_two, numbered_drill, objection
from xrsoccer_paper.app.solving import Solving, numbered_puzzle
from xrsoccer_paper.computer import LEVELS
from xrsoccer_paper.computer.puzzles import Puzzle
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.pitch import NAMES

WORDS = {
    "begun": ("Score a goal with it", "Score in two moves"),
    "defended": ("Now score!",),
    "solved": ("You have solved it",),
    "missed": ("No goal",),
    "escaped": ("The computer gets away",),
}
choices = st.integers(0, 999)


def link(page, name):
    return html.unescape(re.search(f'<a id="{name}"[^>]* href="([^"]*)"', page.text)[1])


def send(visitor, page, **fields):
    """Post the page's form, and follow where that leads."""
    address = html.unescape(re.search('action="([^"]*)" id="entry"', page.text)[1])
    return visitor.open(address, method="POST", data=fields, follow_redirects=True)


def public_game(game):
    return game_after(move.digits for move in game.moves)


class Solver(RuleBasedStateMachine):
    """The model is a list of games, one for each try, which plain search judges."""

    def __init__(self, visitor):
        super().__init__()
        self.visitor = visitor

    @initialize(level=st.sampled_from(LEVELS), number=st.integers(1, 3))
    def open(self, level, number):
        self.level = level
        self.begin(number, self.visitor.get(f"/puzzles/goal/{level}/{number}"))

    def begin(self, number, page):
        self.number = number
        self.page = page
        self.puzzle = numbered_puzzle(self.level, number)
        self.games = [public_game(self.puzzle.game)]
        self.tried = []
        self.state = "begun"

    def takes_move(self):
        return self.state in ("begun", "defended")

    def play(self, move):
        game = copy(self.games[-1])
        solver = game.turn
        moves_left = self.puzzle.goal_in - len(self.tried)
        works = gets_goal(game, move, solver, moves_left)
        self.page = send(self.visitor, self.page, move=move)
        self.tried.append(move)
        game.play(move)
        if moves_left == 1:
            self.state = "solved" if works else "missed"
        else:
            game.play(self.reply())
            assert bool(scoring_moves(game)) == works
            self.state = "defended" if works else "escaped"
        self.games.append(game)

    def reply(self):
        solving = Solving(self.puzzle)
        solving.play(self.tried[0])
        return solving.moves[1].digits

    @precondition(takes_move)
    @rule(choice=choices)
    def play_any_move(self, choice):
        moves = self.games[-1].legal_moves()
        self.play(moves[choice % len(moves)])

    @precondition(takes_move)
    @rule(choice=choices)
    def play_a_true_solution(self, choice):
        moves = scoring_moves(self.games[-1]) or self.puzzle.solutions
        self.play(moves[choice % len(moves)])
        assert self.state in ("defended", "solved")

    @precondition(lambda self: self.state == "begun" and self.puzzle.goal_in == 2)
    @rule(choice=choices)
    def begin_well_then_miss_and_try_again(self, choice):
        self.play_a_true_solution(choice)
        game = self.games[-1]
        self.play(next(move for move in game.legal_moves() if not scorer_of(game, move)))
        self.page_agrees()
        self.try_again()

    @precondition(takes_move)
    @rule(text=st.sampled_from(["", "9", "0404", "<b>", "z99"]))
    def type_no_legal_move(self, text):
        self.page = send(self.visitor, self.page, move=text)
        assert self.page.status_code == 422
        assert f'id="move" value="{html.escape(text)}"' in self.page.text

    @precondition(takes_move)
    @rule()
    def ask_for_a_hint(self):
        self.page = self.visitor.get(link(self.page, "hint"))
        assert "Start along the arrow" in said(self.page)

    @precondition(takes_move)
    @rule()
    def look_at_the_answer_and_go_back(self):
        answer = self.visitor.get(link(self.page, "answer"))
        moves_left = self.puzzle.goal_in - len(self.tried)
        assert answer.text.count('class="step"') == 2 * moves_left
        assert 'id="entry"' not in answer.text

    @precondition(lambda self: self.state in ("missed", "escaped"))
    @rule()
    def try_again(self):
        self.page = self.visitor.get(link(self.page, "again"))
        self.games.pop()
        self.tried.pop()
        self.state = "defended" if self.tried else "begun"

    @rule()
    def open_the_address_elsewhere(self):
        other = self.visitor.stranger(f"/?token={self.visitor.organisers_token}")
        self.page = other.get(self.page.request.full_path)

    @precondition(lambda self: self.state == "solved")
    @rule()
    def go_on(self):
        self.begin(self.number + 1, self.visitor.get(link(self.page, "next")))

    @invariant()
    def page_agrees(self):
        shown = said(self.page)
        assert [state for state in WORDS if any(w in shown for w in WORDS[state])] == [self.state]
        moves = self.games[-1].legal_moves() if self.takes_move() else []
        assert offered_moves(self.page.text) == moves


def test_solving_agrees_with_a_plain_model():
    visitor = organiser()
    run_state_machine_as_test(
        lambda: Solver(visitor), settings=settings(max_examples=15, stateful_step_count=12)
    )


@pytest.mark.parametrize("level", LEVELS)
def test_just_the_true_solutions_count_and_hint_and_answer_lead_to_one(level):
    puzzle = numbered_puzzle(level, 3)  # Where the furthest reply is not always a defence.
    game = public_game(puzzle.game)
    true_solutions = scoring_moves(game) or forcing_moves(game)
    accepted = []
    for move in game.legal_moves():
        solving = Solving(puzzle)
        solving.play(move)
        if solving.state in ("solved", "defended"):
            accepted.append(move)
    assert accepted == true_solutions

    first, *_ = answer = Solving(puzzle).answer()
    assert first.digits in true_solutions
    assert Solving(puzzle).hint() == first.parts[0]
    for move in answer[:-1]:
        game.play(move.digits)
    assert scorer_of(game, answer[-1].digits) == first.player


@pytest.mark.parametrize(("move", "state"), [("444", "own_goal"), ("442", "conceded")])
def test_a_try_may_end_in_the_solvers_own_gate(move, state):
    game = game_after(["444", "444"])._game
    solving = Solving(Puzzle(game, goal_in=2, solutions=[]))
    solving.play(move)
    assert solving.state == state


def test_a_number_is_the_seed_of_the_printed_puzzle():
    [printed] = run_json("puzzles", "--level", "easy", "--count", 1, "--seed", 7)
    page = organiser().get("/puzzles/goal/easy/7")
    assert offered_moves(page.text) == game_after(printed["moves"].split()).legal_moves()


def test_any_links_holder_can_start_each_kind_at_each_level():
    teacher = organiser()
    child = teacher.stranger(teacher.link(teacher.new_game()))
    starts = re.findall(r'href="(/puzzles/\w+/\w+)"', child.get("/puzzles").text)
    assert len(starts) == 6
    for start in starts:
        assert re.fullmatch(rf"{start}/\d+", child.get(start).location)
        assert 'id="entry"' in child.get(f"{start}/1").text
    assert teacher.stranger().get("/puzzles").status_code == 403


def test_the_first_puzzle_follows_the_last():
    assert link(organiser().get("/puzzles/carry/easy/99999"), "next") == "/puzzles/carry/easy/1"


@pytest.mark.parametrize(
    ("address", "status"),
    [
        ("goal/fair/1", 404),
        ("goal/easy/0", 404),
        ("goal/easy/100000", 404),
        ("goal/easy/1?show=all", 400),
        ("goal/easy/1?tried=<b>", 422),
        ("goal/easy/1?tried={0}-{0}", 422),
        ("carry/easy/1?tried=z99", 422),
    ],
)
def test_a_mistyped_address_is_refused(address, status):
    solution = numbered_puzzle("easy", 1).solutions[0]
    assert organiser().get(f"/puzzles/{address.format(solution)}").status_code == status


@pytest.mark.parametrize("level", LEVELS)
def test_a_drill_keeps_its_answer_until_it_is_found_or_asked_for(level):
    visitor = organiser()
    drill = numbered_drill(level, 1)
    [rival] = set(best_two(drill)) - {drill.to}
    page = visitor.get(f"/puzzles/carry/{level}/1")
    hint = visitor.get(link(page, "hint"))
    wrong = send(visitor, page, point=NAMES[rival].upper())
    unreadable = send(visitor, wrong, point="<b>")
    assert hint.text.count(">?<") == 2
    assert f"Not {NAMES[rival]}:" in said(wrong)
    assert unreadable.status_code == 422
    for unsolved in (page, hint, wrong, unreadable):
        data = board_data(unsolved.text)
        assert data["ballAfter"][""] == data["points"][NAMES[drill.carry.stuck]]

    right = send(visitor, unreadable, point=NAMES[drill.to])
    answer = visitor.get(link(wrong, "answer"))
    assert "Right!" in said(right)
    assert f"to {NAMES[drill.to]}, by step" in said(answer)
    for solved in (right, answer):
        assert board_data(solved.text)["ballAfter"][""] == data["points"][NAMES[drill.to]]
        assert re.search("is the nearest open point|are equally near", said(solved))


def plain_objection(drill, point):
    column, row = pitch.coordinates(drill.carry.stuck)
    forwards = 1 if drill.carry.made_for == "home" else -1

    def offset(point):
        x, y = pitch.coordinates(point)
        return abs(x - column), (y - row) * forwards

    across, ahead = offset(point)
    best_across, best_ahead = offset(drill.to)
    if point in pitch.GATES:
        return "gate"
    if point in pitch.yellow_points(drill.stuck.free):
        return "yellow"
    if ahead < 0 <= best_ahead:
        return "ahead"
    if across**2 + ahead**2 > best_across**2 + best_ahead**2:
        return "nearest"
    return "side" if ahead == best_ahead else "ranks"


def test_each_wrong_point_is_told_the_first_test_that_it_fails():
    seen = set()
    for level in LEVELS:
        for number in range(1, 9):
            drill = numbered_drill(level, number)
            for point in set(pitch.POINTS) - {drill.to}:
                reason = plain_objection(drill, point)
                assert objection(drill, point).key == f"drilling.fails_{reason}"
                seen.add(reason)
    assert seen == {"gate", "yellow", "ahead", "nearest", "ranks", "side"}


def test_a_covered_line_is_refused_without_naming_an_earlier_move():
    visitor = organiser()
    page = send(visitor, visitor.get("/puzzles/goal/normal/35912"), move="700")
    assert "There is a line at the red cross already." in said(page)
    assert "already drew" not in said(page)


def test_the_hint_after_a_wrong_try_takes_the_try_back():
    visitor = organiser()
    page = send(visitor, visitor.get("/puzzles/goal/normal/35912"), move="444")
    assert "The computer gets away" in said(page)
    assert link(page, "hint") == "/puzzles/goal/normal/35912?show=hint"
