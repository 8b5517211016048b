"""`xrsoccer judge`: the verdict on one move, from what is on the sheet or from a record."""

import sys
from itertools import chain
from typing import NamedTuple

import click

from xrsoccer_paper.app.dispute import Dispute, Ruling
from xrsoccer_paper.base.faults import WrongCall
from xrsoccer_paper.base.messages import Joined, Message
from xrsoccer_paper.cli import console, options, pictures, source
from xrsoccer_paper.cli.source import Source
from xrsoccer_paper.figures import request
from xrsoccer_paper.figures.output import Document, Output
from xrsoccer_paper.game.illegal import IllegalMove
from xrsoccer_paper.game.notation import Move, parse_move
from xrsoccer_paper.game.pitch import Part, Point
from xrsoccer_paper.game.position import Position
from xrsoccer_paper.game.rules import Rules, Side
from xrsoccer_paper.records.advice.suggestions import fit_to_typing
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.reports.as_json import report_json
from xrsoccer_paper.reports.verdict import Remark, labelled, verdict

_SHOWN_BY_THE_PICTURE = ("label.draw", "label.yellow")


class _Judgement(NamedTuple):
    before: Position
    ruling: Ruling
    remarks: list[Remark]


@options.command(
    'judge 5 --ball b2 --by home --drawn "a2-a1-b1"',
    "judge 433 --from examples/full-game.xrs --upto 7",
)
@click.argument("move", nargs=-1, required=True, metavar="MOVE")
@click.option("--ball", type=options.POINT, help="Where the move starts.")
@click.option("--by", type=options.SIDE, help="Who moves.")
@options.lines("--drawn", 'Lines nearby: "g10-g11-h12 f9-g10".')
@click.option("--yellow", type=options.POINTS, multiple=True, help='Yellow points nearby: "a1 b1".')
@source.given_by(
    source.from_file("The game so far."),
    options.gathered("setup", lambda: None),  # Here the lines are only those nearby.
)
@options.upto
@options.language_and_json
@pictures.output(None)
def judge(
    move: tuple[str, ...],
    ball: Point | None,
    by: Side | None,
    drawn: tuple[list[Part], ...],
    yellow: tuple[list[Point], ...],
    source: Source,
    upto: int | None,
    as_json: bool,
    output: Output | None,
) -> None:
    """Rule on one move, from what is on the sheet or as the next move of a record.

    On a terminal, leave out --drawn and it asks only what decides the verdict. With -o, it draws
    the ruling.
    """
    asks = not drawn and console.is_interactive()
    dispute = None
    with console.faults_as_json(as_json):
        describes_a_sheet = ball is not None or by or drawn or yellow
        describes_a_record = source.is_given or source.number or upto is not None
        if source.is_given and not describes_a_sheet:
            judgement = _judge_in_record(source.one_legal_game(upto), parse_move(" ".join(move)))
        elif ball is not None and by is not None and not describes_a_record:
            dispute = Dispute(ball, by, Rules(**source.rules), chain(*drawn), chain(*yellow))
            ruling = dispute.judge(parse_move(" ".join(move)), console.ask if asks else None)
            if isinstance(ruling, IllegalMove):
                fit_to_typing(ruling)
            judgement = _Judgement(dispute.position, ruling, dispute.remarks(ruling))
        else:
            advice = "--drawn and --yellow go with the first way, and --upto with the second."
            raise WrongCall("Give either --ball and --by, or a record with --from GAME.", advice)
        if output:
            pictures.deliver(output, _picture(judgement), beside_json=as_json)
        if as_json:
            _say_json(judgement.ruling, is_score_known=dispute is None)
            return
    if not output or output.path != "-":
        remarks = judgement.remarks
        if dispute and not asks and (assumed := dispute.assumptions(judgement.ruling)):
            remarks = [*remarks, labelled("check", assumed)]
        console.say_remarks(remarks)
    if isinstance(judgement.ruling, IllegalMove):
        sys.exit(1)


def _judge_in_record(record: Record, move: Move) -> _Judgement:
    before = record.position
    try:
        report = record.game.play(move.steps)
    except IllegalMove as refusal:
        fit_to_typing(refusal)
        return _Judgement(before, refusal, [labelled("not_legal", refusal.message)])
    return _Judgement(before, report, verdict(report, record))


def _picture(judgement: _Judgement) -> Document:
    caption = Joined(*(remark.text for remark in judgement.remarks if _is_for_caption(remark)))
    return request.ruling(judgement.before, judgement.ruling, caption, console.language())


def _is_for_caption(remark: Remark) -> bool:
    return not (isinstance(remark.label, Message) and remark.label.key in _SHOWN_BY_THE_PICTURE)


def _say_json(ruling: Ruling, *, is_score_known: bool) -> None:
    """A refusal is raised, so that it is answered as every other fault is."""
    if isinstance(ruling, IllegalMove):
        raise ruling
    answer = report_json(ruling)
    if not is_score_known:
        answer |= {"number": None, "score": None}
    console.say_json(answer)
