"""Which column holds what: by headers in six languages, or as the user says."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from xrsoccer_paper.base.faults import Fault, InputWarning, WrongCall
from xrsoccer_paper.base.messages import Message, some_of
from xrsoccer_paper.base.tables import Row
from xrsoccer_paper.base.text import quoted
from xrsoccer_paper.club.names import folded

# Without accents, spaces or signs: English, Polish, Russian, German, Spanish, French.
_PLAYER = (
    "player|pupil|student|gracz|zawodnik|uczen|игрок|ученик|учащиися|участник|spieler|schuler"
    "|jugador|alumno|estudiante|joueur|eleve"
)
_HOME = "home|gospodarze?|хозя(?:ин|ева)|heim|local|domicile"
_AWAY = "away|gosc(?:ie)?|гост[ьи]|gast|auswarts|visitante|visiteur|exterieur"
_GOALS = "goals|score|gole|bramki|голы|tore|goles|buts"
_ROLES = {
    "home": f"(?:{_HOME})(?:player|team)?|firstplayer|(?:{_PLAYER}|name)(?:1|one|a)"
    "|white|biale|белые|weiss|blancas|blancs",
    "away": f"(?:{_AWAY})(?:player|team)?|second(?:player)?|(?:{_PLAYER}|name)(?:2|two|b)"
    "|black|czarne|черные|schwarz|negras|noirs|opponent",
    "home goals": f"(?:{_HOME})(?:{_GOALS})|(?:{_GOALS})(?:{_HOME}|gospodarz[ay]|хозяев)",
    "away goals": f"(?:{_AWAY})(?:{_GOALS})|(?:{_GOALS})(?:{_AWAY}|gosci|goscia|гостеи)",
    "result": "result|score|wynik|результат|счет|ergebnis|resultado|resultat",
    "round": "round|runda|тур|раунд|runde|ronda|ronde|tour",
    "table": "table|board|stol|stolik|стол|tisch|brett|mesa",
    "first": "first|(?:first|given|fore|christian)name|imie|imiona|имя|vorname|prenom",
    "last": "last|(?:last|family|sur)name|nazwisko|фамилия|nachname|familienname"
    "|apellidos?|nomdefamille",
    "name": f"(?:full|{_PLAYER})?names?|(?:{_PLAYER})s?|imieinazwisko|nazwiskoiimie|фио"
    "|фамилияи?имя|имяи?фамилия|vorundnachname|namevorname|nombre(?:completo|yapellidos?)?"
    "|apellidosynombre|nom(?:complet|(?:et)?prenom)?|prenom(?:et)?nom",
}

Columns = dict[str, list[int]]


class Header(NamedTuple):
    columns: Columns
    rows: list[Row]  # Those below it.
    width: int


def find_header(
    rows: list[Row], fits: Callable[[Columns], object], warnings: list[InputWarning]
) -> Header | None:
    for index, row in enumerate(rows[:20]):
        if fits(columns := _roles(row)):
            return _header(columns, rows, index, warnings)
    return None


def chosen_header(
    rows: list[Row], choices: Sequence[str], roles: Sequence[str], warnings: list[InputWarning]
) -> Header:
    """`choices` are headers, numbers or letters, one for each of the `roles`."""
    for index, row in enumerate(rows[:20]):
        cells = list(map(_bare, row.cells))
        if all(_bare(choice) in cells for choice in choices):
            found = [cells.index(_bare(choice)) for choice in choices]
            return _header(_roles(row) | _as_columns(roles, found), rows, index, warnings)
    if not rows:
        raise Fault("bad-table", Message("table.empty"))
    width = max(len(row.cells) for row in rows)
    found = [_position(choice) for choice in choices]
    if wrong := [choice for choice, at in zip(choices, found, strict=True) if not 0 <= at < width]:
        widest = next(row.cells for row in rows if len(row.cells) == width)
        advice = (
            f"Give headers, numbers or letters. The columns are {some_of(map(quoted, widest))}."
        )
        raise WrongCall(f"The table has no column {quoted(wrong[0])}.", advice)
    first, *second = rows[:2]
    tops_numbers = any(
        b.isdigit() > a.isdigit()
        for row in second
        for a, b in zip(first.cells, row.cells, strict=False)
    )
    if _roles(first) or tops_numbers:
        return _header(_roles(first) | _as_columns(roles, found), rows, 0, warnings)
    warnings.append(first.warning("class.row_read_too"))
    return Header(_as_columns(roles, found), rows, width)


def is_of_pairs(columns: Columns) -> bool:
    return "home" in columns and "away" in columns


def name_columns(columns: Columns) -> list[int]:
    """Beside a first name, "Name" is the surname, and beside a surname, "Nombre" the first name."""
    first, last, name = (columns.get(role, [])[:1] for role in ("first", "last", "name"))
    return (first or name) + (last or name) if first or last else name


def as_title(row: Row) -> InputWarning:
    return row.warning("class.title", text=quoted(row.text))


def _header(columns: Columns, rows: list[Row], index: int, warnings: list[InputWarning]) -> Header:
    warnings += map(as_title, rows[:index])
    below = [row for row in rows[index + 1 :] if row.cells != rows[index].cells]
    return Header(columns, below, len(rows[index].cells))


def _roles(row: Row) -> Columns:
    columns = defaultdict(list)
    for index, cell in enumerate(map(_bare, row.cells)):
        if role := next(
            (role for role, words in _ROLES.items() if re.fullmatch(words, cell)), None
        ):
            columns[role].append(index)
    if (
        "away" in columns
        and "home" not in columns
        and (other := columns["first"] or columns["name"])
    ):
        columns["home"] = other  # First and Second, or Player and Opponent.
    return {role: found for role, found in columns.items() if found}


def _as_columns(roles: Sequence[str], found: Sequence[int]) -> Columns:
    return {role: [at for r, at in zip(roles, found, strict=True) if r == role] for role in roles}


def _position(choice: str) -> int:
    if re.fullmatch("[0-9]{1,3}", choice):
        return int(choice) - 1
    return ord(choice.lower()) - ord("a") if re.fullmatch("[A-Za-z]", choice) else -1


def _bare(cell: str) -> str:
    return re.sub(r"[\W_]", "", folded(cell))
