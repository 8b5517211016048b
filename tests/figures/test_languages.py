import ast
import json
import re
import tomllib
from pathlib import Path

import jinja2
import pytest

from tests.helpers import EXAMPLES, ROOT, run, run_json
from tests.pdf_reading import assert_fit_to_print, read_pdf
from tests.web.asking import organiser
from xrsoccer_paper.app.course import lessons
from xrsoccer_paper.base.languages import LANGUAGES, LAYOUTS, fields_of, load_language
from xrsoccer_paper.base.messages import FIELD, Message, english, language_path, plural_rule
from xrsoccer_paper.figures.templates import SHEETS
from xrsoccer_paper.game.rules import HOUSE_RULES

each_language = pytest.mark.parametrize("code", LANGUAGES[1:])
SOURCES = {
    path: ast.parse(path.read_text("utf-8"))
    for path in (ROOT / "xrsoccer_paper").rglob("*.py")
    if path.name != "language_migration.py"  # It names former keys, and says none.
}
PAGES = [
    jinja2.Environment().parse(path.read_text("utf-8"))
    for path in ROOT.glob("xrsoccer_paper/*/pages/*.html")
]
IN_PAGES = {str(node.value) for page in PAGES for node in page.find_all(jinja2.nodes.Const)}
GAME = EXAMPLES / "first-game.xrs"
pytestmark = pytest.mark.usefixtures("little_effort")


@each_language
def test_every_key_is_translated_with_the_same_fields(code):
    sections = tomllib.loads(Path(language_path(code)).read_text("utf-8"))
    forms = 1 + max(map(plural_rule(sections["plural"]), range(200)))
    for key, wording in english().words.items():
        section, name = key.split(".")
        own = sections[section][name]
        assert fields_of(own) == fields_of(wording), key
        assert {plural.count("|") + 1 for _, plural in FIELD.findall(own)} <= {1, forms}, key


def test_no_key_is_left_unused():
    """A key stands in the source whole, or as a template and the word that fills it."""
    nodes = [node for tree in SOURCES.values() for node in ast.walk(tree)]
    texts = {node.value for node in nodes if isinstance(node, ast.Constant)} | IN_PAGES
    words = {re.sub("[- ]", "_", text) for text in texts if isinstance(text, str)}
    pages = (path.read_text("utf-8") for path in ROOT.glob("xrsoccer_paper/figures/*/*.html"))
    words |= {word for page in pages for word in re.findall(r"[{\"']([\w.]+)[}\"']", page)}
    words |= {"ball_turn", *(rule.name for rule in HOUSE_RULES)}  # These are put together.
    words |= {*lessons("step"), *lessons("rare")}
    templates = {
        "".join(
            re.escape(part.value) if isinstance(part, ast.Constant) else r"(\w+)"
            for part in node.values
        )
        for node in nodes
        if isinstance(node, ast.JoinedStr)
    }
    templates |= {rf"{re.escape(start)}(\w+)" for start in IN_PAGES if start.endswith(".")}
    templates = [re.compile(t) for t in templates if re.search("[a-z]{2}", t)]

    def is_used(text):
        filled = filter(None, (template.fullmatch(text) for template in templates))
        return text in words or any(_splits_into(words, "_".join(f.groups())) for f in filled)

    printed = ("common", *LAYOUTS)
    keys = [(key, *key.split(".")) for key in english().words]
    assert [k for k, s, name in keys if not (is_used(k) or (s in printed and is_used(name)))] == []


def _splits_into(words, text):
    cuts = [(text[: gap.start()], text[gap.end() :]) for gap in re.finditer("_", text)]
    return text in words or any(head in words and tail in words for head, tail in cuts)


def test_every_key_in_the_source_is_in_english():
    sections = "|".join({key.partition(".")[0] for key in english().words})
    nodes = (node for tree in SOURCES.values() for node in ast.walk(tree))
    texts = {str(node.value) for node in nodes if isinstance(node, ast.Constant)} | IN_PAGES
    keys = {text for text in texts if re.fullmatch(rf"({sections})\.[a-z_]*[a-z]", text)}
    assert {"verdict.legal", "playing.undo"} <= keys
    keys -= organiser().app.view_functions.keys()  # A route is named like a key.
    calls = (call for page in PAGES for call in page.find_all(jinja2.nodes.Call))
    said = (call.args[0] for call in calls if getattr(call.node, "name", "") == "t")
    keys |= {key.value for key in said if isinstance(key, jinja2.nodes.Const)}
    file_endings = ("toml", "html", ".pdf", ".xlsx", ".sqlite", ".css", ".js")
    assert {key for key in keys - english().words.keys() if not key.endswith(file_endings)} == set()


