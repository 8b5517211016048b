"""Users' templates and lists of pairs."""

import io
from pathlib import Path

import pytest

from tests.helpers import ROOT, run
from tests.pdf_reading import read_pdf
from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.lines import read_lines
from xrsoccer_paper.figures.templates import SHEETS
from xrsoccer_paper.records.pairs import read_pairs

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


def pairs(text, encoding="utf-8"):
    return read_pairs(read_lines(io.BytesIO(text.encode(encoding))))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        "Zoë Lee, Bo\nCy,Di",
        "Zoë Lee\tBo\r\n\r\nCy\tDi\r\n",
        'sep=;\r\nHome;Away;\r\n"Zoë Lee";"Bo";\r\n;;\r\nCy;Di;',
        "# Round 1\n1. Zoë Lee – Bo\n2. Cy vs. Di",
        "Club night,,\n1,Zoë Lee,Bo\n2,Cy,Di",
        "Club night, May\nTable,Away,Home,Time\n1,Bo,Zoë Lee,7pm\n2,Di,Cy,8pm",
        "Zoë Lee,v,Bo\nCy | Di",
    ],
)
def test_pairs_as_typed_or_saved(text, encoding):
    assert pairs(text, encoding)[0] == [("Zoë Lee", "Bo"), ("Cy", "Di")]


def test_names_keep_their_commas_and_dashes():
    text = '"Lee, Ada",O’Neil–Ray\nLee, Ada - Park, Bo\nLee, Ada;Bo'
    assert pairs(text)[0] == [
        ("Lee, Ada", "O’Neil–Ray"),
        ("Lee, Ada", "Park, Bo"),
        ("Lee, Ada", "Bo"),
    ]


def test_names_parted_only_by_a_space_get_a_warning():
    found, doubts = pairs("Ada Bo\nCy Di")
    assert (found, len(doubts)) == ([("Ada", "Bo"), ("Cy", "Di")], 1)


@pytest.mark.parametrize("text", ["Ada,Bo\nCy", "Ada,Bo\nCy,Di,Ed", "Ada - Bo\nCy Lee Di"])
def test_a_line_without_two_names_is_refused(text):
    with pytest.raises(Fault, match="a pair has two") as caught:
        pairs(text)
    assert caught.value.place.line == 2


@pytest.mark.parametrize(
    "text",
    [
        "Ada Lee\nBo\nCy",
        'Name,\n"Ada Lee",\n"Bo",\nCy,',
        "1. Ada Lee\n2. Bo\n3. Cy",
        "No,First name,Surname\n1,Ada,Lee\n2,Bo,\n3,Cy,",
    ],
)
def test_a_class_list_is_paired_in_order_with_a_warning(text):
    found, [doubt] = pairs(text)
    assert (found, "paired in order" in doubt.message) == ([("Ada Lee", "Bo"), ("Cy", "")], True)


def test_a_quoted_cell_is_one_name_and_an_empty_one_no_opponent():
    assert pairs('"Lee, Ada"\n"Li, Bo"')[0] == [("Lee, Ada", "Li, Bo")]
    found, [doubt] = pairs("Ada,Bo\nJo,")
    assert (found[1], doubt.message) == (("Jo", ""), '"Jo" has no opponent.')
