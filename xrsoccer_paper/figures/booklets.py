"""An analysis and a set of puzzles, as pages of figures."""

from collections.abc import Sequence

from xrsoccer_paper.base.messages import Joined
from xrsoccer_paper.computer.analysis import Idea
from xrsoccer_paper.computer.drills import Drill
from xrsoccer_paper.computer.puzzles import Puzzle
from xrsoccer_paper.computer.remarks import idea_words, outlook
from xrsoccer_paper.drawing.paper import Paper
from xrsoccer_paper.drawing.shapes import Page
from xrsoccer_paper.figures.diagrams.caption import Caption, game_title
from xrsoccer_paper.figures.diagrams.diagram import Diagram
from xrsoccer_paper.figures.diagrams.framing import Framing, window_for
from xrsoccer_paper.figures.diagrams.pages import on_paper
from xrsoccer_paper.figures.diagrams.scene import Scene, points_within, stretch
from xrsoccer_paper.figures.sheets.parts import rose
from xrsoccer_paper.figures.templates import Template
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.game import Game
from xrsoccer_paper.game.pitch import GATES, NAMES, Point
from xrsoccer_paper.game.rules import PARTS_OF_A_MOVE, side_name
from xrsoccer_paper.records.record import Record

_MOST_ANSWERS = 8
_ROSE_SIZE = 22.0
_ROOMY_WIDTH = 185.0


def analysis_pages(record: Record, ideas: list[Idea], style: Template, paper: Paper) -> list[Page]:
    """Draws each move with its likely sequel, all in the same part of the pitch."""
    say = style.language.say
    turn = record.position.turn
    number = len(record.game.moves) + 1
    diagrams = []
    for idea in ideas:
        caption = Caption(f"{number}. {idea.move}", say(idea_words(idea, turn, record)))
        diagrams.append(_variation(record, number, idea.line, caption))
    in_any_view = {point for diagram in diagrams for point in diagram.in_view}
    figures = [diagram.also_showing(in_any_view).figure(style) for diagram in diagrams]
    title = f"{game_title(record, style)} · {say(outlook(ideas[0], turn, record))}"
    return on_paper(figures, title, paper, per_page=4, upright=True)


def puzzle_pages(
    puzzles: Sequence[Puzzle | Drill], seed: int, style: Template, paper: Paper
) -> list[Page]:
    """Draws puzzles of one kind, and after them their answers."""
    tasks = []
    answers = []
    for number, puzzle in enumerate(puzzles, 1):
        task, answer = _task_and_answer(puzzle, number, style)
        tasks.append(task.figure(style))
        answers.append(answer.figure(style))
    is_roomy = paper.printable.width >= _ROOMY_WIDTH
    small_per_page = 6 if is_roomy else 2
    if isinstance(puzzles[0], Drill):
        title = style.word("drills", seed=seed)
        pages = on_paper(tasks, title, paper, per_page=small_per_page, upright=True)
    else:  # These need room for a pencil, and their answers are in digits.
        title = style.word("puzzles", seed=seed)
        pages = on_paper(tasks, title, paper, per_page=2, upright=True)
        if is_roomy:
            pages = [_with_rose(page, paper, style) for page in pages]
    title = f"{title} · {style.word('answers')}"
    return pages + on_paper(answers, title, paper, per_page=small_per_page, upright=True)


def _with_rose(page: Page, paper: Paper, style: Template) -> Page:
    room = paper.printable
    centre = (room.right - _ROSE_SIZE / 2 - 0.5, room.top + _ROSE_SIZE)
    return page._replace(shapes=[*page.shapes, *rose(centre, _ROSE_SIZE, style)])


def _variation(record: Record, number: int, moves: Sequence[str], caption: Caption) -> Diagram:
    """Shows `moves` in place of move `number`."""
    scene = stretch(record.branch(number, *moves), number, number + len(moves) - 1)
    return Diagram(scene._replace(past_matters=True, ends_in_gate=True), caption=caption)


