"""Whatever the product tells someone to type works as typed."""

import json
import re
import shlex
import shutil
import subprocess
from itertools import product
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from tests.helpers import ROOT, moves_of, random_record, read, run, words
from xrsoccer_paper import Rules
from xrsoccer_paper.base.messages import Language, english
from xrsoccer_paper.cli.console import option_for
from xrsoccer_paper.cli.main import xrsoccer
from xrsoccer_paper.cli.prompt.words import COMMANDS

WON = '[Goals "1"] 000 000 206 163 00'

# A key, the options and the lines that bring it about, and where its wording has the thing to type.
AT_THE_PROMPT = [
    ("slip.fix", "--across", "112\n667\n721\n721", r"type: (.*)"),
    ("slip.look", "", "012\n654\n654", r"type (\w+) and"),
    ("prompt.did_you_mean", "", "012\nundoo", r"mean (\w+)\?"),
    ("prompt.give_up", "", "again", r"type: (.*)"),
    ("prompt.resign_is_a_word", "", '[Resigned "home"]', r"Type: (.*)"),
    ("prompt.who_resigned", "", "012 1:0", r"(resign \w+)"),
    ("prompt.who_resigned", "", "012 resigns", r"(resign \w+)"),
    ("prompt.after_the_game", "", f"{WON}\n012", r"(\w+)(?:,| or|\.$)"),
    ("help.in_play", "", "help", r"(?:as |, |or )(012|up [^,]*|N-\S*|g11[^,]*)"),
    ("hint.could_play", "--across --level easy --seed 1", "012\nhint", r"play (\d+)"),
    ("notation.three_lines", "--across", "444\n12", r"as in (\d+)"),
    ("notation.letter", "--across", "012\no12", r"mean (\d+)"),
    ("notation.dashes", "", "nnn", r"directions: (\S+)\."),
    ("notation.two_moves", "--across", "012012", r"them: (.*)\."),
    ("notation.directions", "", "up up dwon", r"as in: (.*)"),
    ("notation.how_to_move", "", "9x9", r"(012|N-\S*|g11[^.]*)"),
    ("prompt.one_move", "", "try 012 222", r"as in (\d+)"),
]


@pytest.fixture
def said(monkeypatch):
    """The words of each message that has been said, by its key."""
    sentences, say = {}, Language.say

    def overheard(language, text):
        sentences[getattr(text, "key", "")] = sentence = say(language, text)
        return sentence

    monkeypatch.setattr(Language, "say", overheard)
    return sentences


def talk(typed, *options):
    """The answers, whatever the exit status."""
    result = CliRunner().invoke(
        xrsoccer, ["referee", "--json", *options], typed, catch_exceptions=False
    )
    return list(map(json.loads, result.stdout.splitlines()))


def refusals(answers):
    return [answer["error"] for answer in answers if "error" in answer]


@pytest.mark.parametrize(("key", "options", "typed", "pattern"), AT_THE_PROMPT)
def test_advice_at_the_prompt_is_accepted_there(key, options, typed, pattern, said):
    before = talk(typed, *options.split())
    advised = re.findall(pattern, said[key])
    assert advised
    for advice in advised:
        after = talk(f"{typed}\n{advice}", *options.split())
        assert len(after) > len(before) and refusals(after) == refusals(before), advice


def test_a_short_move_hears_of_three_lines_and_of_no_spreadsheet():
    [refusal] = refusals(talk("01"))
    assert refusal["message"].endswith("from h12. A move has three lines, as in 012.")


@pytest.mark.parametrize("across", [[], ["--across"]], ids=["beside", "across"])
def test_every_offered_fix_lets_the_refused_move_be_played(across):
    fixes = set()
    for second, third in product("01234567", repeat=2):
        lines = f"112\n{'667' if across else '223'}\n7{second}{third}\nslip"
        for fix in re.findall("type: (fix .*)", talk(lines, *across)[-1].get("message", "")):
            *_, mended, move = talk(f"{lines}\n{fix}\n7{second}{third}", *across)
            assert (mended.get("word"), move.get("number")) == ("fix", 3), fix
            fixes.add(fix)
    assert ("fix 2 663" if across else "fix 2 227") in fixes


