"""The page of a replay: what `page.html` and its `macros.html` are filled with."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

import jinja2

from xrsoccer_paper.base.text import safe_line
from xrsoccer_paper.drawing.scripts import CUT
from xrsoccer_paper.figures.diagrams.caption import fault_words, player_name, span_words
from xrsoccer_paper.figures.diagrams.scene import Scene
from xrsoccer_paper.figures.replay.board import Board, shared_css
from xrsoccer_paper.figures.replay.notes import note_at
from xrsoccer_paper.figures.replay.steps import ReplayState, Shared, all_lines, main_line, share
from xrsoccer_paper.figures.templates import Template
from xrsoccer_paper.game.rules import SIDES, Side

_FOLDER = Path(__file__).parent


class _Player(NamedTuple):
    side: Side
    name: str
    turn: list[Shared[str]]
    goals: list[Shared[str]]


def replay(scene: Scene, title: str, style: Template, *, flip: bool, played: int) -> str:
    """Returns the page. Until its script runs, it shows the last step of the main line."""
    main = main_line(scene, played)
    lines = list(all_lines(main))
    steps = [step for line in lines for step in line]
    end = main[-1]
    board = Board(style, flip=flip)
    bottom, top = reversed(SIDES) if flip else SIDES
    return page_template(_FOLDER).render(
        word=cache(style.word),
        heading_of=lambda step: _heading(step.scene, style),
        title=title,
        css=shared_css(style) + (_FOLDER / "replay.css").read_text("utf-8"),
        script=with_steps(_FOLDER / "replay.js"),
        lines_as_json=json.dumps([_for_script(line) for line in lines]),
        main=main,
        view_box=board.view_box,
        board=board.draw(main, steps, scene.marks),
        top=_player(top, steps, end, style),
        bottom=_player(bottom, steps, end, style),
        ways_out=share(steps, _way_out, end),
        notes=share(steps, lambda step: note_at(step, style), end),
    )


def with_steps(script: Path) -> str:
    """Returns a page's script, after the one that shows and hides the steps of a board."""
    return "".join(path.read_text("utf-8") for path in (_FOLDER / "steps.js", script))


@cache
def page_template(folder: Path) -> jinja2.Template:
    """Returns the folder's `page.html`, in which all text stays text."""
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(folder),
        autoescape=True,
        finalize=_without_control_characters,
        undefined=jinja2.StrictUndefined,
        keep_trailing_newline=True,
    )
    return environment.get_template("page.html")


def _without_control_characters(value: object) -> object:
    # Finished HTML is a subclass of str, and stays as it is.
    return safe_line(value.replace(CUT, "")) if type(value) is str else value


def _heading(scene: Scene, style: Template) -> str:
    return fault_words(scene.fault, style) if scene.fault else span_words(scene, style)


def _for_script(line: list[ReplayState]) -> dict[str, object]:
    before = line[0].back
    return {"after": before.key if before else None, "keys": [step.key for step in line]}


def _way_out(step: ReplayState) -> str | None:
    return step.instead_of.key if step.instead_of else None


def _player(side: Side, steps: list[ReplayState], end: ReplayState, style: Template) -> _Player:
    to_move = style.word("turn")

    def turn(step: ReplayState) -> str:
        position = step.scene.position
        return to_move if position.turn == side and not position.winner else ""

    def goals(step: ReplayState) -> str:
        return str(step.scene.position.score.of(side))

    name = player_name(end.scene.record, side, style)
    return _Player(side, name, turn=share(steps, turn, end), goals=share(steps, goals, end))
