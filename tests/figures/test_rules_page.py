"""The rules page settles every carry, and fits its paper."""

import random

import pytest

from tests.helpers import run
from tests.pdf_reading import assert_fit_to_print, read_pdf
from tests.printed_rule import carry_by_the_page
from xrsoccer_paper import Game, Rules
from xrsoccer_paper.base.languages import LANGUAGES, load_language
from xrsoccer_paper.figures.sheets.examples import CARRIES, loser_in, scene_of_carry
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.carry import carry
from xrsoccer_paper.game.pitch import NAMES
from xrsoccer_paper.game.rules import SIDES

LONGEST_RULES = ("--after-carry", "continue", "--third-part-carry", "next")


def printed(*options):
    run("sheet", *options)
    [page] = read_pdf("pitch.pdf")
    return page


def words_on(page):
    return " ".join(page.text.split())


@pytest.mark.parametrize(
    ("topic", "to", "loser", "step"),
    [
        ("ahead", "e11", "d9", "nearest"),
        ("nearest", "d11", "e11", "nearest"),
        ("row", "c10", "d11", "row"),
        ("side", "c10", "e10", "side"),
        ("middle", "h10", "j10", "middle"),
        ("right", "f6", "h6", "right"),
        ("back", "d18", "e18", "back"),
    ],
)
def test_each_picture_shows_its_step(topic, to, loser, step):
    scene = scene_of_carry(CARRIES[topic])
    [move] = scene.moves
    yellow = pitch.names(pitch.yellow_points(scene.position.free))
    stuck = NAMES[move.carries[0].stuck]
    assert carry_by_the_page(yellow, stuck, move.player, move.digits) == (to, step)
    assert (NAMES[scene.ball], NAMES[loser_in(scene)]) == (to, loser)


@pytest.mark.parametrize("whose", ["mover", "next"])
def test_the_steps_settle_every_carry_of_whole_games(whose):
    rng = random.Random(1)
    steps = set()
    for _ in range(4):
        game = Game(Rules(third_part_carry=whose))
        while not game.winner:
            report = game.play(rng.choice(game.legal_moves()))
            for made in report.carries:
                is_reversed = whose == "next" and len(report.move) == 3
                ahead_of = game.turn if is_reversed else report.player
                to, step = carry_by_the_page(game.yellow, made["from"], ahead_of, report.move[-1])
                assert to == made["to"]
                steps.add(step)
    assert steps >= {"nearest", "row", "side"}


def test_the_steps_settle_the_rare_carries_of_crowded_sheets():
    rng = random.Random(1)
    steps = set()
    for _ in range(2000):
        stuck = rng.choice(pitch.FIELD)
        open_points = set(rng.sample(pitch.FIELD, rng.choice((2, 20, 200)))) - {stuck}
        side = rng.choice(SIDES)
        heading = rng.randrange(8)
        free = bytes(point in open_points for point in pitch.POINTS)
        yellow = {NAMES[point] for point in pitch.FIELD if point not in open_points}
        to, step = carry_by_the_page(yellow, NAMES[stuck], side, str(heading))
        assert to == NAMES[carry(free, stuck, side, heading).to]
        steps.add(step)
    assert steps == {"nearest", "row", "side", "middle", "right", "back"}


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("paper", ["a4", "a5", "5.5x8.5in"])
def test_every_step_is_printed_whole(code, paper):
    page = printed("--template", "rules", "--lang", code, "--paper", paper, *LONGEST_RULES)
    assert_fit_to_print(page)
    assert "…" not in page.text
    language, _ = load_language(code)
    for topic in ("steps", *CARRIES):
        assert " ".join(language.words[f"rules.{topic}"].split()) in words_on(page)


def test_only_the_house_rule_turns_ahead_round():
    note = "and down if Away did. After a third line, it is the other way round."
    assert note in words_on(printed("--template", "rules", *LONGEST_RULES))
    assert "third line" not in words_on(printed("--template", "rules"))


def test_the_sidebar_says_where_the_rest_is():
    assert "The rules page has the rare cases." in words_on(printed())


@pytest.mark.parametrize("code", ["de", "ru", "uk"])
def test_the_longest_sidebar_fits_a_low_sheet(code):
    page = printed("--template", "match", "--paper", "280x200", "--lang", code, *LONGEST_RULES)
    assert_fit_to_print(page)
    language, _ = load_language(code)
    assert language.words["match.carry_rest"] in words_on(page)


def test_the_restart_names_its_sides_as_on_the_sheet():
    assert "then towards m for Home, a for Away." in words_on(printed("--template", "rules"))
