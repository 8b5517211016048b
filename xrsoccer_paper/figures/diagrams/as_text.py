"""A scene as characters, with its caption."""

import textwrap

from xrsoccer_paper.base.lookalikes import plain
from xrsoccer_paper.base.text import safe_line
from xrsoccer_paper.drawing.scripts import unmarked
from xrsoccer_paper.figures.diagrams.caption import caption_of
from xrsoccer_paper.figures.diagrams.scene import Scene
from xrsoccer_paper.figures.templates import Template
from xrsoccer_paper.figures.text_board import ASCII, BoardStyle, text_board
from xrsoccer_paper.game.pitch import RANKS, coordinates

_WIDTH = 76


def as_text(scene: Scene, style: Template, board: BoardStyle, *, full_pitch: bool) -> str:
    ranks, board = range(RANKS), board._replace(turn_rose=board.flip, say=style.language.say)
    if not (scene.is_whole or full_pitch):
        used = [coordinates(point)[1] for point in scene.action]
        ranks = range(max(0, min(used) - 2), min(RANKS, max(used) + 3))
    recent = scene.moves[-1:] if scene.is_whole else scene.moves
    rows = text_board(
        scene.position, board, ranks=ranks, recent=recent, refused=scene.refused, marks=scene.marks
    )
    heading, entries = caption_of(scene, style)
    moves = (
        " ".join(f"{text}." if role == "number" else text for role, text in e) for e in entries
    )
    for words in (" · ".join(text for _, text in heading), "  ".join(moves)):
        words = plain(words).replace("·", "-") if board.glyphs is ASCII else words
        rows += textwrap.wrap(safe_line(unmarked(words)), _WIDTH)
    return "\n".join(rows) + "\n"
