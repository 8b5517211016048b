"""`xrsoccer review`: goals that were missed or given away, and where the game turned."""

import click

from xrsoccer_paper.app.advice import review_game
from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.base.text import safe_line
from xrsoccer_paper.cli import console, options, pictures, source
from xrsoccer_paper.cli.source import Source
from xrsoccer_paper.computer.remarks import annotate
from xrsoccer_paper.computer.review import steps_of_review
from xrsoccer_paper.drawing.paper import Paper, local_paper
from xrsoccer_paper.figures.output import FORMATS, Output
from xrsoccer_paper.records.replacing import write_record
from xrsoccer_paper.records.writer import format_record
from xrsoccer_paper.reports.verdict import heading, says


@options.command('review --moves "000 000 206 163 222" -o review.pdf')
@pictures.output(None, (*FORMATS, "html", "md", "xrs"))
@pictures.paper_and_font
@options.language_and_json
@source.one_file
def review(
    source: Source, output: Output | None, paper: Paper | None, font: str | None, as_json: bool
) -> None:
    """List the goals missed or given away, and the turning points.

    With -o, it adds them to the record as comments and variations, and writes that (.xrs) or
    its article.
    """
    with console.faults_as_json(as_json):
        record = source.one_legal_game()
    with console.Progress("console.reviewing", steps_of_review(record.game)) as progress:
        reviewed = review_game(record, progress.advance)
    if output and output.format == "xrs":
        annotate(record, reviewed.review, console.language())
        if output.path == "-":
            click.echo(format_record(record).encode(), nl=False)
            return
        write_record(
            output.path, record, source.rules, source.encoding, output.confirm, console.warn
        )
        console.say(Message("file.wrote", what=safe_line(output.path)), err=as_json)
    elif output:
        style = pictures.template("diagram", font)
        if output.format in FORMATS:
            document = reviewed.document(style, paper or local_paper())
        else:
            document = reviewed.for_the_web(style, output)
        pictures.deliver(output, document, beside_json=as_json)
    if as_json:
        console.say_json(reviewed.json())
    elif not output or output.path != "-":
        console.say_remarks([says(heading(record)), *reviewed.remarks(), *reviewed.text_chart()])
