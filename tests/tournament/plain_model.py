"""What a tournament should hold, in lists and dictionaries. It uses nothing of the product."""

from dataclasses import dataclass, field
from itertools import combinations
from math import ceil, log2


@dataclass
class Game:
    table: int
    players: list  # Home and Away, or one who has a bye.
    scores: dict = field(default_factory=dict)  # By source.
    has_moves: bool = False

    @property
    def is_bye(self):
        return len(self.players) == 1

    @property
    def source(self):
        return next((own for own in ("organiser", "report", "record") if own in self.scores), None)

    @property
    def score(self):
        return self.scores.get(self.source)

    @property
    def has_begun(self):
        return self.has_moves or bool(self.scores)

    @property
    def winner(self):
        if self.is_bye:
            return self.players[0]
        if self.score is None:
            return None
        return self.players[self.score.index(max(self.score))]


@dataclass
class Round:
    number: int
    draw: str
    games: list
    came_through: set  # The winners of the round before, when this one was drawn.

    @property
    def players(self):
        return [player for game in self.games for player in game.players]

    @property
    def winners(self):
        return {game.winner for game in self.games}

    @property
    def has_begun(self):
        return any(game.has_begun for game in self.games)

    @property
    def is_complete(self):
        return None not in self.winners


@dataclass
class Model:
    """The lot is the product's, so a new round is checked and then copied."""

    system: str
    names: dict  # By player.
    rounds: list = field(default_factory=list)
    is_drawing: bool = False  # Whether the product should now have one more round.

    SWISS_ROUNDS = 3

    @property
    def games(self):
        """The newest come first."""
        rounds = reversed(self.rounds)
        return [(round, game) for round in rounds for game in round.games if not game.is_bye]

    @property
    def is_complete(self):
        return all(round.is_complete for round in self.rounds)

    def draw_again(self, number):
        del self.rounds[number - 1 :]
        self.is_drawing = True

    def follow_bracket(self):
        if self.system != "knockout":
            return
        for before, round in zip(self.rounds, self.rounds[1:], strict=False):
            if not before.is_complete:
                return
            if before.winners != round.came_through:
                if not any(later.has_begun for later in self.rounds[before.number :]):
                    self.draw_again(round.number)
                return

    def can_remove(self, player):
        for round in self.rounds:
            is_past = round is not self.rounds[-1]
            for game in round.games:
                has_led_on = is_past and (self.system == "knockout" or not game.is_bye)
                if player in game.players and (game.has_begun or has_led_on):
                    return False
        return True

    def remove(self, player):
        del self.names[player]
        for round in self.rounds:
            for game in round.games:
                game.players = [other for other in game.players if other != player]
            round.games = [game for game in round.games if game.players]

    def add_round(self, draw, games):
        before = self.rounds[-1].winners if self.rounds else set()
        round = Round(len(self.rounds) + 1, draw, games, before)
        assert len(round.players) == len(set(round.players))
        if self.system == "swiss" or not self.rounds:
            assert set(round.players) == set(self.names)
        elif self.system == "all-play-all":
            assert set(round.players) == set(self.rounds[0].players)
            assert self.pairs.isdisjoint(frozenset(own.players) for own in games if not own.is_bye)
        else:
            is_final = len(before) <= 2
            contenders = games[0].players if is_final else round.players
            assert set(contenders) == before
        self.rounds.append(round)
        self.is_drawing = False

    @property
    def pairs(self):
        return {frozenset(game.players) for _, game in self.games}

    def check_is_over(self):
        assert self.is_complete
        entrants = self.rounds[0].players
        if self.system == "swiss":
            assert len(self.rounds) == self.SWISS_ROUNDS
        elif self.system == "all-play-all":
            assert self.pairs == set(map(frozenset, combinations(entrants, 2)))
        else:
            assert len(self.rounds) >= ceil(log2(len(entrants)))

    def goals_for(self, player):
        games = [game for _, game in self.games if player in game.players and game.score]
        return sum(game.score[game.players.index(player)] for game in games)
