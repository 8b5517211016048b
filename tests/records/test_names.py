"""The players' names in tags."""

import pytest

from tests.helpers import read


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ('Home: Ada "Ace", Away: Bo', 'Ada "Ace"'),
        ('Home: "Ace" Ada, Away: Bo', '"Ace" Ada'),
        ('"Home: Ada","Away: Bo"', "Ada"),
    ],
)
def test_a_name_keeps_its_own_quotes_and_loses_those_of_its_cell(line, name):
    assert read(f"{line}\n012")[0].record.tags == {"Home": name, "Away": "Bo"}


def test_an_empty_resignation_does_not_mean_the_player_with_no_name():
    [game] = read('[Home "Ada"]\n[Resigned ""]\n012')
    assert str(game.fault) == 'Resigned cannot be "". It is home or away.'
    assert game.record.game.resigned is None
