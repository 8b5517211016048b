"""The players on the board, from options or from a position file."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from xrsoccer_paper.base.checked_toml import TomlFile
from xrsoccer_paper.base.faults import Fault, InputWarning
from xrsoccer_paper.base.messages import English
from xrsoccer_paper.base.text import plain, quoted
from xrsoccer_paper.bb.board import SIDES, Side, Square, parse_square

FORMAT = 1
MOST_AGILITY = 6
MOST_ARMOUR = 12
USUAL_AGILITY = 3
USUAL_ARMOUR = 8

_FLAGS = ("keeper", "shoot", "down")
_MOST = {"ag": MOST_AGILITY, "av": MOST_ARMOUR}
_WORD = re.compile(r"[^\s,;]+")
_STAT = re.compile("(?P<name>ag|av)(?P<value>[0-9]{1,2})")
_STAT_NAME_AND_GAP = re.compile(r"\b(?P<name>ag|av)[ =:]+")  # As in "ag 4" or "av=9".


class Player(NamedTuple):
    side: Side
    square: Square
    agility: int = USUAL_AGILITY
    armour: int = USUAL_ARMOUR
    keeper: bool = False
    shoot: bool = False
    down: bool = False

    def __str__(self) -> str:
        role = "keeper" if self.keeper else "player"
        return f"{self.side.title()}'s {role} on {self.square}"


class Formation:
    """The players of both sides, by their squares."""

    def __init__(self, players: Iterable[Player] = ()) -> None:
        self.at: dict[Square, Player] = {}
        for player in players:
            self.add(player)

    def add(self, player: Player) -> None:
        if player.square in self.at:
            raise Fault("square-taken", f"Two players stand on {player.square}.")
        if player.keeper and (first := self.keeper(player.side)):
            cause = f"{player.side.title()} has two keepers, on {first.square} and {player.square}."
            raise Fault("two-keepers", cause)
        self.at[player.square] = player

    def team(self, side: Side) -> list[Player]:
        return [player for _, player in sorted(self.at.items()) if player.side == side]

    def keeper(self, side: Side) -> Player | None:
        return next((player for player in self.team(side) if player.keeper), None)

    def standing_on(self, square: Square) -> Player | None:
        player = self.at.get(square)
        if player is None or player.down:
            return None
        return player

    def must_stand_on(self, square: Square, role: str) -> Player:
        """Return the player who stands on `square`, or refuse the action that needs him."""
        if square not in self.at:
            ways = '{@home} "{square}" or {@away} "{square}", or in {@position_file}.'
            advice = English("Give the {role} with " + ways, role=role, square=square)
            raise Fault("no-player", f"There is no player on {square}.", advice)
        if self.at[square].down:
            raise Fault("player-down", f"The {role} on {square} is down.")
        return self.at[square]

    def tackle_zones(self, player: Player) -> int:
        """Count the standing opponents next to `player`."""
        return sum(
            1
            for other in self.at.values()
            if other.side != player.side
            and not other.down
            and other.square.steps_to(player.square) == 1
        )


def parse_player(text: str, side: Side) -> Player:
    """Read a square, and then any of agN, avN, keeper, shoot and down."""
    without_gaps = _STAT_NAME_AND_GAP.sub(r"\g<name>", plain(text).lower())
    words = _WORD.findall(without_gaps)
    square = parse_square(words[0] if words else "")
    stats: dict[str, int] = {}
    for word in words[1:]:
        if word in _FLAGS:
            continue
        found = _STAT.fullmatch(word)
        if not found:
            raise _stray_word(word, text)
        name = found["name"]
        value = int(found["value"])
        if name in stats or not 1 <= value <= _MOST[name]:
            raise _stray_word(word, text)
        stats[name] = value
    return Player(
        side,
        square,
        agility=stats.get("ag", USUAL_AGILITY),
        armour=stats.get("av", USUAL_ARMOUR),
        keeper="keeper" in words,
        shoot="shoot" in words,
        down="down" in words,
    )


def _stray_word(word: str, text: str) -> Fault:
    advice = (
        f"After one square come any of ag1 to ag{MOST_AGILITY}, av1 to av{MOST_ARMOUR}, "
        "keeper, shoot and down, once each."
    )
    return Fault("bad-player", f"{quoted(word)} does not belong in {quoted(text)}.", advice)


def read_position_file(path: str) -> tuple[Formation, list[InputWarning]]:
    file = TomlFile(path, "bad-position")
    file.check_format(FORMAT)
    file.check_keys("", file.values, ("format", *SIDES))
    formation = Formation()
    for side in SIDES:
        entries = file.values.get(side, [])
        file.check_kind("", side, entries, list)
        for entry in entries:
            if not isinstance(entry, str):
                advice = f'Write {side} = ["h20 ag4 shoot", "g19"].'
                raise file.fault("", side, f"Each player of {side} is text in quotes.", advice)
            try:
                formation.add(parse_player(entry, side))
            except Fault as fault:
                fault.file = path
                fault.place = file.place_of_value(side, entry)
                raise
    return formation, file.warnings
