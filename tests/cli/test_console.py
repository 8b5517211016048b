import click
import pytest
from click.testing import CliRunner

from xrsoccer_paper.base.faults import Fault, Place
from xrsoccer_paper.cli import console, options


@pytest.mark.parametrize(
    ("default", "typed", "choices", "answer"),
    [
        (None, "\nwhat\nta", "[t/n]", True),
        (False, "ye", "[t/N]", True),
        (True, "no", "[T/n]", False),
        (True, "", "[T/n]", True),
    ],
)
def test_a_question_is_answered_in_its_language_or_in_english(default, typed, choices, answer):
    answers = []

    @click.command()
    @options.language
    def asking():
        answers.append(console.ask("Well?", default))

    said = CliRunner().invoke(asking, ["--lang", "pl"], input=f"{typed}\n").stderr
    assert said.startswith(f"Well? {choices}: ")
    assert answers == [answer]


def test_a_long_line_is_cut_at_both_ends_round_its_fault(capsys):
    place = Place(line=3, column=101, text="a" * 100 + "XY" + "b" * 100, width=2)
    console.show_fault(Fault("bad-token", "Bad.", place=place, file="a.xrs"))
    assert capsys.readouterr().err.splitlines() == [
        "a.xrs:3:101: error: Bad.",
        f"    3 | ...{'a' * 34}XY{'b' * 32}...",
        f"      | {' ' * 37}^^",
    ]
