"""The review, held against the plain prover."""

from pathlib import Path

import pytest

from tests.computer.prover import (
    HOUSE_RULES,
    LOST_GAME,
    allows,
    forcing_moves,
    game_after,
    goal_at_the_end,
    is_safe,
    position_of,
    random_moves,
    scoring_moves,
)
from tests.helpers import EXAMPLES, digits, read, run, run_json, words
from tests.pdf_reading import assert_fit_to_print, read_pdf
from xrsoccer_paper import Rules, read_games
from xrsoccer_paper.base.messages import english
from xrsoccer_paper.computer.review import Review, review, steps_of_review
from xrsoccer_paper.figures import balance
from xrsoccer_paper.figures.templates import diagram_style
from xrsoccer_paper.game.game import Game as EngineGame

FIRST_GAME = EXAMPLES / "first-game.xrs"
pytestmark = pytest.mark.usefixtures("little_effort")


@pytest.mark.parametrize("rules", HOUSE_RULES, ids=str)
def test_the_review_says_what_plain_search_proves(rules):
    moves = [report.move for report in random_moves(rules, 0)]
    first = len(moves) - 55
    expected = []
    game = game_after(moves[:first], rules)
    ending = EngineGame(position_of(game)._replace(next_move=1))
    for move in moves[first:]:
        ending.play(digits(move))
    findings, points, _ = review(ending)
    for number, move in enumerate(moves[first:], 1):
        goals = scoring_moves(game)
        winning = goals or forcing_moves(game)
        harm = allows(game, move)
        if winning and move not in winning:
            expected.append((number, "missed-goal" if goals else "missed-forced-goal"))
        if harm is not None and any(is_safe(game, other) for other in game.legal_moves()):
            expected.append((number, "allowed-forced-goal" if harm == 2 else "gave-goal-away"))
        for found in (found for found in findings if found.played.number == number):
            assert is_safe(game, found.better) and found.better in (winning or [found.better])
        for point in (point for point in points if point.played.number == number):
            assert is_safe(game, point.better.move) and point.better.move != move
            goal_at_the_end(game, point.better.line)
        game.play(move)
    assert [(found.played.number, found.kind) for found in findings] == expected
    assert len({kind for _, kind in expected}) >= 2 and 1 <= len(points) <= 3


def test_the_better_move_does_not_lose_by_force():
    [found] = [f for f in run_json("review", FIRST_GAME)[0]["findings"] if f["number"] == 18]
    [game] = read_games(FIRST_GAME)
    game.undo()
    game.undo()
    assert allows(game, "532") == 2 and is_safe(game, found["better"])


def test_there_is_no_finding_where_every_move_loses():
    move = game_after(LOST_GAME).legal_moves()[0]
    [found] = run_json("review", "--goals", 1, "--moves", " ".join([*LOST_GAME, move]))
    assert all(f["number"] != 57 for f in found["findings"] + found["turning_points"])


def test_a_move_that_allows_a_forced_goal_is_found():
    moves = "221 455 202 545 663 543 111 455 000 544 611 345"
    [finding] = run_json("review", "--goals", 1, "--moves", moves)[0]["findings"]
    assert (finding["number"], finding["kind"]) == (9, "allowed-forced-goal")
    before = moves.split()[:8]
    assert forcing_moves(game_after([*before, "000"], Rules(goals=1)))
    assert is_safe(game_after(before, Rules(goals=1)), finding["better"])


def test_a_move_backwards_is_the_turning_point():
    [found] = run_json("review", "--moves", "000 344 443")
    point = max(found["turning_points"], key=lambda point: point["lost"])
    assert list(point) == ["number", "player", "move", "lost", "better", "line", "message"]
    assert (point["number"], point["player"], point["move"]) == (3, "home", "443")
    assert 4 <= point["lost"] <= 8 and point["line"][0] == point["better"]
    assert "seems to lose" in point["message"] and found["findings"] == []
    assert int(game_after(["000", "344"]).play(point["better"]).ball[1:]) >= 12


def test_the_balance_is_homes_lead_and_the_progress_stays_within_its_steps():
    game = game_after(["000", "000", "206", "163", "00", "444"])._game
    done = []
    leads = review(game, done.append).balance
    assert len(leads) == 7 and leads[2:6] == [9, leads[3], 9, 9] and leads[3] > 0 > leads[6] - 3
    assert len(game.moves) <= sum(done) <= steps_of_review(game)


def test_the_chart_in_characters():
    record = read("000 000 206 163")[0].record
    rows = balance.in_characters(record, Review([], [], [0, 9, 3, 0, -6]))[1:-1]
    drawn = ["|#   |", "|#   |", "|##  |", "|----|", "|   #|", "|   #|", "|    |"]
    assert [row[1] for row in rows] == drawn
    assert (rows[0][0], rows[-1][0]) == (record.name("home"), record.name("away"))


def test_the_chart_in_shapes():
    record = read("000 000 206 163 00")[0].record
    found = Review([], [], [0, 4.5, -9, 0, 0, 9])
    style = diagram_style(english())
    _, rules, curve, goals, *_ = balance.in_shapes(record, found, 180, style)
    top, level, bottom = (rule[0][1] for rule in rules[0])
    [points] = curve[0]
    assert [y for _, y in points] == [level, (level + top) / 2, bottom, level, level, top]
    assert goals[0] == [points[5]]


def test_the_review_as_an_article():
    said = run("review", FIRST_GAME, "-o", "review.pdf").stdout
    pages = read_pdf("review.pdf")
    assert "Move 18" in said and "Who was ahead" in said and "Who was ahead" in pages[0].text
    text = words(" ".join(page.text for page in pages))
    assert all(said in text for said in ("was better.", "seems to lose", "misses a goal"))
    [found] = run_json("review", FIRST_GAME)
    better = {(f["number"], f["better"]) for f in found["findings"]}
    assert text.count("not played") == len(better) + len(found["turning_points"])
    for page in pages:
        assert_fit_to_print(page)
    run("review", "--moves", "000", "-o", "review.pdf")
    assert "No goal in one or two moves was missed" in words(read_pdf("review.pdf")[0].text)


@pytest.mark.usefixtures("little_effort")
def test_a_reviewed_record_gives_the_same_pages_in_each_format():
    run("review", FIRST_GAME, "-o", "a.xrs")
    for game, name in ((FIRST_GAME, "a"), ("a.xrs", "b")):
        run("review", game, "-o", f"{name}.svg")
    first, again = ([p.read_bytes() for p in sorted(Path().glob(f"{n}-*.svg"))] for n in "ab")
    assert first == again and b"not played" in b"".join(first)
    run("review", FIRST_GAME, "-o", "a.png")
    assert len(list(Path().glob("a-*.png"))) == len(first)


@pytest.mark.usefixtures("little_effort")
def test_the_review_for_the_web_has_its_chart():
    run("review", FIRST_GAME, "-o", "a.html")
    html = Path("a.html").read_text("utf-8")
    assert html.index("<figcaption>Who was ahead") < html.index("333 was better.")
    run("review", FIRST_GAME, "-o", "a.md")
    assert "turning points.](a-figures/figure-0.svg)" in Path("a.md").read_text("utf-8")
    assert ">Ada</text>" in Path("a-figures/figure-0.svg").read_text("utf-8")


def test_reviewing_a_reviewed_record_adds_nothing():
    run("review", FIRST_GAME, "-o", "a.xrs")
    once = Path("a.xrs").read_text("utf-8")
    run("review", "a.xrs", "-o", "b.xrs")
    assert "seems to lose" in words(once) and Path("b.xrs").read_text("utf-8") == once
