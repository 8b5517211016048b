"""Where a tournament stands, and the round that comes next."""

import random
from collections.abc import Sequence, Set
from typing import NamedTuple

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.club import brackets
from xrsoccer_paper.club.brackets import Round, halvings, rounds_left
from xrsoccer_paper.club.pairing import Pairing, Past, next_round
from xrsoccer_paper.club.settings import Settings
from xrsoccer_paper.club.standings import tournament_standings
from xrsoccer_paper.reports.as_json import Json
from xrsoccer_paper.spreadsheets.names import key_of
from xrsoccer_paper.spreadsheets.results import Result


class State(NamedTuple):
    settings: Settings
    players: Sequence[str]
    absent: Set[str]
    rounds: Sequence[Round]

    def after(self, rounds: int) -> "State":
        return self._replace(rounds=self.rounds[:rounds])

    @property
    def results(self) -> list[Result]:
        return [result for round in self.rounds for result in round.values()]

    @property
    def league_length(self) -> int:
        """The rounds before any knockout."""
        system, rounds = self.settings.system, self.settings.rounds
        players = brackets.entrants(self.rounds) or len(self.players)
        if system == "all-play-all":
            return min(rounds or players, players - 1 + players % 2)
        return rounds or halvings(players) if system == "swiss" else 0

    @property
    def knockout(self) -> Sequence[Round]:
        return self.rounds[self.league_length :]

    @property
    def has_forfeits_drawn(self) -> bool:
        """Whether absence from the newest round is a forfeit, and not a missed round."""
        return self.settings.system != "swiss" or bool(self.knockout)

    @property
    def stage(self) -> Message:
        """The newest round by its number, and by its name if it has one."""
        left = rounds_left(self.knockout) if self.knockout else None
        key = {0: "tournament.final", 1: "tournament.semi_final", None: "common.round"}
        return Message(key.get(left, "tournament.knockout"), round=len(self.rounds))

    @property
    def missing(self) -> list[int]:
        """The tables of the newest round that lack a result. A knockout game needs a winner."""
        round = self.rounds[-1] if self.rounds else {}
        if not self.knockout:
            return [table for table, result in round.items() if result.score is None]
        # A double forfeit stands, unless it would leave nobody to win the tournament.
        contenders = list(round) if rounds_left(self.knockout) else [1]
        undecided = [table for table, result in round.items() if not result.winner]
        vacant = {table for table in undecided if round[table].is_forfeit}
        vacant -= set(contenders) if vacant >= set(contenders) else set()
        return [table for table in undecided if table not in vacant]

    @property
    def waiting(self) -> dict[int, list[int]]:
        """The tables that are missing, by round."""
        numbers = range(1, len(self.rounds) + 1)
        return {number: tables for number in numbers if (tables := self.after(number).missing)}

    @property
    def needs_winner(self) -> bool:
        """Whether a knockout game has a score that does not decide it."""
        return any(self.rounds[n - 1][t].score for n, own in self.waiting.items() for t in own)

    @property
    def plays_for_third(self) -> bool:
        return bool(self.knockout) and not rounds_left(self.knockout) and len(self.tables) > 1

    @property
    def is_finished(self) -> bool:
        if self.waiting or len(self.rounds) < max(1, self.league_length):
            return False
        return rounds_left(self.knockout) <= 0 if self.knockout else not self.settings.final

    @property
    def tables(self) -> list[Pairing]:
        seats = (pair for round in self.rounds[-1:] for pair in round.items())
        return [Pairing(len(self.rounds), table, r.home, r.away) for table, r in seats]

    def standings(self) -> list[Json]:
        places = brackets.knockout_places(self.knockout)
        return tournament_standings(self.players, self.results, places)

    def next_round(self) -> list[Pairing]:
        system, number = self.settings.system, len(self.rounds) + 1
        rng = random.Random(f"{self.settings.seed} {number}")
        past = Past(self.results, is_strict=True)
        players = sorted(self.players, key=key_of)  # The order of the rows is the teacher's.
        seeds = rng.sample(players, len(players))
        if number <= self.league_length:
            if system == "swiss":
                return next_round(self._present(players), past, rng)
            draw = brackets.all_play_all(seeds, self.rounds)
            return [Pairing(number, table, *names) for table, names in draw.items()]
        if system != "knockout" and not self.knockout:
            ranks = {row["player"]: row["rank"] for row in self.standings()}
            seeds = self._present(sorted(seeds, key=ranks.__getitem__))[: self.settings.final]
        pairings = []
        for table, (home, away) in brackets.knockout(seeds, self.knockout).items():
            if away and past.seated((key_of(home), key_of(away)), rng)[0] != key_of(home):
                home, away = away, home
            pairings.append(Pairing(number, table, home, away))
        return pairings

    def _present(self, players: Sequence[str]) -> list[str]:
        if len(present := [name for name in players if name not in self.absent]) < 2:
            raise Fault("not-paired", Message("tournament.too_few"))
        return present