def test_no_layer_below_the_command_line_names_an_option():
    run_npm_and_pip = ("static_site/pyodide.py", "static_site/libraries.py")
    texts = [
        (path.name, str(node.value))
        for path, tree in SOURCES.items()
        if "cli" not in path.relative_to(ROOT).parts and not any(map(path.match, run_npm_and_pip))
        for node in ast.walk(tree)
        if isinstance(node, ast.Constant)
    ]
    texts += [item for code in LANGUAGES for item in load_language(code)[0].words.items()]
    ours = re.compile(r"(?<![\w-])(?<!pip install )--[a-z]")
    assert [(where, text) for where, text in texts if ours.search(text)] == []


def test_a_house_rule_is_named_only_where_it_is_declared_and_played():
    naming = {
        path.name
        for path in SOURCES
        if re.search("(?i)third.?part.?carry", path.read_text("utf-8"))
    }
    assert naming == {"rules.py", "carry.py", "warnings.py"}  # The last knows it in other words.


@pytest.mark.parametrize(
    ("code", "forms"),
    [
        ("en", ["1 line.", "2 lines.", "5 lines.", "22 lines.", "1,000 lines."]),
        ("pl", ["1 kreska.", "2 kreski.", "5 kresek.", "22 kreski.", "1\xa0000 kresek."]),
    ],
)
def test_plural_forms(code, forms):
    language, _ = load_language(code)
    assert [language.say(Message("proof.lines", count=n)) for n in (1, 2, 5, 22, 1000)] == forms


@each_language
def test_no_text_overlaps_or_is_cut(code):
    layouts = [word for name in SHEETS for word in ("--template", name)]
    longest = ("--after-carry", "continue", "--third-part-carry", "next", "--goals", 2)
    Path("round.csv").write_text("Round,Table,Home,Away\n10,12,Ada,Bo")
    warning = load_language(code)[0].words["console.warning"]
    for call in (
        ("sheet", *layouts, *longest, "--pairs", "round.csv", "--paper", "letter"),
        ("sheet", "--moves", "012", "--paper", "a5", "--goals", 1),
        ("review", "--moves", "000 000 206 163 222"),
        ("puzzles", "--level", "easy", "--count", 1, "--seed", 3),
        ("puzzles", "--kind", "carry", "--level", "strong", "--count", 3, "--seed", 3),
        ("standings", EXAMPLES / "round-1.csv"),
    ):
        assert warning not in run(*call, "--lang", code, "-o", "a.pdf").stderr
        for page in read_pdf("a.pdf"):
            assert_fit_to_print(page)
            assert not re.search(r"\b(?:Home|HOME|Move|the)\b", page.text)


@pytest.mark.parametrize(
    ("call", "status"),
    [
        (("referee", "a.xrs", "--goals", 1, "--computer", "away", "--level", "easy"), 1),
        (("check", EXAMPLES / "disputed.xrs", "-v"), 1),
        (("check", GAME, GAME, "--standings"), 0),
        (("judge", "5", "--ball", "b2", "--by", "home", "--drawn", "a2-a1-b1"), 0),
        (("carry", "g11", "--by", "home", "--last", "NE"), 0),
        (("position", "--drawn", "g10:01244 a1-a5"), 0),
        (("hint", "--moves", "000 000 206 163", "--level", "easy"), 0),
        (("review", GAME), 0),
        (("analyse", GAME, "--upto", 4), 0),
        (("pair", EXAMPLES / "class.csv", EXAMPLES / "round-1.csv"), 0),
        (("diagram", GAME), 0),
        (("sheet",), 0),
        (("rules",), 0),
    ],
)
def test_the_commands_speak_no_english(call, status, monkeypatch):
    monkeypatch.setenv("XRSOCCER_LANG", "ru")
    typed = "012\n999\nhelp\nrules\nundo\nmoves\nscore\ntry 04\nfix 7 000\nresign\nagain\nxyzzy"
    said = run(*call, input=typed, status=status).output.replace(str(EXAMPLES), "")
    assert re.search("[а-я]{4}", said)
    said = re.sub(r"--\w+", "", said)  # Options are typed alike in every language.
    assert re.findall(r"(?i)\b(?:the|is|to|and|of|move|ball|error|warning|wrote|won)\b", said) == []


