import random
import resource
import time
from itertools import count, islice
from pathlib import Path

from tests.benchmarks.measuring import Figure, best_seconds, command
from tests.computer.prover import HOUSE_RULES, position_of
from tests.helpers import EXAMPLES, cases, record_of
from xrsoccer_paper import Game, Rules, read_games
from xrsoccer_paper.computer.analysis import analyse
from xrsoccer_paper.computer.player import choose
from xrsoccer_paper.computer.tactics import Tactics
from xrsoccer_paper.game.pitch import GATES


def processor_seconds(work):
    """The processor time of a whole process, which other work disturbs less than the clock."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    work()
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def can_force(attacker, defender, drawn, ball, within):
    """Whether a goal is sure. On open positions the plain prover is too slow for this."""
    if attacker.can_score(drawn, ball):
        return True
    if within == 1:
        return False

    def fails(reply, drawn):
        if reply.end in GATES:
            return GATES[reply.end] == attacker.side
        return can_force(attacker, defender, drawn | reply.lines, reply.end, within - 1)

    for move in attacker.moves(drawn, ball):
        if move.end not in GATES:
            after = drawn | move.lines
            if all(fails(reply, after) for reply in defender.moves(after, move.end)):
                return True
    return False


def goals_in_three():
    """The first such position, if any, in the last nine of each game of `normal` against itself."""
    for seed in count():
        rules = HOUSE_RULES[seed % 4]
        game = Game(Rules(1, rules.after_carry, rules.third_part_carry))
        positions = []
        while not game.winner:
            positions.append(position_of(game))
            game.play(choose(positions[-1], "normal", seed))
        for position in positions[-9:]:
            tactics = Tactics(position)
            state = (tactics.mover, tactics.other, tactics.drawn, position.ball)
            if can_force(*state, 3) and not can_force(*state, 2):
                yield position
                break


def long_game(seed):
    """Random moves, but a goal only when there is no other move."""
    game = Game()
    rng = random.Random(seed)
    while not game.winner:
        game.play(rng.choice(Tactics(position_of(game)).quiet or game.legal_moves()))
    return game


def figures():
    times = best_seconds(*(command("puzzles", "--seed", seed) for seed in (1, 2, 3)), rounds=1)
    yield Figure("12 normal puzzles, the slowest of three seeds", max(times), "s", at_most=30)

    longest = max(map(long_game, range(20)), key=lambda game: len(game.moves))
    Path("long.xrs").write_text(longest.record())
    for path in (EXAMPLES / "first-game.xrs", EXAMPLES / "full-game.xrs", Path("long.xrs")):
        [game] = read_games(path)
        seconds = processor_seconds(command("review", path, "-o", "review.pdf"))
        what = f"the review of a game of {len(game.moves)} moves, as a booklet"
        yield Figure(what, seconds, "s", at_most=30)

    calls = [("analyse", EXAMPLES / "full-game.xrs", "--upto", n) for n in range(0, 300, 60)]
    times = [processor_seconds(command(*call, "--seed", 1)) for call in calls]
    detail = f"the mean is {sum(times) / len(times):.2f} s"
    yield Figure(f"the slowest analyse of {len(times)} positions", max(times), "s", detail=detail)

    found = 0
    for position in islice(goals_in_three(), 20):
        best = analyse(position, seed=1)[0]
        if best.goal_for == position.turn and best.goal_in == 3:
            found += 1
    yield Figure("goals in three that analyse finds, of 20", found, "", at_least=19)

    times = []
    for case in cases("games")[:4]:
        end = record_of(case).game
        for length in range(0, len(end.moves), 25):
            position = end.after(length).position
            start = time.process_time()
            choose(position, "strong", 1)
            times.append(time.process_time() - start)
    detail = f"the mean is {sum(times) / len(times):.2f} s"
    yield Figure(
        f"strong's slowest move in {len(times)} positions",
        max(times),
        "s",
        at_most=1.2,
        detail=detail,
    )
