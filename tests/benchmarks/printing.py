import os
import sys
from pathlib import Path

import chess
import chess.svg

from tests.benchmarks.measuring import (
    Figure,
    best_seconds,
    command,
    milliseconds,
    peak_megabytes,
    process,
)
from tests.helpers import EXAMPLES, cases, record_of
from xrsoccer_paper.base.messages import english
from xrsoccer_paper.drawing.fonts import Typeface
from xrsoccer_paper.drawing.svg import to_svg
from xrsoccer_paper.figures.diagrams import pages, scene
from xrsoccer_paper.figures.diagrams.diagram import Diagram
from xrsoccer_paper.figures.templates import DIAGRAMS, load_template


def figures():
    yield from _sheets()
    yield from _replay()
    yield from _named_sheets()
    yield from _late_positions()
    yield from _animation()


def _sheets():
    sheet, pad, imports = best_seconds(
        command("sheet"),
        command("sheet", "--pages", 100, "-o", "pad.pdf"),
        process(
            sys.executable, "-c", "import click, reportlab.pdfgen.canvas, reportlab.pdfbase.ttfonts"
        ),
        rounds=15,
    )
    what = "sheet, against importing click and reportlab"
    yield Figure(what, sheet / imports, "times", at_most=1.6, detail=milliseconds(sheet, imports))
    yield Figure("a pad of 100 pages, against one page", pad / sheet, "times", at_most=2)
    yield Figure("a pad of 100 pages", os.path.getsize("pad.pdf") / 1000, "kB", at_most=150)


def _replay():
    (replay,) = best_seconds(command("diagram", EXAMPLES / "full-game.xrs", "-o", "game.html"))
    yield Figure("the full example as HTML", replay, "s", at_most=1)
    yield Figure("the full example as HTML", os.path.getsize("game.html") / 1000, "kB", at_most=400)


def _named_sheets():
    Path("pairs.csv").write_text(
        "".join(f"Ada Lane {n},Łucja Żak {n}\n" for n in range(1000)), "utf-8"
    )
    named = ("sheet", "--pairs", "pairs.csv", "-o", "named.pdf")
    yield Figure("1,000 named sheets", best_seconds(command(*named), rounds=3)[0], "s", at_most=3)
    yield Figure("  their memory", peak_megabytes(*named), "MB", at_most=100)
    yield Figure("  their file", os.path.getsize("named.pdf") / 1e6, "MB", at_most=2)


def _late_positions():
    style = load_template("diagram", DIAGRAMS, Typeface(), english())
    records = [record_of(case) for case in cases("games") if case["goals"] == 11]
    late = [record.with_game(record.game.after(260)) for record in records]
    board = chess.Board("r1bq1rk1/pp2bppp/2n1pn2/2pp4/3P1B2/2PBPN2/PP1N1PPP/R2QK2R w KQ - 0 8")

    def draw(scenes):
        return [to_svg(pages.alone(Diagram(each).figure(style)), "") for each in scenes]

    ours, numbered, theirs = best_seconds(
        lambda: draw(map(scene.whole_game, late)),
        lambda: draw(scene.stretch(record, 249, 260) for record in late),
        lambda: [chess.svg.board(board) for _ in late],
        rounds=15,
    )
    detail = milliseconds(ours / len(late), theirs / len(late))
    yield Figure(
        "late positions as SVG a second, against chess.svg.board",
        theirs / ours,
        "times",
        0.5,
        detail=detail,
    )
    yield Figure("a late figure of 12 numbered moves as SVG", 1000 * numbered / len(late), "ms")


def _animation():
    gif = ("diagram", EXAMPLES / "full-game.xrs", "-o", "game.gif")
    what = "a full game as a GIF"
    yield Figure(what, best_seconds(command(*gif), rounds=2)[0], "s", at_most=15)
    yield Figure(what, os.path.getsize("game.gif") / 1e6, "MB", at_most=2)
    yield Figure(f"{what}, memory", peak_megabytes(*gif), "MB", at_most=300)
