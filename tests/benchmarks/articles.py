from tests.benchmarks.measuring import Figure, best_seconds, command
from tests.helpers import EXAMPLES
from xrsoccer_paper.articles.publishing import FORMATS

FULL_GAME = EXAMPLES / "full-game.xrs"


def figures():
    for format in FORMATS:
        one, ten = best_seconds(
            command("article", FULL_GAME, "-o", f"one.{format}"),
            command("article", *[FULL_GAME] * 10, "-o", f"ten.{format}"),
            rounds=2,
        )
        yield Figure(f"the full example as an article, .{format}", one, "s", at_most=3)
        yield Figure("  ten such games, against one", ten / one, "times", at_most=12)
