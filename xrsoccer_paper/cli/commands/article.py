"""`xrsoccer article`: records and their comments as a finished article."""

import sys
from itertools import islice

import click

from xrsoccer_paper.articles.composing import Manuscript
from xrsoccer_paper.articles.publishing import FORMATS, publish
from xrsoccer_paper.base.faults import WrongCall
from xrsoccer_paper.cli import console, options, pictures, source
from xrsoccer_paper.cli.source import Source
from xrsoccer_paper.drawing.paper import Paper, local_paper
from xrsoccer_paper.figures.output import Output

_MOST_GAMES = 100


@options.command('article --moves "000 {A *bold* start.} 345 700 544" -o article.pdf')
@pictures.output("article.pdf", FORMATS)
@click.option("--title", default="", metavar="TEXT", help="The title of the whole article.")
@pictures.paper_and_font
@options.language
@source.many_files
def article(
    source: Source, output: Output, title: str, paper: Paper | None, font: str | None
) -> None:
    """Set games and their comments as an article with figures.

    GAME is a file of moves, or - for standard input. Several games make one article.
    """
    if paper and output.format != "pdf":
        advice = "Leave it out, or write a .pdf file."
        raise WrongCall(f"A .{output.format} file takes no --paper.", advice)
    manuscripts = _manuscripts(source)
    faults = [each.fault for each in manuscripts if each.fault]
    if any(map(_can_be_shown, manuscripts)):
        style = pictures.template("diagram", font)
        paper = paper or local_paper()
        document = publish(manuscripts, output.format, style, paper, title=title, path=output.path)
        pictures.deliver(output, document)
    for fault in faults:
        console.show_fault(fault)
    if faults:
        sys.exit(1)


def _manuscripts(source: Source) -> list[Manuscript]:
    games = list(islice(source.games(), _MOST_GAMES + 1))
    if len(games) > _MOST_GAMES:
        advice = "Give fewer files, or pick a game with --game N."
        raise WrongCall(f"An article takes at most {_MOST_GAMES} games.", advice)
    for file, game in games:
        console.show_warnings(file, game.warnings)
    return [Manuscript(game.record, game.fault) for _, game in games]


def _can_be_shown(manuscript: Manuscript) -> bool:
    """Whether anything of the game could be read."""
    fault = manuscript.fault
    return not fault or bool(fault.move) or manuscript.record.game.has_begun
