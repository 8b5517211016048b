"""`xrsoccer review`: goals that were missed or given away."""

import click

from xrsoccer_paper.base.words import counted
from xrsoccer_paper.cli import console, options, pictures, source
from xrsoccer_paper.cli.json_faults import faults_as_json
from xrsoccer_paper.cli.pictures import Output
from xrsoccer_paper.cli.progress import Progress
from xrsoccer_paper.cli.source import Source
from xrsoccer_paper.computer import review as reviewing
from xrsoccer_paper.drawing.paper import Paper, local_paper
from xrsoccer_paper.referee.verdict import heading


@click.command(
    epilog="""\b
Example:
  xrsoccer review --moves "000 000 206 163 222" -o review.pdf"""
)
@pictures.output(None)
@pictures.paper
@pictures.font
@options.as_json
@source.one_file
def review(
    source: Source, output: Output | None, paper: Paper | None, font: str | None, as_json: bool
) -> None:
    """List the goals that were missed or given away, with better moves.

    It says only what it has proved. With -o, it draws them as a booklet.
    """
    with faults_as_json(as_json):
        log = source.one_legal_game()
    with Progress("Reviewing", len(log.position.history)) as progress:
        findings = list(reviewing.review(log, progress.advance))
    if output:
        from xrsoccer_paper.computer.booklets import review_pages
        from xrsoccer_paper.drawing.fonts import Typeface
        from xrsoccer_paper.figures.templates import diagram_style

        pages = review_pages(log, findings, diagram_style(Typeface(font)), paper or local_paper())
        output.deliver(pages, "xrSoccer review", beside_json=as_json)
    if as_json:
        console.say_json({"findings": list(map(_finding_json, findings))})
    elif not output or output.path != "-":
        remarks = [
            (f"Move {f.played.number}", f"{log.name(f.played.player)}: {f.words()}")
            for f in findings
        ]
        moves = len({finding.played.number for finding in findings})
        total = (
            f"{counted(moves, 'move')} could have been better."
            if moves
            else reviewing.NOTHING_FOUND
        )
        console.say_remarks([("", heading(log)), *remarks, ("", total)])


def _finding_json(finding: reviewing.Finding) -> dict[str, object]:
    played = finding.played
    return {
        "number": played.number,
        "player": played.player,
        "move": played.digits,
        "kind": finding.kind,
        "better": finding.better,
        "message": finding.words(),
    }
