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
MOST_AGILITY, MOST_ARMOUR = 6, 12
USUAL_AGILITY, USUAL_ARMOUR = 3, 8

_FLAGS = ("keeper", "shoot", "down")  # In the order of a Player's fields.
_VALUES = {"ag": MOST_AGILITY, "av": MOST_ARMOUR}


class Player(NamedTuple):
    side: Side
    square: Square
    agility: int = USUAL_AGILITY
    armour: int = USUAL_ARMOUR
    keeper: bool = False
    shoot: bool = False
    down: bool = False

    def __str__(self) -> str:
        return f"{self.side.title()}'s {'keeper' if self.keeper else 'player'} on {self.square}"


class Position:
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
        return None if player is None or player.down else player

    def must_stand_on(self, square: Square, role: str) -> Player:
        if square not in self.at:
            ways = '{@home} "{square}" or {@away} "{square}", or in {@position_file}.'
            advice = English("Give the {role} with " + ways, role=role, square=square)
            raise Fault("no-player", f"There is no player on {square}.", advice)
        if self.at[square].down:
            raise Fault("player-down", f"The {role} on {square} is down.")
        return self.at[square]

    def tackle_zones(self, player: Player) -> int:
        opponents = (other for other in self.at.values() if other.side != player.side)
        return sum(not o.down and o.square.steps_to(player.square) == 1 for o in opponents)


def parse_player(text: str, side: Side) -> Player:
    """A square, then any of agN, avN, keeper, shoot and down."""
    tidy = re.sub(r"\b(a[gv])[ =:]+", r"\1", plain(text).lower())
    first, *words = re.findall(r"[^\s,;]+", tidy) or [""]
    square = parse_square(first)
    values: dict[str, int] = {}
    for word in words:
        found = re.fullmatch("(a[gv])([0-9]{1,2})", word)
        if found and 1 <= int(found[2]) <= _VALUES[found[1]] and found[1] not in values:
            values[found[1]] = int(found[2])
        elif word not in _FLAGS:
            advice = (
                f"After one square come any of ag1 to ag{MOST_AGILITY}, av1 to av{MOST_ARMOUR}, "
                "keeper, shoot and down, once each."
            )
            raise Fault("bad-player", f"{quoted(word)} does not belong in {quoted(text)}.", advice)
    agility, armour = values.get("ag", USUAL_AGILITY), values.get("av", USUAL_ARMOUR)
    return Player(side, square, agility, armour, *(flag in words for flag in _FLAGS))


def read_position(path: str) -> tuple[Position, list[InputWarning]]:
    file, position = TomlFile(path, "bad-position"), Position()
    file.check_format(FORMAT)
    file.check_keys("", file.values, ("format", *SIDES))
    for side in SIDES:
        entries = file.values.get(side, [])
        file.check_kind("", side, entries, list)
        for entry in entries:
            if not isinstance(entry, str):
                advice = f'Write {side} = ["h20 ag4 shoot", "g19"].'
                raise file.fault("", side, f"Each player of {side} is text in quotes.", advice)
            try:
                position.add(parse_player(entry, side))
            except Fault as fault:
                fault.file, fault.place = path, file.place_of_value(side, entry)
                raise
    return position, file.warnings