@pytest.mark.parametrize("options", [[], ["--computer", "away", "--level", "easy"]])
def test_the_offered_undo_goes_back_to_the_slip(options):
    moves = [move.digits for move in random_record(Rules(), 4, 400).game.moves]
    twice = moves[:26] + moves[25:]
    played = read(" ".join(twice))[0].fault.move - 1
    Path("a.xrs").write_text(" ".join(twice[:played]))
    lines = f"{' '.join(twice[played:])}\nslip"
    advice = talk(lines, "a.xrs", *options)[-1]["message"]
    number, undo = re.match(r"Move (\d+) .* type (undo \d+)", advice).groups()
    talk(undo, "a.xrs", *options)
    assert len(read(Path("a.xrs").read_text())[0].record.game.moves) == int(number) - 1 == 26


@pytest.mark.parametrize(
    "name", ["a.xrs", "a b.xrs", "ada's.xrs", "$a (2).xrs", "-a.xrs", "a&b.xrs"]
)
def test_the_call_to_play_on_names_the_file_as_a_shell_needs(name, said):
    run("position", "--drawn", "g10:012", f"--output={name}")
    call = said["copying.to_play"].partition("xrsoccer ")[2]
    if shell := shutil.which("sh"):
        heard = subprocess.run(
            [shell, "-c", f"printf '%s\\n' {call}"], capture_output=True, text=True
        )
        assert heard.stdout.splitlines() == shlex.split(call)
    run(*shlex.split(call), input="444")
    assert moves_of(read(Path(name).read_text())[0].record) == "444"


@pytest.mark.parametrize(
    ("key", "call"),
    [
        ("copying.to_play", "position --drawn g10:012 --after-carry continue"),
        ("copying.to_play", "position --drawn a2-a1-b1 --ball c4 --by away"),
        ("copying.to_draw", "position --drawn g10:000000000 --goals 1"),
        ("copying.to_draw", "position --drawn g10:000000000 --goals 1 -o won.xrs"),
    ],
)
def test_a_call_that_is_offered_runs(key, call, said):
    run(*call.split())
    run(*shlex.split(said[key].partition("xrsoccer ")[2]), input="")


def test_advice_on_a_file_that_cannot_be_resumed(said):
    Path("two.xrs").write_text('[Home "Ada"] 012 [Home "Bo"] 444')
    run("referee", "two.xrs", input="", status=1)
    call = said["resuming.take_one_out"].partition("xrsoccer ")[2].split()
    run(*({"FILE": "two.xrs", "N": "2", "NEW": "a.xrs"}.get(word, word) for word in call))
    run("referee", "a.xrs", "--home", "Cleo", input="", status=1)
    line = re.search('"(.*)"', said["resuming.rename"])[1].replace("NAME", "Cleo")
    run("referee", "a.xrs", input=line)
    [game] = read(Path("a.xrs").read_text())
    assert (game.record.tags["Home"], moves_of(game.record)) == ("Cleo", "444")


def test_a_warning_of_the_word_diagram_names_the_command_that_takes_its_option():
    warned = words(run("referee", "a.xrs", "--home", "阿达", input="012\ndiagram a.pdf").stderr)
    assert "with xrsoccer diagram FILE --font FILE" in warned


def options_of(command, context):
    yield from (name for p in command.params for name in (*p.opts, *p.secondary_opts))
    for name in command.list_commands(context) if isinstance(command, click.Group) else ():
        yield f"xrsoccer {name}"
        yield from options_of(command.get_command(context, name), context)


def test_every_option_and_command_that_is_named_exists():
    known = set(options_of(xrsoccer, click.Context(xrsoccer))) | {"--help"}
    sources = [path.read_text("utf-8") for path in (ROOT / "xrsoccer_paper").rglob("*.py")]
    text = "\n".join([*english().words.values(), *sources])
    named = {option_for(setting) for setting in re.findall(r"\{@(\w+)\}", text)}
    named |= set(re.findall(r"(?<= )--[a-z][a-z-]+(?=[ .,])", text))
    assert named - known == {"--prefer-binary"}  # It is pip's.


def test_every_word_that_the_prompt_says_to_type_is_one_of_its_words():
    wordings = "\n".join(
        wording
        for key, wording in english().words.items()
        if key.split(".")[0] in ("prompt", "slip", "fix", "undo", "resuming")
    )
    named = set(re.findall(r"(?:\b[Tt]ype:?|game(?: elsewhere)?:) (?!a |the )([a-z]+)", wordings))
    assert named - set(COMMANDS) == set() and {"fix", "save", "log"} <= named
