"""Users' templates and lists of pairs."""

from pathlib import Path

import pytest

from tests.helpers import ROOT, run
from tests.pdf_reading import read_pdf
from xrsoccer_paper.figures.templates import SHEETS

SAMPLES = ROOT / "tests" / "samples"
SAMPLE = (SAMPLES / "template.toml").read_text("utf-8")


def svg(*args):
    return run(*args, "-o", "-", "--format", "svg").stdout


def test_the_stored_samples_open_whole():
    run("sheet", "--template", SAMPLES / "template.toml")
    [page] = read_pdf("pitch.pdf")
    assert "GOSPODARZ" in page.text and "Wygrywa 11 goli." in page.text
    assert len(page.squarish(1.15, 1.25)) == 241
    figure = svg(
        "diagram",
        "--moves",
        "012 444",
        "--range",
        "1-2",
        "--template",
        SAMPLES / "diagram-style.toml",
    )
    assert "Ruchy 1–2" in figure and "#006633" in figure and "ball" not in figure


@pytest.mark.parametrize("name", SHEETS)
def test_a_copy_of_a_template_gives_the_same_sheet(name):
    listed = run("sheet", "--list-templates").stdout.splitlines()
    path = next(line.strip() for line in listed if line.endswith(f"{name}.toml"))
    own, built_in = (
        run("sheet", "--template", t, "-o", "-", "--format", "pdf") for t in (path, name)
    )
    assert own.stdout_bytes == built_in.stdout_bytes


@pytest.mark.parametrize(
    "data",
    [
        SAMPLE.replace("\n", "\r\n").encode("utf-8-sig"),
        SAMPLE.replace("\n", "\r").encode("utf-16"),
        SAMPLE.replace('"GOSPODARZ"', "“GOSPODARZ”").replace(" = ", "\xa0= ").encode("cp1252"),
    ],
    ids=["notepad", "utf-16", "word"],
)
def test_a_template_reads_as_editors_save_it(data):
    Path("own.toml").write_bytes(data)
    assert svg("sheet", "--template", "own.toml") == svg(
        "sheet", "--template", SAMPLES / "template.toml"
    )


@pytest.mark.parametrize(
    ("text", "line", "says"),
    [
        ('[colors]\ngate = "#000"', 1, "Did you mean colours?"),
        ('[colours]\ngates = "#000"', 2, "The choices are ink, muted"),
        ('[colours]\n\ngate = "purple"', 3, '"purple" is not a colour'),
        ('[sizes]\ndot = "big"', 2, "dot must be a number"),
        ("[sizes]\ndot = nan", 2, "from 0.05 to 1.8 mm"),
        ("[sizes]\ndot = 0,9", 2, "full stop for decimals"),
        ("[type]\ntext = 4", 2, "from 6 to"),
        ("words = 3", 1, "must be a [section]"),
        ('[words]\nwin = "{gaols}"', 2, "{goals}"),
        ('layout = "diagram"', 1, "match, plain"),
        ("format = 2", 1, "Upgrade"),
    ],
)
def test_a_wrong_key_or_value_is_named(text, line, says):
    Path("own.toml").write_text(text)
    message = " ".join(run("sheet", "--template", "own.toml", status=1).stderr.split())
    assert message.startswith(f"own.toml:{line}:") and says in message


def test_a_colour_of_three_digits_has_each_digit_twice():
    Path("own.toml").write_text('[colours]\ngate = "#B13"')
    assert 'fill="#BB1133"' in svg("sheet", "--template", "own.toml")
