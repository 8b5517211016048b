import re
import tomllib
from pathlib import Path

import pytest

from tests.helpers import EXAMPLES, run
from tests.pdf_reading import assert_fit_to_print, read_pdf
from xrsoccer_paper.figures.templates import (
    LANGUAGES,
    LAYOUTS,
    SHEETS,
    built_in_path,
    language_path,
)

each_language = pytest.mark.parametrize("code", LANGUAGES)


@each_language
def test_every_key_is_translated_with_all_its_fields(code):
    language = tomllib.loads(language_path(code).read_text("utf-8"))
    for layout in LAYOUTS:
        words = language["common"] | language.get(layout, {})
        for key, english in tomllib.loads(built_in_path(layout).read_text("utf-8"))[
            "words"
        ].items():
            assert set(re.findall("{.*?}", words[key])) == set(re.findall("{.*?}", english)), key


@each_language
def test_no_text_overlaps_or_is_cut(code):
    layouts = [word for name in SHEETS for word in ("--template", name)]
    longest = ("--after-carry", "continue", "--third-part-carry", "next", "--goals", 2)
    Path("round.csv").write_text("Round,Table,Home,Away\n10,12,Ada,Bo")
    for call in (
        ("sheet", *layouts, *longest, "--pairs", "round.csv", "--paper", "letter"),
        ("sheet", "--moves", "012", "--paper", "a5", "--goals", 1),
        ("review", "--moves", "000 000 206 163 222"),
        ("puzzles", "--level", "easy", "--count", 1, "--seed", 3),
        ("standings", EXAMPLES / "round-1.csv"),
    ):
        assert "warning" not in run(*call, "--lang", code, "-o", "a.pdf").stderr
        for page in read_pdf("a.pdf"):
            assert_fit_to_print(page)
            assert not re.search(r"\b(?:Home|HOME|Move|the)\b", page.text)


def test_the_replay_and_a_reviewed_record_are_translated():
    game = EXAMPLES / "first-game.xrs"
    replay = run("diagram", game, "--lang", "PL", "--format", "html").stdout
    assert 'lang="pl"' in replay and "Piłka utknęła na m19" in replay
    assert (
        "235 lässt das Tor 333 zu."
        in run("review", game, "--lang", "de", "-o", "-", "--format", "xrs").stdout
    )


def test_a_users_language_and_a_template_over_it():
    Path("nl.toml").write_text('[common]\nhome = "THUIS"\naway = "UIT"\n[match]\ndate = "Datum"')
    Path("own.toml").write_text('[words]\naway = "GAST"')
    svg = run(
        "sheet", "--lang", "nl.toml", "--template", "own.toml", "-o", "-", "--format", "svg"
    ).stdout
    assert all(f">{word}<" in svg for word in ("THUIS", "GAST", "Datum", "DIRECTIONS"))


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ('[match]\ndatum = "x"', "nl.toml:2:1: error: There is no key"),
        ('[rules]\nwin = "{doelen}"', 'win has no field "{doelen}"'),
        ('[common]\nto_move = "{first}"', "to_move has no field"),
        ("[common]\nhome = 1", "home must be text"),
    ],
)
def test_a_fault_in_a_language_is_named(text, says):
    Path("nl.toml").write_text(text)
    assert says in run("sheet", "--lang", "nl.toml", status=1).stderr


def test_an_unknown_language_lists_the_known_ones():
    assert "en, pl, ru, de, es and fr" in run("sheet", "--lang", "xx", status=2).stderr
