from tests.benchmarks.measuring import Figure, best_seconds, command


def figures():
    # From here the goal's files lie in two ranges, so there is the most to work out.
    players = ("c18", "--home", "c18 ag4 shoot", "--away", "h26 keeper")
    best, chart = best_seconds(
        command("bb", "odds", *players),
        command("bb", "odds", *players, "--map", "-o", "map.pdf"),
        rounds=3,
    )
    yield Figure("the odds for the best square", best, "s", at_most=0.5)
    yield Figure("the map of the odds", chart, "s", at_most=5)
