"""Which column holds what: by headers in seven languages, or as the user says."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from xrsoccer_paper.base.faults import Fault, WrongCall
from xrsoccer_paper.base.messages import Message, some_of
from xrsoccer_paper.base.tables import Row
from xrsoccer_paper.base.text import quoted
from xrsoccer_paper.spreadsheets.ledger import REMARK, Ledger, without_remarks
from xrsoccer_paper.spreadsheets.names import folded

# Without accents, spaces or signs: English, Polish, Russian, Ukrainian, German, Spanish, French.
_PLAYER = (
    "player|pupil|student|gracz|zawodnik|uczen|игрок|ученик|учащиися|участник|spieler|schuler"
    "|jugador|alumno|estudiante|joueur|eleve|гравець|гравці|учень|учениця|учні|учасник"
)
_HOME = "home|gospodarze?|хозя(?:ин|ева)|господар[іь]?|heim|local|domicile"
_AWAY = "away|gosc(?:ie)?|гост[ьиі]|гість|gast|auswarts|visitante|visiteur|exterieur"
_GOALS = "goals|score|gole|bramki|голы|голи|tore|goles|buts"
_ROLES = {
    "home": f"(?:{_HOME})(?:player|team)?|firstplayer|(?:{_PLAYER}|name)(?:1|one|a)"
    "|white|biale|белые|білі|weiss|blancas|blancs",
    "away": f"(?:{_AWAY})(?:player|team)?|second(?:player)?|(?:{_PLAYER}|name)(?:2|two|b)"
    "|black|czarne|черные|чорні|schwarz|negras|noirs|opponent",
    "home goals": f"(?:{_HOME})(?:{_GOALS})|(?:{_GOALS})(?:{_HOME}|gospodarz[ay]|хозяев"
    "|господаря|господарів)",
    "away goals": f"(?:{_AWAY})(?:{_GOALS})|(?:{_GOALS})(?:{_AWAY}|gosci|goscia|гостеи|гостя)",
    "result": "result|score|wynik|результат|счет|рахунок|ergebnis|resultado|resultat",
    "round": "round|runda|тур|раунд|runde|ronda|ronde|tour",
    "table": "table|board|stol|stolik|стол|стіл|дошка|tisch|brett|mesa",
    "first": "first|(?:first|given|fore|christian)name|imie|imiona|имя|імʼ?я|vorname|prenom",
    "last": "last|(?:last|family|sur)name|nazwisko|фамилия|прізвище|nachname|familienname"
    "|apellidos?|nomdefamille",
    "name": f"(?:full|{_PLAYER})?names?|(?:{_PLAYER})s?|imieinazwisko|nazwiskoiimie|фио"
    "|фамилияи?имя|имяи?фамилия|vorundnachname|namevorname|nombre(?:completo|yapellidos?)?"
    "|apellidosynombre|nom(?:complet|(?:et)?prenom)?|prenom(?:et)?nom"
    "|піб?|прізвище(?:та|і)?імʼ?я(?:(?:та)?побатькові)?|імʼ?я(?:та|і)?прізвище|піб(?:учня|дитини)",
    "other": "no|nr|lp|id|number|class|form|group|club|team|school|e?mail|notes?|klasa|класс?"
    "|klasse|clase|curso|classe",
}

# Headers that are also surnames.
_MAY_BE_A_NAME = (
    "first|second|last|home|white|black|player|student|form|no|weiss|schwarz|gast|heim|brett|tisch"
    "|schuler|spieler|runde|klasse|gracz|biale|czarne|blancas|blancs|mesa|ronda|tour|тур|board|round"
)

Columns = dict[str, list[int]]
Needs = Callable[[Columns], list[int]]  # The columns of names, or none if a row is no header.


class Block(NamedTuple):
    """A header and the rows below it. Blocks may stand side by side, or one below another."""

    header: Row
    columns: Columns
    rows: list[Row]


def find_blocks(ledger: Ledger, needs: Needs) -> list[Block]:
    rows = _candidates(ledger)
    for index, row in enumerate(rows[:20]):
        if needs(columns := _roles(row)) and _is_header(rows, index):
            return _blocks(ledger, Block(row, columns, rows[index + 1 :]), needs)
    return []


def warn_of_header_words(ledger: Ledger, needs: Needs) -> None:
    """For a table that is read with no header."""
    for row in without_remarks(ledger.table.rows):
        if needs(_roles(row)) and all(map(_role, filter(None, row.cells))):
            ledger.warn(row, "class.row_read_too")


def chosen_blocks(ledger: Ledger, choices: Sequence[str], roles: Sequence[str]) -> list[Block]:
    """`choices` are headers, numbers or letters, one for each of the `roles`."""
    rows = _candidates(ledger)

    def below(index: int, found: list[int]) -> list[Block]:
        chosen: Columns = {}
        for role, at in zip(roles, found, strict=True):
            chosen.setdefault(role, []).append(at)
        header = rows[index] if index >= 0 else Row(0, [], "")
        block = Block(header, _roles(header) | chosen, rows[index + 1 :])
        return _blocks(ledger, block, lambda columns: found if columns is block.columns else [])

    for index, row in enumerate(rows[:20]):
        cells = list(map(_bare, row.cells))
        if all(_bare(choice) in cells for choice in choices):
            return below(index, [cells.index(_bare(choice)) for choice in choices])
    if not rows:
        raise Fault("bad-table", Message("table.empty"))
    width = max(len(row.cells) for row in rows)
    found = [_position(choice) for choice in choices]
    if wrong := [choice for choice, at in zip(choices, found, strict=True) if not 0 <= at < width]:
        widest = next(row.cells for row in rows if len(row.cells) == width)
        shown = some_of(map(quoted, widest))
        advice = f"Give headers, numbers or letters. The columns are {shown}."
        raise WrongCall(f"The table has no column {quoted(wrong[0])}.", advice)
    first, *second = rows[:2]
    stacked = zip(first.cells, second[0].cells if second else (), strict=False)
    tops_numbers = any(lower.isdigit() and not upper.isdigit() for upper, lower in stacked)
    if (_roles(first) and _is_header(rows, 0)) or tops_numbers:
        return below(0, found)
    ledger.warn(first, "class.row_read_too")
    return below(-1, found)


def pair_columns(columns: Columns) -> list[int]:
    return [columns["home"][0], columns["away"][0]] if {"home", "away"} <= set(columns) else []


def name_columns(columns: Columns) -> list[int]:
    """Beside a first name, "Name" is the surname, and beside a surname, "Nombre" the first name."""
    first, last, name = (columns.get(role, [])[:1] for role in ("first", "last", "name"))
    return columns.get("chosen") or ((first or name) + (last or name) if first or last else name)


def _candidates(ledger: Ledger) -> list[Row]:
    """Without plain remarks. A cell of `#` alone may head the numbers."""
    return [row for row in ledger.table.rows if not re.match(rf"{REMARK}\s*+\D", row.cell(0))]


def _is_header(rows: list[Row], index: int) -> bool:
    """Words that may be names make a header only where they stand above rows unlike their own."""
    row, below = rows[index], rows[index + 1 : index + 21]
    if _is_surely_a_header(row):
        return bool(below) or not index
    cells = list(filter(None, row.cells))
    is_known = sum(bool(_role(cell)) for cell in cells) >= min(2, len(cells))
    is_like_data = _shape(row) in map(_shape, below)
    tops_the_data = not (index and _shape(rows[index - 1]) == _shape(row))
    return tops_the_data and (is_known or (bool(below) and not is_like_data))


def _is_surely_a_header(row: Row) -> bool:
    return any(_role(cell) and not re.fullmatch(_MAY_BE_A_NAME, _bare(cell)) for cell in row.cells)


def _shape(row: Row) -> list[tuple[int, bool, bool]]:
    cells = ((at, cell) for at, cell in enumerate(row.cells) if cell)
    return [(at, any(map(str.isdigit, cell)), " " in cell) for at, cell in cells]


def _blocks(ledger: Ledger, first: Block, needs: Needs) -> list[Block]:
    """`first` still holds all the rows below it."""
    names = needs(first.columns)
    for row in without_remarks([r for r in ledger.table.rows if r.number < first.header.number]):
        if all(row.cell(at) and not re.search(r"[\d:]", row.cell(at)) for at in names):
            ledger.warn(row, "class.title", text=quoted(row.text))
    stacked = [first._replace(rows=[])]
    for row in first.rows:
        header, columns, above = stacked[-1]
        words = [(_bare(row.cell(at)), _bare(header.cell(at))) for at in needs(columns)]
        is_second_tier = not above and all(map(_role, filter(None, row.cells)))
        is_no_player = all(_role(own) for own, _ in words if own)
        may_head = is_second_tier or (is_no_player and _is_surely_a_header(row))
        figures = (at for role in ("table", "result", "home goals") for at in columns.get(role, ()))
        if any(row.cell(at)[:1].isdigit() for at in figures):  # A game of Player 1 and Player 2.
            stacked[-1].rows.append(row)
        elif all(own == head != "" for own, head in words):
            stacked.append(Block(row, columns, []))
        elif needs(_roles(row)) and may_head:
            stacked.append(Block(row, _roles(row), []))
        else:
            stacked[-1].rows.append(row)
    stacked = [block for block in stacked if block.rows] or stacked[:1]
    ledger.headers = {block.header.number: block.header for block in stacked}
    blocks = [part for block in stacked for part in _side_by_side(block, needs)]
    for block in blocks[1:]:
        name = block.header.cell(needs(block.columns)[0])
        ledger.warn(block.header, "table.another_block", header=quoted(name))
    return blocks


def _side_by_side(block: Block, needs: Needs) -> Iterator[Block]:
    """A block has each role's next column. One column of rounds may serve them all."""
    header, columns, rows = block._replace(rows=without_remarks(block.rows))
    names = needs(columns)
    while len(needs(columns)) == len(names):
        yield Block(header, columns, rows)
        rest = {role: at[1:] for role, at in columns.items() if at[1:]}
        columns = {role: at for role, at in columns.items() if role == "round"} | rest


def _roles(row: Row) -> Columns:
    columns = defaultdict(list)
    for index, cell in enumerate(row.cells):
        columns[_role(cell)].append(index)
    if columns["away"] and not columns["home"]:  # First and Second, or Player and Opponent.
        columns["home"] = columns["first"] or columns["name"]
    return {role: found for role, found in columns.items() if role and found}


@lru_cache(4096)
def _role(cell: str) -> str:
    bare = _bare(cell)
    return next((role for role, words in _ROLES.items() if re.fullmatch(words, bare)), "")


def _position(choice: str) -> int:
    if re.fullmatch("[0-9]{1,3}", choice):
        return int(choice) - 1
    return ord(choice.lower()) - ord("a") if re.fullmatch("[A-Za-z]", choice) else -1


def _bare(cell: str) -> str:
    return re.sub(r"[\W_]", "", folded(cell[:200]))
