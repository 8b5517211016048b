"""The grammar of words: where one ends, and what it means."""

import re

from xrsoccer_paper.game.notation import SEPARATORS, WAY_WORD, parse_word
from xrsoccer_paper.game.rules import Score
from xrsoccer_paper.records import tokens
from xrsoccer_paper.records.marks import without_marks
from xrsoccer_paper.records.tokens import Token

# Separators, a spreadsheet's quotes, and dashes or rules that stand alone.
GAP = re.compile(
    rf"""[{SEPARATORS}"']*+"""
    rf"""(?>(?:(?=[-=/_])(?:=(?=")|(?:-++|/|[=_]{{3,}}+)(?![^{SEPARATORS}]))[{SEPARATORS}"']*+)*)"""
)
_MONTH = r"""(?i:
    jan(?:uary?)? | feb(?:ruary?)? | mar(?:ch)? | märz | apr(?:il)? | ma[iy] | jun[ei]? | jul[iy]?
  | aug(?:ust)? | sep(?:t|tember)? | o[ck]t(?:ober)? | nov(?:ember)? | de[cz](?:ember)?
)"""
_DATE = rf"""
    [0-9]{{4}}[./-][0-9?]{{1,2}}[./-][0-9?]{{1,2}}
  | [0-9]{{1,2}}+ (?:
        [./-]\ ?[0-9]{{1,2}}[./-]\ ?[0-9]{{4}}
      | [./][0-9]{{1,2}}[./][0-9]{{2}}
      | -[0-9]{{1,2}}-[0-9]{{2}}
      | \.?\ ?(?=[^\W\d]{{3}}) (?:[^\W\d]++\ [0-9]{{4}} | {_MONTH} (?![,;\s]+[0-7]{{3}}\b))
    )
"""
_NUMBER = rf"""
    (?i:move\ ?)? [0-9]{{1,4}}+
    (?: \.\ ?\.{{2,}} | \.\.?\)? | \) | :(?![^{SEPARATORS}"]) | :(?=[0-7]{{3}}) )
"""
_BALL = r"(?:@|-?>) \s*+ [a-zA-Z][0-9]{1,2} \b"
# Directions in words run on as one move, so that one too many or a misspelt one spoils it all.
# Only whole threes are several moves, and not where they may be three slanting parts.
_NEXT_WAY = f"[{SEPARATORS}]++{WAY_WORD}"
_THREE_WAYS = rf"{WAY_WORD} (?:\ ++{WAY_WORD}){{2}}"
_UPRIGHT, _LEVEL = "(?:up|down|north|south)", "(?:left|right|west|east)"
_SLANT = rf"(?i: {_UPRIGHT}\ ++{_LEVEL} | {_LEVEL}\ ++{_UPRIGHT} ) [{SEPARATORS}]*+"
_IN_WORDS = rf"""(?={WAY_WORD}) (?:
    (?!(?:{_SLANT}){{3}}) {_THREE_WAYS}
    (?=(?:[{SEPARATORS}]++{_THREE_WAYS}){{1,30}}+ (?!{_NEXT_WAY}))
  | {WAY_WORD} (?:{_NEXT_WAY}){{0,30}}+ (?: \ ++[^\W\d]++(?![-:\d]) | \.?[!?]*+ )
) (?![-\w:])"""
# Words that can be nothing longer. They are tried first, for speed alone.
_COMMONEST = rf"[0-9]{{3}}[.)]?+(?!\ \.) | (?i:(?!{WAY_WORD})[a-ln-z])[-\w]*+ | @[a-m][0-9]{{1,2}}"
_OPENERS = r"{(\#\["
# A word or a simple comment, with the gap before it. At anything else, the rest is an empty word.
WORD = rf"""(?x) ( \ *+ (?:{_COMMONEST}) (?![^\ ])
      | {GAP.pattern} (?: \{{ [^{{}}\\]*+ \}} | (?:{_DATE}) (?![\w:]) | {_NUMBER} | {_BALL}
        | {_IN_WORDS} | [^{SEPARATORS}"{_OPENERS}@>]+ (?<!-(?=>)) (?<!') | [^{_OPENERS}] )
    ) | (?s:.+)"""
_NUMBER_OR_BALL = re.compile(f"(?x) ({_NUMBER}) | {_BALL}")
_SCORE = re.compile(r"([0-9]{1,2}) ?[:-] ?([0-9]{1,2})")
_LONGEST_REMEMBERED = 24
_MOST_REMEMBERED = 20_000  # Room for every move in points, of which there are some 13,000.


class _Meanings(dict[str, Token]):
    def __missing__(self, piece: str) -> Token:
        token = _meaning(without_gap(piece))
        if len(self) == _MOST_REMEMBERED:
            self.clear()
        if len(piece) <= _LONGEST_REMEMBERED:
            self[piece] = token
        return token


meaning_of = _Meanings().__getitem__


def without_gap(piece: str) -> str:
    word = piece.lstrip(" ")
    # A dash that ends the piece is the word, and no part of the gap.
    return word if word[:1].isalnum() else word[gap_end(word + "?", 0) :]


def gap_end(text: str, start: int) -> int:
    gap = GAP.match(text, start)
    return gap.end() if gap else start


def parse_score(text: str) -> Score | None:
    found = _SCORE.fullmatch(text)
    return Score(int(found[1]), int(found[2])) if found else None


def may_spell_a_move(word: str) -> bool:
    """Whether its letters are all compass directions, or all stand-ins for 0 and 1."""
    letters = set(filter(str.isalpha, word.lower()))
    return letters <= set("nesw") or letters <= set("oil")


def _meaning(word: str) -> Token:
    if word.startswith("{") and word.endswith("}"):
        return tokens.Note(word[1:-1].strip(), "{")
    bare = word if word[-1:].isalnum() and "$" not in word else without_marks(word)
    move, marks = parse_word(bare), word[len(bare) :]
    if move:
        move.marks = marks
        score = parse_score(bare) if move.form == "dashed" else None
        return move if score is None else tokens.MoveOrScore(move, tokens.ScoreClaim(score, marks))
    if found := _NUMBER_OR_BALL.fullmatch(word):
        if found[1]:
            return tokens.Number(int(re.sub(r"\D", "", word)), word.endswith(".."))
        return tokens.BallClaim(word.lstrip("@->").strip().lower())
    if (score := parse_score(bare)) is not None or bare == "*":
        return tokens.ScoreClaim(score)
    if bare.lower() == "goal":
        return tokens.GoalClaim()
    return tokens.Nonsense(bool(re.fullmatch(f"(?x){_DATE}", word))) if bare else tokens.Note(marks)
