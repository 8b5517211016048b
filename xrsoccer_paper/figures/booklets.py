"""A review and a set of puzzles, as pages of figures."""

from collections.abc import Sequence
from itertools import groupby

from xrsoccer_paper.base.messages import Joined, Message
from xrsoccer_paper.computer.puzzles import Puzzle
from xrsoccer_paper.computer.review import Finding
from xrsoccer_paper.drawing.paper import Paper
from xrsoccer_paper.drawing.shapes import Page
from xrsoccer_paper.figures.diagrams.caption import game_title, player_name
from xrsoccer_paper.figures.diagrams.figure import Figure, Framing
from xrsoccer_paper.figures.diagrams.pages import notes, on_paper
from xrsoccer_paper.figures.diagrams.scene import Scene, side_by_side, stretch
from xrsoccer_paper.figures.sheets.parts import rose
from xrsoccer_paper.figures.templates import Template
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.game import Game
from xrsoccer_paper.game.pitch import GATES, NAMES, Point
from xrsoccer_paper.game.rules import PARTS_OF_A_MOVE, side_name
from xrsoccer_paper.records.record import Record

_MOST_ANSWERS = 8
_ROSE, _WIDTH_FOR_A_ROSE = 22.0, 185.0


def review_pages(
    record: Record, findings: Sequence[Finding], style: Template, paper: Paper
) -> list[Page]:
    """Each mistake, and beside it the better move."""
    title = f"{style.word('review')} · {game_title(record, style)}"
    if not findings:
        nothing = style.language.say(Message("review.nothing_found"))
        return notes([("", nothing)], title, paper, style)
    scenes = []
    for number, grouped in groupby(findings, lambda finding: finding.played.number):
        own = list(grouped)
        played, better = own[0].played, own[0].better
        game = record.branch(number, played.digits, *filter(None, [own[-1].punishment]))
        name, harm = player_name(record, played.player, style), Joined(*(f.harm for f in own))
        caption = style.language.say(Message("review.by", name=name, finding=harm))
        mistake = _near_the_gate(game, number, style.word("move", first=number), caption)
        other = record.branch(number, better)
        scenes += side_by_side(mistake, _near_the_gate(other, number, style.word("better"), better))
    return on_paper([Figure(scene, style, Framing()) for scene in scenes], title, paper, None, None)


def puzzle_pages(puzzles: Sequence[Puzzle], seed: int, style: Template, paper: Paper) -> list[Page]:
    figures = [Figure(_puzzle(p, n, style), style, Framing()) for n, p in enumerate(puzzles, 1)]
    answers = [Figure(_answer(p, n, style), style, Framing()) for n, p in enumerate(puzzles, 1)]
    title = style.word("puzzles", seed=seed)
    pages = on_paper(figures, title, paper, 2, None, upright=True)
    room = paper.printable
    is_roomy = room.width >= _WIDTH_FOR_A_ROSE
    if is_roomy:
        compass = rose((room.right - _ROSE / 2 - 0.5, room.top + _ROSE), _ROSE, style)
        pages = [page._replace(shapes=[*page.shapes, *compass]) for page in pages]
    title = f"{title} · {style.word('answers')}"
    return pages + on_paper(answers, title, paper, 6 if is_roomy else 2, None, upright=True)


def _near_the_gate(record: Record, number: int, heading: str, caption: str) -> Scene:
    scene = stretch(record, number, len(record.game.moves))
    start = scene.moves[0].start
    gate = min(GATES, key=lambda point: pitch.steps_between(start, point))
    shown = set(pitch.ATTACKED_BY[GATES[gate]])
    return scene._replace(
        heading=heading, caption=caption, also_shown=shown, past_matters=True, ends_in_gate=True
    )


def _puzzle(puzzle: Puzzle, number: int, style: Template) -> Scene:
    position, key = puzzle.game.position, "task_score" if puzzle.goal_in == 1 else "task_force"
    task = style.word(key, name=side_name(position.turn), at=NAMES[position.ball])
    heading, caption = style.word("puzzle", number=number), f"{task} {style.word('task_how')}"
    scene = Scene(Record(puzzle.game), puzzle.game, [], caption=caption, heading=heading)
    return scene._replace(also_shown=_arena(puzzle), past_matters=True)


def _arena(puzzle: Puzzle) -> set[Point]:
    """All that the solver must see: the gate, and wherever the move and its reply can go."""
    position = puzzle.game.position
    reach = PARTS_OF_A_MOVE * puzzle.goal_in
    gate = set(pitch.ATTACKED_BY[position.turn])
    return gate | {p for p in pitch.POINTS if pitch.steps_between(p, position.ball) <= reach}


def _answer(puzzle: Puzzle, number: int, style: Template) -> Scene:
    """The first solution, and for a forced goal one way in which the game may go on."""
    (move, *others), position = puzzle.solutions, puzzle.game.position
    words = [style.word("answer_scores" if puzzle.goal_in == 1 else "answer_forces", move=move)]
    sequel = puzzle.sequel()
    words += [style.word("answer_example", reply=sequel[0], goal=sequel[1])] if sequel else []
    if others:
        some = ", ".join(others[:_MOST_ANSWERS]) + (", …" if others[_MOST_ANSWERS:] else "")
        words.append(style.word("answer_others", moves=some))
    # The puzzle shows no moves, so its answer counts from 1.
    solved = Record(Game(position._replace(next_move=1))).branch(1, move, *sequel)
    return _near_the_gate(solved, 1, style.word("answer", number=number), " ".join(words))
