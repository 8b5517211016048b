"""The built site in Chromium, timed by the page's own clock."""

from pathlib import Path
from statistics import median

from tests.benchmarks.measuring import Figure
from tests.benchmarks.serving import LONG
from tests.benchmarks.site_sizes import built_site
from tests.engines import Chromium
from tests.static_site.visiting import Host, Visitor

VERDICTS = 100
# From the start of the visit until the frame's page has loaded with its scripts.
MILLISECONDS_TO_LOAD = """
const [frame] = performance.getEntriesByType('navigation');
return performance.timeOrigin + frame.loadEventEnd - top.performance.timeOrigin"""
# Plays a move and waits for a person's turn. Gives that time, and the longest that the page stood.
PLAY = """
const [move, done] = arguments, before = document.querySelector('#move'), start = performance.now();
let last = start, longestPause = 0;
before.value = move;
before.form.requestSubmit();
const timer = setInterval(() => {
  const now = performance.now(), field = document.querySelector('#move');
  longestPause = Math.max(longestPause, now - last);
  last = now;
  if (!field || field === before) return;
  clearInterval(timer);
  done({taken: now - start, longestPause, isRefused: field.value !== ''});
}, 5)"""


def play(visitor, move):
    timing = visitor.driver.execute_async_script(PLAY, move)
    assert not timing["isRefused"], move
    return timing


def verdict_milliseconds(visitor):
    """Each runs from "Play" until the move is stored and its verdict is on the page."""
    visitor.go("/new")
    visitor.choose("#field-goals", 11)
    visitor.tap("button.main")
    return sorted(play(visitor, move)["taken"] for move in LONG[:VERDICTS])


def against_the_computer(visitor):
    visitor.go("/new")
    visitor.choose("#field-opponent", "strong")
    visitor.tap("button.main")
    return play(visitor, LONG[0])


def seconds_to_return(host, address):
    """The browser is started afresh, so it has only what it has stored."""
    with Chromium(Path("browser")) as browser:
        visitor = Visitor(browser, host)
        visitor.visit(address)
        visitor.step_in()
        assert visitor.each("#move")
        return visitor.run(MILLISECONDS_TO_LOAD) / 1000


def figures():
    with Host(built_site(), "host") as host:
        with Chromium(Path("browser")) as browser:
            visitor = Visitor(browser, host)
            verdicts = verdict_milliseconds(visitor)
            long_game = visitor.address
            thinking = against_the_computer(visitor)
            visitor.wait_until_kept()
        returns = [seconds_to_return(host, long_game) for _ in range(3)]
    each = ", ".join(f"{seconds:.1f}" for seconds in returns)
    yield Figure(
        "second visit, until the referee is ready", median(returns), "s", at_most=4, detail=each
    )
    yield Figure(
        "95 of 100 verdicts, stored and shown, within",
        verdicts[94],
        "ms",
        at_most=200,
        detail=f"half within {median(verdicts):.0f} ms",
    )
    yield Figure(
        "the page's longest pause while `strong` thinks",
        thinking["longestPause"],
        "ms",
        at_most=100,
        detail=f"in {thinking['taken'] / 1000:.1f} s",
    )
