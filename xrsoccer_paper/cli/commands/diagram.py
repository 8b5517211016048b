"""`xrsoccer diagram`: a move log as a picture."""

import click

from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.cli import console, options, pictures, source
from xrsoccer_paper.cli.options import parsed
from xrsoccer_paper.cli.source import Source
from xrsoccer_paper.figures import parsing
from xrsoccer_paper.figures import request as requests
from xrsoccer_paper.figures.diagrams.choosing import diagrams_of
from xrsoccer_paper.figures.diagrams.crowding import is_thicket
from xrsoccer_paper.figures.output import Output
from xrsoccer_paper.figures.request import Request
from xrsoccer_paper.figures.templates import DIAGRAMS
from xrsoccer_paper.figures.text_board import ASCII, UNICODE, BoardStyle
from xrsoccer_paper.records.commands import parse_arrow, parse_crop, parse_mark

_SPLIT_HELP = "A figure for every goal or every N moves; 5,6,16 ends figures there."
_WIDTH_HELP = "The true width, such as 80mm, or 600px for a GIF or PNG."
_MOVE_BY_MOVE = ("html", "gif")
_REQUEST_OPTIONS = [field for field in Request._fields if field != "board"]


@options.command(
    'diagram --moves "012 444 667 535"',
    'diagram --moves "012 444 667 535" --range 3-4 -o figure.svg',
)
@pictures.output("-", requests.FORMATS)
@parsed("--range span", "10-24", parsing.parse_range, "Only these moves.")
@parsed("--split", "goal|N", parsing.parse_split, _SPLIT_HELP)
@options.upto
@click.option("--then", metavar="MOVES", help="Draw these moves next, as a variation.")
@pictures.per_page
@pictures.paper
@parsed("--width", "LENGTH", parsing.parse_width, _WIDTH_HELP, default=parsing.Width())
@parsed("--delay", "SECONDS", parsing.parse_delay, "How long a GIF shows each move (default 1).")
@click.option("--caption", metavar="TEXT", help="Your own caption.")
@parsed("--mark marks", "h12=A", parse_mark, "Put a letter on a point.", multiple=True)
@parsed("--arrow arrows", "g10-g13", parse_arrow, "Draw an arrow.", multiple=True)
@parsed("--crop", "c3-k14", parse_crop, "Show just this part of the pitch.")
@click.option("--free", is_flag=True, help="Show the free lines near the ball, not the drawn ones.")
@click.option("--no-legend", is_flag=True, help="Leave out the key to the symbols.")
@click.option("--flip", is_flag=True, help="Show the pitch as Away sees it.")
@click.option("--full-pitch", is_flag=True, help="Do not crop a figure to its action.")
@click.option("--template", default="diagram", metavar="FILE", help="Your own style.")
@pictures.font
@options.language
@options.ascii_only
@options.gathered("request", Request, *_REQUEST_OPTIONS)
@source.one_file
def diagram(
    source: Source,
    output: Output,
    request: Request,
    upto: int | None,
    template: str,
    font: str | None,
    ascii_only: bool,
) -> None:
    """Draw a recorded game, whole or in numbered figures.

    GAME is a file of moves, or - for standard input. With no -o, the diagram is shown as text.
    """
    request.check(output.format)
    game = source.one_game(upto)
    record = game.record
    fault = game.fault
    if fault and not fault.move and not record.game.has_begun:
        raise fault  # There is nothing to draw.
    style = pictures.template(template, font, DIAGRAMS)
    if output.path == "-":
        board = console.board_style(ascii_only=ascii_only)
    else:
        board = BoardStyle(ASCII if ascii_only else UNICODE)
    document = requests.diagram(record, fault, request._replace(board=board), output.format, style)
    pictures.deliver(output, document)
    if output.format not in _MOVE_BY_MOVE and not (request.split or request.free or request.then):
        [only] = diagrams_of(record, fault, request.span, split=None)
        if not only.scene.is_numbered or is_thicket(only.scene.moves):
            console.say(Message("figure.crowded", count=len(only.scene.moves)), err=True)
    if fault:
        raise fault
