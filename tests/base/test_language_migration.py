from pathlib import Path

import pytest

from tests.helpers import ROOT, run
from xrsoccer_paper.base import language_migration
from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.languages import load_language
from xrsoccer_paper.base.messages import english

WHAT_TO_DO = """\
A language file of an earlier release no longer opens: {cause}
Leave the sample as it is. In xrsoccer_paper/base/language_migration.py, add the key to
RENAMED_KEYS or RETIRED_KEYS, or its field to CHANGED_FIELDS."""


def words(text):
    Path("own.toml").write_text(text)
    return load_language("own.toml")[0].words


@pytest.fixture
def history(monkeypatch):
    """Changes such as a later release might make."""
    renamed = {
        "player.machine": "robot.name",
        "robot.name": "player.computer",
        "player.guest": "player.visitor",
        "common.hosts": "common.home",
    }
    retired = {"player.visitor", "wall.title", "common.motto"}
    fields = {"list.more": {"number": "count", "total": None}}
    monkeypatch.setattr(language_migration, "RENAMED_KEYS", renamed)
    monkeypatch.setattr(language_migration, "RETIRED_KEYS", retired)
    monkeypatch.setattr(language_migration, "CHANGED_FIELDS", fields)


def test_every_key_and_field_of_an_earlier_release_opens():
    try:
        load_language(str(ROOT / "tests/samples/language-keys.toml"))
    except Fault as fault:
        where = f"line {fault.place.line} of the sample: " if fault.place else ""
        pytest.fail(WHAT_TO_DO.format(cause=f"{where}{fault.cause}"), pytrace=False)


def test_the_tables_lead_to_todays_keys():
    targets = {*language_migration.former_keys().values(), *language_migration.CHANGED_FIELDS}
    assert targets - {None} - english().words.keys() == set()
    assert language_migration.RETIRED_KEYS & english().words.keys() == set()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('[player]\nmachine = "M"', {"player.computer": "M"}),
        ('[robot]\nname = "M"', {"player.computer": "M"}),
        ('[player]\ncomputer = "C"\nmachine = "M"', {"player.computer": "C"}),
        ('[player]\ncomputer = "C"\n[robot]\nname = "M"', {"player.computer": "C"}),
        ('[match]\nhosts = "H"\nmotto = "M"', {"match.home": "H"}),
        ('[player]\nguest = "G"\nvisitor = "{any}"', {}),
        ('[wall]\ntitle = "T"', {}),
        ('[list]\nmore = "{number}, {number:# a|# b}"', {"list.more": "{count}, {count:# a|# b}"}),
        ('[list]\nmore = "{count} of {total}"', {}),
    ],
)
def test_what_was_renamed_is_followed_and_what_was_retired_is_passed_over(history, text, expected):
    assert words(text) == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[player]\nmachin = "M"', 'There is no key "machin" in [player].'),
        ('[robot]\nnam = "M"', 'There is no key "nam" in [robot].'),
        ('\n[robots]\nname = "M"', 'There is no key "robots".'),
        ('[player]\nmachine = "{x}"', 'machine has no field "{x}".'),
        ('[list]\nmore = "{numbr}"', 'more has no field "{numbr}".'),
    ],
)
def test_what_is_mistyped_gets_its_error(history, text, cause):
    with pytest.raises(Fault) as raised:
        words(text)
    assert (raised.value.cause, raised.value.place.line) == (cause, 2)


def test_the_old_words_of_diagrams_stand_over_common_ones_and_under_todays():
    old = '[diagram]\nhome = "D"\n[common]\nhome = "C"\naway = "A"'
    assert (words(old)["player.home"], words(old)["player.away"]) == ("D", "A")
    assert words(f'[player]\nhome = "P"\n{old}')["player.home"] == "P"


def test_a_template_may_use_the_old_words_of_diagrams():
    Path("own.toml").write_text('[words]\nrefused_covers_line = "Taken already."')
    call = ("diagram", "--moves", "012 666", "--template", "own.toml", "--format", "html")
    assert "Taken already." in run(*call, status=1).stdout
