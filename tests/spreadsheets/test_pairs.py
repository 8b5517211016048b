import io

import pytest

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.tables import read_table
from xrsoccer_paper.spreadsheets.pairs import read_pairs


def pairs(text, encoding="utf-8"):
    found, warnings, *_ = read_pairs(read_table(io.BytesIO(text.encode(encoding)), "a.txt", None))
    return [(pair.home, pair.away) for pair in found], warnings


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
    found, warnings = pairs("Ada Bo\nCy Di")
    assert (found, len(warnings)) == ([("Ada", "Bo"), ("Cy", "Di")], 1)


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
    found, [warning, left_over] = pairs(text)
    assert str(left_over.message) == "Cy has no opponent."
    assert (found, "paired in order" in str(warning.message)) == (
        [("Ada Lee", "Bo"), ("Cy", "")],
        True,
    )


def test_a_quoted_cell_is_one_name_and_an_empty_one_no_opponent():
    assert pairs('"Lee, Ada"\n"Li, Bo"')[0] == [("Lee, Ada", "Li, Bo")]
    found, [warning] = pairs("Ada,Bo\nJo,")
    assert (found[1], str(warning.message)) == (("Jo", ""), "Jo has no opponent.")
