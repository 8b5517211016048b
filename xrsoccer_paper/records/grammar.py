"""The grammar of words: where one ends, and what it means.

The patterns are written for `re.VERBOSE`, so a space that counts has a backslash.
"""

import re

from xrsoccer_paper.game.notation import SEPARATORS, WAY_WORD, Move, parse_word
from xrsoccer_paper.game.rules import Score
from xrsoccer_paper.records import tokens
from xrsoccer_paper.records.marks import without_marks
from xrsoccer_paper.records.tokens import Token

# A gap is separators, a spreadsheet's quotes, and dashes or rules that stand alone.
_PADDING = rf"""[{SEPARATORS}"']*+"""
_FORMULA_SIGN = '=(?=")'  # As in ="012", which keeps a cell's leading zero.
_LONE_DASHES = rf"(?: -++ | / | [=_]{{3,}}+ ) (?![^{SEPARATORS}])"
_GAP = rf"{_PADDING} (?> (?: (?=[-=/_]) (?: {_FORMULA_SIGN} | {_LONE_DASHES} ) {_PADDING} )* )"

_MONTH = r"""(?i:
    jan(?:uary?)? | feb(?:ruary?)? | mar(?:ch)? | märz | apr(?:il)? | ma[iy] | jun[ei]? | jul[iy]?
  | aug(?:ust)? | sep(?:t|tember)? | o[ck]t(?:ober)? | nov(?:ember)? | de[cz](?:ember)?
)"""
_BEFORE_A_MOVE = r"[,;\s]+[0-7]{3}\b"
_DATE = rf"""
    [0-9]{{4}} [./-] [0-9?]{{1,2}} [./-] [0-9?]{{1,2}}  # 2026-12-25
  | [0-9]{{1,2}}+ (?:
        [./-]\ ? [0-9]{{1,2}} [./-]\ ? [0-9]{{4}}       # 25.12.2026
      | [./] [0-9]{{1,2}} [./] [0-9]{{2}}               # 25/12/26
      | - [0-9]{{1,2}} - [0-9]{{2}}                     # 25-12-26
      | \.?\ ? (?=[^\W\d]{{3}}) (?:
            [^\W\d]++ \ [0-9]{{4}}                      # 25 grudnia 2026
          | {_MONTH} (?!{_BEFORE_A_MOVE})               # 25. Dec, but not 25. May, 012
        )
    )
"""
_NUMBER = rf"""
    (?i:move\ ?)? [0-9]{{1,4}}+ (?:
        \.\ ?\.{{2,}}                                   # 12...
      | \.\.?\)? | \)                                   # 12. or 12)
      | :(?![^{SEPARATORS}"]) | :(?=[0-7]{{3}})         # 12: but not the score 12:1
    )
"""
_BALL = r"(?: @ | -?> ) \s*+ [a-zA-Z][0-9]{1,2} \b"

# Directions in words run on as one move, so that one too many or a misspelt one spoils it all.
# Only whole threes are several moves, and not where they may be three slanting parts.
_NEXT_WAY = f"[{SEPARATORS}]++{WAY_WORD}"
_THREE_WAYS = rf"{WAY_WORD} (?:\ ++{WAY_WORD}){{2}}"
_UPRIGHT = "(?:up|down|north|south)"
_LEVEL = "(?:left|right|west|east)"
_SLANT = rf"(?i: {_UPRIGHT}\ ++{_LEVEL} | {_LEVEL}\ ++{_UPRIGHT} ) [{SEPARATORS}]*+"
_FIRST_OF_SEVERAL_MOVES = rf"""
    (?!(?:{_SLANT}){{3}}) {_THREE_WAYS}
    (?=(?:[{SEPARATORS}]++{_THREE_WAYS}){{1,30}}+ (?!{_NEXT_WAY}))
"""
_MISSPELT_WAY = r"\ ++[^\W\d]++(?![-:\d])"
_RUN_OF_WAYS = rf"{WAY_WORD} (?:{_NEXT_WAY}){{0,30}}+ (?: {_MISSPELT_WAY} | \.?[!?]*+ )"
_IN_WORDS = rf"(?={WAY_WORD}) (?: {_FIRST_OF_SEVERAL_MOVES} | {_RUN_OF_WAYS} ) (?![-\w:])"

