"""What an article holds, whatever its form."""

import re

import pytest

from tests.helpers import EXAMPLES, random_record, read
from xrsoccer_paper.articles.article import (
    Head,
    Heading,
    Illustration,
    List,
    Moves,
    Notice,
    Paragraph,
    Span,
)
from xrsoccer_paper.articles.composing import Manuscript, compose
from xrsoccer_paper.articles.prose import plain_paragraph, read_prose
from xrsoccer_paper.articles.reviewed import reviewed_manuscript
from xrsoccer_paper.articles.telling import story
from xrsoccer_paper.base.messages import english
from xrsoccer_paper.computer.analysis import Idea
from xrsoccer_paper.computer.review import Review, TurningPoint
from xrsoccer_paper.figures.diagrams.crowding import load
from xrsoccer_paper.figures.diagrams.pages import alone
from xrsoccer_paper.figures.templates import diagram_style
from xrsoccer_paper.game.pitch import NAMES
from xrsoccer_paper.game.rules import Rules
from xrsoccer_paper.records.commands import as_comment

STYLE = diagram_style(english())
CLUB_NIGHT = (EXAMPLES / "club-night.xrs").read_text("utf-8")
FULL_GAME = (EXAMPLES / "full-game.xrs").read_text("utf-8")


def article_of(*texts, title=""):
    games = [game for text in texts for game in read(text)]
    return compose([Manuscript(game.record, game.fault) for game in games], STYLE, title)


def numbers_in(illustration):
    return [move.number for move in illustration.diagram.scene.moves]


def outline(text):
    def short(block):
        match block:
            case Illustration():
                return ("figure" if block.is_played else "not played", *numbers_in(block))
            case Moves():
                return [move.text for move in block.moves]
            case Paragraph():
                return "".join(span.text for span in block.spans)
        return block

    return list(map(short, article_of(text).chapters[0].blocks))


def test_the_head_is_the_title_line_and_the_tags():
    details = "Ada – Bo 1:0 · Club night · 2026.03.12"
    assert article_of(CLUB_NIGHT).head == Head("One step short", details, "By Cleo")
    assert article_of(CLUB_NIGHT, title="Mine").head == Head("Mine", details, "By Cleo")
    assert article_of('[Date "????.??.??"]\n012').head == Head("Home – Away 0:0")
    assert article_of("012", title="Mine").head == Head("Mine", "Home – Away 0:0")


def test_several_games_have_contents_and_one_run_of_figure_numbers():
    article = article_of(CLUB_NIGHT, CLUB_NIGHT)
    assert article.head == Head("Club night", "2 games", "By Cleo")
    assert article.contents_title == "Contents"
    assert [each.number for each in article.illustrations] == list(range(1, 17))
    mixed = article_of(CLUB_NIGHT, "012")
    assert mixed.head == Head("Games of xrSoccer", "2 games")
    assert [each.head.byline for each in mixed.chapters] == ["By Cleo", ""]


def test_moves_run_between_comments_and_a_variation_has_its_own_figure():
    text = "{Start.} 1. 000 {One.} 2. 222 3. 444? ({Or:} 3. 111 {Two.} 4. 000 (4. 777)) 4. 333"
    assert outline(text) == [
        "Start.",
        ("figure", 1, 2, 3),
        ["000"],
        "One.",
        ["222", "444?"],
        ("not played", 3, 4),
        "Or:",
        ["111"],
        "Two.",
        ["000"],
        ("not played", 4),
        ["777"],
        ("figure", 4),
        ["333"],
        "The ball goes from j10 to m7.",
    ]


def test_commands_and_headings_end_a_figure_and_commands_hold_for_it_alone():
    text = "000 {[%figure Up] [%mark h12=A] [%clk 1:00]} 222 {# Later} 444 {[%crop h9-k14]} 333"
    figures = article_of(text).illustrations
    assert list(map(numbers_in, figures)) == [[1], [2], [3], [4]]
    assert [len(each.diagram.scene.marks) for each in figures] == [1, 0, 0, 0]
    assert [bool(each.diagram.framing.crop) for each in figures] == [False, False, True, False]
    assert figures[0].caption == "Up · Move 1 · Home 0, Away 0"
    assert figures[0].description.endswith("from g10 to g13. Marked: A (h12).")
    assert "[%" not in str(outline(text))


def test_a_command_before_the_first_move_draws_the_start():
    assert outline("{[%mark g10=A] Here.} 000")[:3] == ["Here.", ("figure",), ("figure", 1)]


def test_earlier_lines_are_dark_only_where_no_move_is_drawn_over_them():
    figures = article_of("{[%figure]} 1. 000 2. 222 (2. 111)").illustrations
    assert [each.diagram.scene.past_matters for each in figures] == [True, False, False]


@pytest.mark.parametrize("name", ["*Bo*", "_Bo_", "__a_b__", "a\\*b\\", "[%figure]", "2*3*4"])
def test_plain_text_survives_as_a_comment(name):
    text = f"Proved: {name} scores."
    assert outline(f"000 {{{as_comment(text)}}}")[-1] == text


def test_a_review_does_not_read_a_name_as_emphasis():
    [game] = read(FULL_GAME.replace('"Cleo"', '"*Bo*"'))
    played = game.record.game.moves[0]
    proved = Idea("000", "g13", ["000", "222"], 100, "home", 3)
    review = Review([], [TurningPoint(played, proved, proved)], [])
    manuscript = reviewed_manuscript(game.record, review, english())
    blocks = compose([manuscript], STYLE).chapters[0].blocks
    for sentence in ("761 seems to lose about 0 rows.", "000 looks better."):
        assert plain_paragraph(f"{sentence} Proved: *Bo* scores within 3 moves.") in blocks
    lines = [block for block in blocks if isinstance(block, Moves) and not block.is_played]
    assert [len(line.moves) for line in lines] == [1, 1]  # The advice follows its own move.


