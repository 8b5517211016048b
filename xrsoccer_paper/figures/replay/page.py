"""The whole page of a replay."""

import json
import os
import re

from xrsoccer_paper.figures.diagrams.caption import player_name
from xrsoccer_paper.figures.diagrams.scene import Scene
from xrsoccer_paper.figures.replay.board import Board
from xrsoccer_paper.figures.replay.notes import move_list, note, text
from xrsoccer_paper.figures.replay.steps import Step, all_lines, at_each, main_line
from xrsoccer_paper.figures.templates import Template
from xrsoccer_paper.game.rules import SIDES, Side

_COLOURS = ("ink", "muted", "gate", "home", "away", "past_yellow", "refused")


def replay(scene: Scene, title: str, style: Template, *, flip: bool) -> str:
    main, board = main_line(scene), Board(style, flip=flip)
    steps = [step for line in all_lines(main) for step in line]
    bottom, top = SIDES[::-1] if flip else SIDES
    colours = "".join(f"--{key}:{style.colour(key)};" for key in _COLOURS)
    parts = {
        "title": text(scene.caption or title),
        "top": _player(top, main, steps, style),
        "bottom": _player(bottom, main, steps, style),
        "view_box": board.view_box,
        "board": board.draw(main, steps, scene.marks),
        "css": f":root{{{colours}}}{board.css}\n{_file('replay.css')}",
        "notes": at_each(steps, "div", lambda step: note(step, style), main[-1]),
        "move_list": move_list(main, style),
        "steps": str(len(main) - 1),
        "lines": json.dumps([_line(line) for line in all_lines(main)], separators=(",", ":")),
        "script": _file("replay.js"),
    }
    # One pass, so that braces in a name or a comment are never filled in.
    return re.sub(
        r"\{(\w+)\}",
        lambda field: parts[field[1]] if field[1] in parts else text(style.word(field[1])),
        _file("page.html"),
    )


def _line(line: list[Step]) -> dict[str, object]:
    return {"after": line[0].back and line[0].back.key, "keys": [step.key for step in line]}


def _player(side: Side, main: list[Step], steps: list[Step], style: Template) -> str:
    def turn(step: Step) -> str:
        position = step.scene.position
        return text(style.word("turn")) if position.turn == side and not position.winner else ""

    def goals(step: Step) -> str:
        return str(step.scene.position.score.of(side))

    name = text(player_name(main[0].scene.record, side, style))
    turns, score = at_each(steps, "small", turn, main[-1]), at_each(steps, "b", goals, main[-1])
    return f'<div class="player {side}"><bdi>{name}</bdi>{turns}{score}</div>'


def _file(name: str) -> str:
    with open(os.path.join(os.path.dirname(__file__), name), encoding="utf-8") as file:
        return file.read()
