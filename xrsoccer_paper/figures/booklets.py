"""An analysis, a review and a set of puzzles, as pages of figures."""

from collections.abc import Sequence
from itertools import groupby

from xrsoccer_paper.base.messages import Joined, Message
from xrsoccer_paper.computer.analysis import Idea
from xrsoccer_paper.computer.puzzles import Puzzle
from xrsoccer_paper.computer.remarks import idea_words, outlook, turning_words
from xrsoccer_paper.computer.review import Finding, Review, TurningPoint
from xrsoccer_paper.drawing.paper import Paper
from xrsoccer_paper.drawing.shapes import Page
from xrsoccer_paper.figures import balance
from xrsoccer_paper.figures.diagrams.caption import game_title, player_name
from xrsoccer_paper.figures.diagrams.figure import Figure, Framing
from xrsoccer_paper.figures.diagrams.pages import note, on_paper
from xrsoccer_paper.figures.diagrams.scene import Scene, round_about, side_by_side, stretch
from xrsoccer_paper.figures.sheets.parts import rose
from xrsoccer_paper.figures.templates import Template
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.game import Game
from xrsoccer_paper.game.pitch import GATES, NAMES, Point
from xrsoccer_paper.game.rules import PARTS_OF_A_MOVE, side_name
from xrsoccer_paper.records.record import Record

_MOST_ANSWERS = 8
_ROSE, _WIDTH_FOR_A_ROSE = 22.0, 185.0


def analysis_pages(record: Record, ideas: list[Idea], style: Template, paper: Paper) -> list[Page]:
    """Each move with its likely line, all in the same part of the pitch."""
    turn, number, say = record.position.turn, len(record.game.moves) + 1, style.language.say
    scenes = []
    for idea in ideas:
        caption = say(idea_words(idea, turn, record))
        scenes.append(_line(record, number, idea.line, f"{number}. {idea.move}", caption))
    shown = {point for scene in scenes for point in scene.in_view}
    figures = [Figure(scene._replace(also_shown=shown), style, Framing()) for scene in scenes]
    title = f"{game_title(record, style)} · {say(outlook(ideas[0], turn, record))}"
    return on_paper(figures, title, paper, 4, None, upright=True)


def review_pages(record: Record, review: Review, style: Template, paper: Paper) -> list[Page]:
    """Under the balance, each mistake and turning point beside the better move."""
    title = f"{style.word('review')} · {game_title(record, style)}"
    band = (balance.in_shapes(record, review, paper.printable.width, style), balance.HEIGHT)
    pairs = {p.played.number: _turning_point(record, p, style) for p in review.turning_points}
    for number, own in groupby(review.findings, lambda finding: finding.played.number):
        pairs[number] = _mistake(record, list(own), style)
    if not pairs:
        nothing = style.language.say(Message("review.nothing_found"))
        return [note(nothing, title, paper, style, band)]
    figures = [Figure(scene, style, Framing()) for n in sorted(pairs) for scene in pairs[n]]
    return on_paper(figures, title, paper, None, None, upright=True, band=band)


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


def _mistake(record: Record, findings: Sequence[Finding], style: Template) -> list[Scene]:
    played, better = findings[0].played, findings[0].better
    moves, number = [played.digits, *filter(None, [findings[-1].punishment])], played.number
    name, harm = player_name(record, played.player, style), Joined(*(f.harm for f in findings))
    caption = style.language.say(Message("review.by", name=name, finding=harm))
    mistake = _line(record, number, moves, style.word("move", first=number), caption)
    other = _line(record, number, [better], style.word("better"), better)
    return side_by_side(_with_the_gate(mistake), other)


def _turning_point(record: Record, point: TurningPoint, style: Template) -> list[Scene]:
    number, say = point.played.number, style.language.say
    name, (loss, gain) = record.name(point.played.player), turning_words(point, record)
    caption = say(Message("review.by", name=name, finding=loss))
    played = _line(record, number, point.sequel.line, style.word("move", first=number), caption)
    other = _line(record, number, point.better.line, style.word("variation"), say(gain))
    return side_by_side(played, other)


def _line(record: Record, number: int, moves: Sequence[str], heading: str, caption: str) -> Scene:
    """`moves` in place of move `number`."""
    scene = stretch(record.branch(number, *moves), number, number + len(moves) - 1)
    return scene._replace(heading=heading, caption=caption, past_matters=True, ends_in_gate=True)


def _with_the_gate(scene: Scene) -> Scene:
    gate = min(GATES, key=lambda point: pitch.steps_between(scene.moves[0].start, point))
    return scene._replace(also_shown=set(pitch.ATTACKED_BY[GATES[gate]]))


def _puzzle(puzzle: Puzzle, number: int, style: Template) -> Scene:
    position, key = puzzle.game.position, "task_score" if puzzle.goal_in == 1 else "task_force"
    task = style.word(key, name=side_name(position.turn), at=NAMES[position.ball])
    is_crowded = _is_crowded(puzzle)
    how = style.word("task_how_free" if is_crowded else "task_how")
    heading, caption = style.word("puzzle", number=number), f"{task} {how}"
    scene = Scene(Record(puzzle.game), puzzle.game, [], caption=caption, heading=heading)
    return scene._replace(also_shown=_arena(puzzle), past_matters=True, shows_free=is_crowded)


def _arena(puzzle: Puzzle) -> set[Point]:
    """All that the solver must see: the gate, and wherever the move and its reply can go."""
    position = puzzle.game.position
    reach = round_about(position.ball, PARTS_OF_A_MOVE * puzzle.goal_in)
    return reach.union(pitch.ATTACKED_BY[position.turn])


def _is_crowded(puzzle: Puzzle) -> bool:
    """The free lines are the clearer picture where they are the fewer."""
    arena, free = _arena(puzzle), puzzle.game.position.free
    drawn = sum(map(arena.issuperset, pitch.drawn_lines(free)))
    return sum(map(arena.issuperset, pitch.free_lines(free))) < drawn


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
    unsolved = Record(Game(position._replace(next_move=1)))
    heading = style.word("answer", number=number)
    scene = _line(unsolved, 1, [move, *sequel], heading, " ".join(words))
    return _with_the_gate(scene)._replace(shows_free=_is_crowded(puzzle))
