"""A review and a set of puzzles, as pages of figures."""

from collections.abc import Sequence

from xrsoccer_paper.base.words import listed
from xrsoccer_paper.computer.puzzles import Puzzle
from xrsoccer_paper.computer.review import NOTHING_FOUND, Finding
from xrsoccer_paper.drawing.paper import Paper
from xrsoccer_paper.drawing.shapes import Page
from xrsoccer_paper.figures.diagrams.caption import game_title
from xrsoccer_paper.figures.diagrams.figure import Figure, Framing
from xrsoccer_paper.figures.diagrams.pages import notes, on_paper
from xrsoccer_paper.figures.diagrams.scene import Scene, stretch
from xrsoccer_paper.figures.sheets.parts import rose
from xrsoccer_paper.figures.templates import Template
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.notation import directions_in, format_move
from xrsoccer_paper.game.pitch import GATES, NAMES, Point
from xrsoccer_paper.game.rules import PARTS_OF_A_MOVE
from xrsoccer_paper.records.record import Record

_MOST_ANSWERS = 8
_ROSE, _WIDTH_FOR_A_ROSE = 22.0, 185.0


def review_pages(
    record: Record, findings: Sequence[Finding], style: Template, paper: Paper
) -> list[Page]:
    """Each mistake, and beside it the better move."""
    title = f"Review · {game_title(record, style)}"
    if not findings:
        return notes([("", NOTHING_FOUND)], title, paper, style)
    scenes = []
    for number in dict.fromkeys(finding.played.number for finding in findings):
        first, *others = (finding for finding in findings if finding.played.number == number)
        played, punishment = first.played, [first, *others][-1].punishment
        game = record.branch(number, played.digits, *filter(None, [punishment]))
        harm = f" It also allows the goal {punishment}." if others and punishment else ""
        harm = (
            f" {others[0].words()}" if others and others[0].kind == "allowed-forced-goal" else harm
        )
        pair = [
            (game, f"Move {number}", f"{record.name(played.player)}: {first.words()}{harm}"),
            (record.branch(number, first.better), "Better", first.better),
        ]
        shown = [_near_the_gate(game, number, *words) for game, *words in pair]
        # The two show the same part of the pitch, so that they can be compared.
        scenes += [scene._replace(also_shown=shown[0].action | shown[1].action) for scene in shown]
    return on_paper([Figure(scene, style, Framing()) for scene in scenes], title, paper, None, None)


def puzzle_pages(puzzles: Sequence[Puzzle], seed: int, style: Template, paper: Paper) -> list[Page]:
    figures = [Figure(_puzzle(p, n), style, Framing()) for n, p in enumerate(puzzles, 1)]
    answers = [(f"Puzzle {n}:", _answer(puzzle)) for n, puzzle in enumerate(puzzles, 1)]
    title = f"xrSoccer puzzles · seed {seed}"
    pages = on_paper(figures, title, paper, 2, None, upright=True)
    room = paper.printable
    if room.width >= _WIDTH_FOR_A_ROSE:
        compass = rose((room.right - _ROSE / 2 - 0.5, room.top + _ROSE), _ROSE, style)
        pages = [page._replace(shapes=[*page.shapes, *compass]) for page in pages]
    return pages + notes(answers, f"{title} · Answers", paper, style)


def _near_the_gate(record: Record, number: int, heading: str, caption: str) -> Scene:
    scene = stretch(record, number, len(record.game.moves))
    start = scene.moves[0].start
    gate = min(GATES, key=lambda point: pitch.steps_between(start, point))
    shown = set(pitch.ATTACKED_BY[GATES[gate]])
    return scene._replace(
        heading=heading, caption=caption, also_shown=shown, past_matters=True, ends_in_gate=True
    )


def _puzzle(puzzle: Puzzle, number: int) -> Scene:
    position = puzzle.game.position
    mover = position.turn.title()
    task = (
        "score" if puzzle.goal_in == 1 else "force a goal: whatever the reply, the next move scores"
    )
    caption = (
        f"{mover} to move from {NAMES[position.ball]} and {task}. Draw the move: three lines, none"
        " on a grey one."
    )
    return Scene(
        Record(puzzle.game),
        puzzle.game,
        [],
        heading=f"Puzzle {number}",
        caption=caption,
        also_shown=_arena(puzzle),
        past_matters=True,
    )


def _arena(puzzle: Puzzle) -> set[Point]:
    """All that the solver must see: the gate, and wherever the move and its reply can go."""
    position = puzzle.game.position
    reach = PARTS_OF_A_MOVE * puzzle.goal_in
    gate = set(pitch.ATTACKED_BY[position.turn])
    return gate | {
        point for point in pitch.POINTS if pitch.steps_between(point, position.ball) <= reach
    }


def _answer(puzzle: Puzzle) -> str:
    reports = (puzzle.game.position.play(directions_in(move)) for move in puzzle.solutions)
    answers = [f"{report.digits} ({format_move(report, 'points')})" for report in reports]
    shown, more = answers[:_MOST_ANSWERS], len(answers) - _MOST_ANSWERS
    return f"{', '.join(shown)} and {more} more" if more > 0 else listed(shown, "or")
