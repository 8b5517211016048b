import pytest

from tests.helpers import run
from tests.pdf_reading import assert_fit_to_print, read_pdf, steps


def sheet(*args):
    run("sheet", *args)
    return read_pdf("pitch.pdf")


@pytest.mark.parametrize("template", ["match", "plain"])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_pitch_is_13_by_19_evenly_spaced_points(template, paper):
    [page] = sheet("--template", template, "--paper", paper)
    dots, gates = page.squarish(0.85, 0.95), page.squarish(3.55, 3.65)
    assert (len(dots), len(gates)) == (13 * 19 - 6, 6)
    across, down = map(steps, zip(*(mark.centre for mark in dots + gates), strict=True))
    assert (len(across), len(down)) == (12, 18)
    assert across + down == pytest.approx([across[0]] * 30, abs=0.01)
    assert across[0] >= 10
    assert_fit_to_print(page)


def test_the_match_sheet_follows_the_house_rules():
    [usual] = sheet()
    [other] = sheet("--goals", 3, "--after-carry", "continue", "--third-part-carry", "next")
    assert "first to 11 goals" in usual.text and "That ends your move" in usual.text
    assert "first to 3 goals" in other.text and "draw the rest of your move" in other.text
    assert "After a third line" in other.text and "After a third line" not in usual.text
    assert len(usual.squarish(6, 7)) - len(other.squarish(6, 7)) == 2 * 8