def test_a_resignation_is_told_at_the_end():
    [game] = read("000 222")
    game.record.game.resign("home")
    last = compose([Manuscript(game.record)], STYLE).chapters[0].blocks[-1]
    assert "Home resign" in last.spans[0].text


def test_moves_before_a_heading_are_still_told():
    assert outline("000 {# Later} 222")[2:4] == ["The ball goes from g10 to g13.", Heading("Later")]


def test_a_variation_that_is_not_legal_stays_as_text():
    assert outline("1. 000 2. 222 (2. 444)") == [("figure", 1, 2), ["000", "222"], "(2. 444)"]


def test_no_carry_is_the_longest_of_two_equal_ones():
    [game] = read(FULL_GAME)
    long_carry = game.record.game.moves[274]
    assert str(story([long_carry, long_carry], game.record)).endswith("level or ahead.")


def test_a_fault_is_drawn_in_the_last_figure_and_said_at_the_end():
    article = article_of("000 {[%figure]} 222 666 000")
    assert [bool(each.diagram.scene.fault) for each in article.illustrations] == [False, True]
    notice = "Move 3 is not legal. Line 1 of the move covers j13-i13, which move 2 already drew."
    assert article.chapters[0].blocks[-1] == Notice(notice)


def test_markdown_gives_emphasis_lists_and_headings():
    assert read_prose("## A *b*\nc **d *e***\nf\n\n3. g\n   - h\n4. i") == [
        Heading("A b", 2),
        Paragraph(
            [Span("c "), Span("d ", True), Span("e", True, True), Span(" "), Span("f")],
        ),
        List(
            [[plain_paragraph("g"), List([[plain_paragraph("h")]])], [plain_paragraph("i")]],
            start=3,
        ),
    ]


@pytest.mark.parametrize(
    "text", ["<b>a</b> &amp; <!-- b -->", "![a](b.png) [c](d) `e`", "[a]: b", "- " * 40 + "deep"]
)
def test_the_rest_of_markdown_stays_text(text):
    assert read_prose(text) == [plain_paragraph(text)]


def test_the_story_has_the_course_the_carries_with_their_reasons_and_the_goal():
    [game] = read(FULL_GAME)

    def told(first, last):
        return str(story(game.record.game.moves[first - 1 : last], game.record))

    assert told(24, 31) == (
        "Dev pushes from d19 as far as c16, but Cleo turns the attack and takes the ball to d19. "
        "On move 29 the ball gets stuck on a17 and is carried to a18, the nearest open point "
        "level or ahead for Cleo. Move 30 leaves the ball stuck on c19, and it is carried to d19: "
        "d19 and b19 are equally near, and a line straight up or down sends the ball towards "
        "column g. With move 31 Cleo scores from d19, reaching the gate at f19 to make it 1:0. "
        "Play restarts from g10."
    )
    assert told(1, 12) == "Cleo gains 5 rows as the ball travels from g10 to d15."
    assert told(32, 46) == "Dev closes in on the gate, gaining 8 rows from g10 to c2."
    assert told(274, 275) == (
        "From move 274 on, the ball gets stuck 2 times, and is always carried to the nearest open "
        "point level or ahead. It goes furthest on move 275, from a8 to g17."
    )
    assert "furthest" not in told(265, 268)  # None of these goes far.
    assert told(318, 318).endswith("an own goal that makes it 9:11. Dev wins the game.")


def test_lines_that_meet_or_cross_weigh_more_than_lines_apart():
    def load_of(text):
        return load(read(text)[0].record.game.moves)

    assert load_of("000 222") == 2
    assert load_of("000 356") == 3  # It comes back to g11.
    assert load_of("147 000") == 3  # The first and the third line cross.


def test_the_full_game_has_room_for_every_number():
    figures = [each.diagram.figure(STYLE) for each in article_of(FULL_GAME).illustrations]
    for figure in figures:
        alone(figure, width=85)
    assert [warning for figure in figures for warning in figure.warnings] == []
    assert max(len(figure.scene.moves) for figure in figures) <= 16


@pytest.mark.parametrize("seed", range(6))
def test_any_game_shows_each_move_once_and_tells_each_goal_and_carry(seed):
    rules = Rules(5, ("pass", "continue")[seed % 2], ("mover", "next")[seed // 3])
    record = random_record(rules, seed)
    blocks = compose([Manuscript(record)], STYLE).chapters[0].blocks
    shown = []
    for figure, moves, told in zip(blocks[::3], blocks[1::3], blocks[2::3], strict=True):
        reports = figure.diagram.scene.moves
        shown += reports
        assert [move.text for move in moves.moves] == [report.digits for report in reports]
        assert not any(report.goal for report in reports[:-1])
        [(text, _, _)] = told.spans
        assert ("reaching the gate" in text or "own goal" in text) == bool(reports[-1].goal)
        carries = [
            f"{NAMES[carry.stuck]}–{NAMES[carry.to]}" for each in reports for carry in each.carries
        ]
        events = " ".join(move.events for move in moves.moves)
        assert re.findall(r"carry (\w+–\w+)", events) == carries
        in_runs = sum(map(int, re.findall(r"stuck (\d+) times", text)))
        assert in_runs + text.count("stuck on") == len(carries)
    assert shown == record.game.moves