def test_in_json_only_the_message_is_translated():
    def refused(*language):
        [game] = run_json("check", "--moves", "012 666", *language, status=1)
        return game["error"].pop("message"), game

    (polish, rest), (_, rest_in_english) = refused("--lang", "pl"), refused()
    assert rest == rest_in_english and "i12-h12" in polish and "kreska" in polish.lower()
    hint = run(
        "hint",
        "--moves",
        "000 000 206 163",
        "--lang",
        "pl",
        "--json",
        "--level",
        "easy",
        "--seed",
        1,
    )
    assert (
        json.loads(hint.stdout)
        == run_json("hint", "--moves", "000 000 206 163", "--level", "easy", "--seed", 1)[0]
    )


def test_the_option_stands_over_the_environment(monkeypatch):
    monkeypatch.setenv("XRSOCCER_LANG", "pl")
    assert run("rules", "--lang", "en").stdout.startswith("The rules of xrSoccer")


@pytest.mark.parametrize(
    ("code", "label"), [("pl", "Broni: Bo"), ("de", "Bo verteidigt"), ("fr", "Bo défend")]
)
def test_a_gate_is_labelled_with_its_defender(code, label):
    assert f">{label}<" in run("diagram", GAME, "--lang", code, "--format", "svg").stdout


def test_the_replay_and_a_reviewed_record_are_translated():
    replay = run("diagram", GAME, "--lang", "PL", "--format", "html").stdout
    assert 'lang="pl"' in replay and "Piłka utknęła na m19" in replay
    reviewed = run("review", GAME, "--lang", "de", "-o", "-", "--format", "xrs").stdout
    assert "235 lässt das Tor 333 zu." in reviewed


def test_a_users_language_and_a_template_over_it():
    Path("nl.toml").write_text('[common]\nhome = "THUIS"\naway = "UIT"\n[match]\ndate = "Datum"')
    Path("own.toml").write_text('[words]\naway = "GAST"')
    svg = run(
        "sheet", "--lang", "nl.toml", "--template", "own.toml", "-o", "-", "--format", "svg"
    ).stdout
    assert all(f">{word}<" in svg for word in ("THUIS", "GAST", "Datum", "DIRECTIONS"))


def test_a_language_of_the_first_format_opens_whole():
    old = ROOT / "tests" / "samples" / "language.toml"
    replay = run("diagram", GAME, "--lang", old, "--format", "html").stdout
    assert "to najbliższa wolna kropka obok lub z przodu" in replay and "Bramka" not in replay
    refused = run("diagram", "--moves", "012 666", "--lang", old, "--format", "html", status=1)
    assert "Szedłby po narysowanej już kresce." in refused.stdout
    assert "pozwala na gola 333" in run("review", GAME, "--lang", old).stdout
    assert "Move 1, Gospodarz: 012 is legal." in run("referee", "--lang", old, input="012").stdout


def test_a_common_word_serves_the_layouts_that_have_its_fields():
    Path("nl.toml").write_text('[common]\nto_move = "Zet {move}: {name}"')
    call = ("--moves", "012", "--lang", "nl.toml", "-o", "-", "--format", "svg")
    assert "Zet 2: AWAY" in run("sheet", *call).stdout
    assert "Away to move" in run("diagram", *call).stdout


def test_a_language_cannot_steer_the_terminal():
    Path("nl.toml").write_text('[brief]\ntitle = "a\\u001b[2Jb"')
    assert run("rules", "--lang", "nl.toml").stdout.startswith("a\\u001b[2Jb\n")


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ('[match]\ndatum = "x"', "nl.toml:2:1: error: There is no key"),
        ('[rules]\nwin = "{doelen}"', 'win has no field "{doelen}"'),
        ('[common]\nto_move = "{first}"', "to_move has no field"),
        ("[common]\nhome = 1", "home must be text"),
        ('plural = "n / 0"', "is no rule for plural forms"),
        ('plural = "open()"', "is no rule for plural forms"),
    ],
)
def test_a_fault_in_a_language_is_named(text, says):
    Path("nl.toml").write_text(text)
    assert says in run("sheet", "--lang", "nl.toml", status=1).stderr


def test_an_unknown_language_lists_the_known_ones():
    assert "en, pl, ru, de, es, fr and uk" in run("sheet", "--lang", "xx", status=2).stderr