_OPENERS = r"{(\#\["  # Of comments and tags, as the inside of a character class.
_SIMPLE_COMMENT = r"\{ [^{}\\]*+ \}"
_OTHER_WORD = rf"""[^{SEPARATORS}"{_OPENERS}@>]+ (?<!-(?=>)) (?<!')"""
_ANY_WORD = rf"""
    {_SIMPLE_COMMENT} | (?:{_DATE}) (?![\w:]) | {_NUMBER} | {_BALL} | {_IN_WORDS}
  | {_OTHER_WORD} | [^{_OPENERS}]
"""
# Words that can be nothing longer when a space follows. They are tried first, for speed alone.
_COMMONEST = rf"""
    [0-9]{{3}} [.)]?+ (?!\ \.)                          # 012 or 123.
  | [0-9]{{1,2}}+ (?: \) | \.(?=\ [0-9]{{3}}) )       # 12) or 12. 012, which is no date
  | [NESW]{{1,2}}+ - [-NESW]*+                          # N-NE-E
  | (?i: (?!{WAY_WORD}) [a-ln-z] ) [-\w]*+              # g11-h12-i12, but not move 12.
  | @[a-m][0-9]{{1,2}}
"""
# A word or a simple comment, with the gap before it. At anything else, the rest is an empty word.
WORD = rf"(?x) ( \ *+ (?:{_COMMONEST}) (?![^\ ]) | {_GAP} (?:{_ANY_WORD}) ) | (?s:.+)"

_GAP_PATTERN = re.compile(_GAP, re.VERBOSE)
_SCORE = re.compile(r"(?P<home>[0-9]{1,2}) ?[:-] ?(?P<away>[0-9]{1,2})")
_NUMBER_OR_BALL = re.compile(f"(?P<number>{_NUMBER}) | {_BALL}", re.VERBOSE)
_LONGEST_REMEMBERED = 24
_MOST_REMEMBERED = 20_000  # Room for every move in points, of which there are some 13,000.


class _Meanings(dict[str, Token]):
    """The tokens of the words seen so far. A lookup is much faster than a call of `lru_cache`."""

    def __missing__(self, piece: str) -> Token:
        token = _meaning(without_gap(piece))
        if len(self) == _MOST_REMEMBERED:
            self.clear()
        if len(piece) <= _LONGEST_REMEMBERED:
            self[piece] = token
        return token


# The token of a word, with or without the gap before it.
meaning_of = _Meanings().__getitem__


def without_gap(piece: str) -> str:
    word = piece.lstrip(" ")
    if word[:1].isalnum():
        return word
    # With something after it, a dash that ends the piece is the word and not the gap.
    return word[gap_end(word + "?", 0) :]


def gap_end(text: str, start: int) -> int:
    gap = _GAP_PATTERN.match(text, start)
    return gap.end() if gap else start


def parse_score(text: str) -> Score | None:
    found = _SCORE.fullmatch(text)
    return Score(int(found["home"]), int(found["away"])) if found else None


def may_spell_a_move(word: str) -> bool:
    """Whether its letters are all compass directions, or all stand-ins for 0 and 1."""
    letters = set(filter(str.isalpha, word.lower()))
    return letters <= set("nesw") or letters <= set("oil")


def _meaning(word: str) -> Token:
    if word.startswith("{") and word.endswith("}"):
        return tokens.Note(word[1:-1].strip(), opener="{")
    if found := _NUMBER_OR_BALL.fullmatch(word):
        if found["number"]:
            return tokens.Number(int(re.sub(r"\D", "", word)), is_repeat=word.endswith(".."))
        return tokens.BallClaim(word.lstrip("@->").strip().lower())
    bare = without_marks(word)
    marks = word[len(bare) :]
    if not bare:
        return tokens.Note(marks)
    if move := parse_word(bare):
        move.marks = marks
        return _move_or_score(move, bare) if move.form == "dashed" else move
    score = parse_score(bare)
    if score is not None or bare == "*":
        return tokens.ScoreClaim(score)
    if bare.lower() == "goal":
        return tokens.GoalClaim()
    return tokens.Nonsense(is_date=bool(re.fullmatch(_DATE, word, re.VERBOSE)))


def _move_or_score(move: Move, word: str) -> Move | tokens.MoveOrScore:
    score = parse_score(word)
    if score is None:
        return move
    return tokens.MoveOrScore(move, tokens.ScoreClaim(score, move.marks))
