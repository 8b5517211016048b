"""A tournament as typed values. It knows no file, and a change gives a new value."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple, NewType

from xrsoccer_paper.game.rules import Rules, Score, Side

PlayerId = NewType("PlayerId", int)
DrawId = NewType("DrawId", str)  # Random, so that no two draws share one, even across folders.
System = Literal["swiss", "all-play-all", "knockout"]
Ending = Literal["goals", "forfeit", "resignation"]
Source = Literal["organiser", "report", "record"]

SYSTEMS: tuple[System, ...] = ("swiss", "all-play-all", "knockout")
SOURCES: tuple[Source, ...] = ("organiser", "report", "record")  # Each stands over the next.


@dataclass(frozen=True)
class Settings:
    title: str = ""
    language: str = "en"
    paper: str = "a4"
    font: str = ""
    system: System = "swiss"
    rounds: int = 0  # Before the final. 0 is as many as the system needs.
    final: int = 0  # The players in it.
    seed: int = 0
    rules: Rules = field(default_factory=Rules)


@dataclass(frozen=True)
class Player:
    id: PlayerId
    name: str
    former_names: tuple[str, ...] = ()
    is_absent: bool = False


@dataclass(frozen=True)
class Outcome:
    score: Score
    winner: Side | None  # None for a game that was stopped level, or that both forfeited.
    ending: Ending = "goals"


@dataclass(frozen=True)
class Entry:
    """A result as one source gave it."""

    outcome: Outcome
    time: float  # Seconds since 1970.


class Seats(NamedTuple):
    home: PlayerId
    away: PlayerId | None  # None for a bye.


@dataclass(frozen=True)
class Table:
    number: int
    home: PlayerId
    away: PlayerId | None  # None for a bye.
    entries: Mapping[Source, Entry] = field(default_factory=dict)
    has_moves: bool = False  # Whether its record has any.

    @property
    def source(self) -> Source | None:
        """Whose entry counts."""
        for source in SOURCES:
            if source in self.entries:
                return source
        return None

    @cached_property
    def outcome(self) -> Outcome | None:
        """The result that counts, or None while there is none. A bye is a win with no goals."""
        if self.away is None:
            return Outcome(Score(), "home")
        source = self.source
        return None if source is None else self.entries[source].outcome

    @cached_property
    def players(self) -> tuple[PlayerId, ...]:
        return (self.home,) if self.away is None else (self.home, self.away)

    @cached_property
    def winner(self) -> PlayerId | None:
        outcome = self.outcome
        if outcome is None or outcome.winner is None:
            return None
        return self.home if outcome.winner == "home" else self.away

    @property
    def is_forfeit(self) -> bool:
        return self.outcome is not None and self.outcome.ending == "forfeit"

    @property
    def losers(self) -> tuple[PlayerId, ...]:
        """Both lose if both forfeit, and neither in a game that was stopped level."""
        if self.winner is None and not self.is_forfeit:
            return ()
        return tuple(player for player in self.players if player != self.winner)


@dataclass(frozen=True)
class Draw:
    """Who sits where in one round."""

    id: DrawId
    round: int
    tables: tuple[Table, ...]

    @cached_property
    def players(self) -> frozenset[PlayerId]:
        return frozenset(player for table in self.tables for player in table.players)


@dataclass(frozen=True)
class Tournament:
    settings: Settings
    players: tuple[Player, ...]
    draws: tuple[Draw, ...] = ()  # One for each round so far.
    preferred: tuple[PlayerId, ...] = ()  # By the organiser, over a lot for a place in the final.

    @cached_property
    def names(self) -> dict[PlayerId, str]:
        return {player.id: player.name for player in self.players}

    @cached_property
    def absent(self) -> set[PlayerId]:
        return {player.id for player in self.players if player.is_absent}

    def after(self, rounds: int) -> "Tournament":
        """Return the tournament with only its first `rounds` draws."""
        return replace(self, draws=self.draws[:rounds])