def _with_nearest_gate(diagram: Diagram) -> Diagram:
    start = diagram.scene.moves[0].start
    nearest = min(GATES, key=lambda point: pitch.steps_between(start, point))
    return diagram.also_showing(set(pitch.ATTACKED_BY[GATES[nearest]]))


def _task_and_answer(puzzle: Puzzle | Drill, number: int, style: Template) -> list[Diagram]:
    if isinstance(puzzle, Drill):
        return _drill(puzzle, number, style)
    return [_task(puzzle, number, style), _answer(puzzle, number, style)]


def _drill(drill: Drill, number: int, style: Template) -> list[Diagram]:
    """Shows the move with the ball stuck, and in the same frame with the ball carried."""
    say = style.language.say
    record = Record(drill.game).branch(drill.report.number, drill.move)
    scene = Scene(record, record.game, [drill.report], past_matters=True, is_about_carry=True)
    framing = Framing(crop=window_for(drill.in_view))
    task = Caption(style.word("puzzle", number=number), say(drill.task))
    answer = Caption(style.word("answer", number=number), say(Joined(drill.answer, drill.why)))
    return [
        Diagram(scene._replace(ends_stuck=True), framing, task),
        Diagram(scene, framing, answer),
    ]


def _task(puzzle: Puzzle, number: int, style: Template) -> Diagram:
    position = puzzle.game.position
    is_crowded = _is_crowded(puzzle)
    key = "task_score" if puzzle.goal_in == 1 else "task_force"
    task = style.word(key, name=side_name(position.turn), at=NAMES[position.ball])
    how = style.word("task_how_free" if is_crowded else "task_how")
    return Diagram(
        Scene(Record(puzzle.game), puzzle.game, [], past_matters=True, shows_free=is_crowded),
        Framing(also_shown=_relevant_points(puzzle)),
        Caption(style.word("puzzle", number=number), f"{task} {how}"),
    )


def _relevant_points(puzzle: Puzzle) -> set[Point]:
    """The solver must see the gate, and wherever the move and its reply can go."""
    position = puzzle.game.position
    reach = points_within(PARTS_OF_A_MOVE * puzzle.goal_in, of=position.ball)
    return reach.union(pitch.ATTACKED_BY[position.turn])


def _is_crowded(puzzle: Puzzle) -> bool:
    """The free lines are the clearer picture where they are the fewer."""
    points = _relevant_points(puzzle)
    position = puzzle.game.position
    drawn = [line for line in pitch.drawn_lines(position.free) if points.issuperset(line)]
    free = [line for line in pitch.free_lines(position.free) if points.issuperset(line)]
    return len(free) < len(drawn)


def _answer(puzzle: Puzzle, number: int, style: Template) -> Diagram:
    """Shows the first solution, and for a forced goal one way in which the game may go on."""
    sequel = puzzle.sequel()
    caption = Caption(style.word("answer", number=number), _answer_words(puzzle, sequel, style))
    # The puzzle shows no moves, so its answer counts from 1.
    unsolved = Record(Game(puzzle.game.position._replace(next_move=1)))
    diagram = _variation(unsolved, 1, [puzzle.solutions[0], *sequel], caption)
    scene = diagram.scene._replace(shows_free=_is_crowded(puzzle))
    return _with_nearest_gate(diagram._replace(scene=scene))


def _answer_words(puzzle: Puzzle, sequel: Sequence[str], style: Template) -> str:
    move, *others = puzzle.solutions
    words = [style.word("answer_scores" if puzzle.goal_in == 1 else "answer_forces", move=move)]
    if sequel:
        words.append(style.word("answer_example", reply=sequel[0], goal=sequel[1]))
    if len(others) > _MOST_ANSWERS:
        others = [*others[:_MOST_ANSWERS], "…"]
    if others:
        words.append(style.word("answer_others", moves=", ".join(others)))
    return " ".join(words)
