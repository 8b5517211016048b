"""What a header's words mean, in seven languages."""

import re
from functools import lru_cache

from xrsoccer_paper.spreadsheets.names import LONGEST_NAME, folded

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


@lru_cache(4096)
def role_of(cell: str) -> str:
    """Return what a column with this header holds, or "" if the words are not known."""
    word = bare(cell)
    for role, pattern in _ROLES.items():
        if re.fullmatch(pattern, word):
            return role
    return ""


def is_only_a_header(cell: str) -> bool:
    """Whether it is a known header that is nobody's surname."""
    return bool(role_of(cell)) and not re.fullmatch(_MAY_BE_A_NAME, bare(cell))


def bare(cell: str) -> str:
    """Return the cell without capitals, accents, spaces or signs."""
    return re.sub(r"[\W_]", "", folded(cell[:LONGEST_NAME]))
