"""Reads the desk's forms as changes, which a job can carry to another process."""

import hashlib
import re
from functools import partial
from pathlib import Path
from typing import Any

from flask import abort, request

from xrsoccer_paper.base import files
from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.languages import LANGUAGES
from xrsoccer_paper.drawing.fonts import Typeface
from xrsoccer_paper.game.rules import SIDES
from xrsoccer_paper.spreadsheets.lists import MOST_PLAYERS
from xrsoccer_paper.tournament import changes
from xrsoccer_paper.tournament.folder import Change
from xrsoccer_paper.tournament.model import DrawId, PlayerId, Settings, Source
from xrsoccer_paper.tournament.settings import LARGEST_FINAL, MOST_ROUNDS
from xrsoccer_paper.web import tournament_changes
from xrsoccer_paper.web.fields import PAPER_NAMES, chosen
from xrsoccer_paper.web.scores import read_outcome
from xrsoccer_paper.web.stored_tournaments import Seating, stored_tournament

# The actions, as a form names them in its field `do`. The quick ones leave every PDF as it is.
QUICK_ACTIONS = ("result", "withdraw", "absent", "present", "join")
_OTHER_ACTIONS = ("rename", "remove", "next", "redraw", "back", "prefer")
_SETTINGS_ACTIONS = ("lengths", "printing", "font")
ACTIONS = (*QUICK_ACTIONS, *_OTHER_ACTIONS, *_SETTINGS_ACTIONS)

_ENTERED: tuple[Source, ...] = ("organiser", "report")
_LARGEST_FONT_MEGABYTES = 64
_LONGEST_FONT_STEM = 40


def asked_change(action: str, path: Path) -> Change:
    form = request.form
    match action:
        case "result":
            cells = form["score"].split(":") if "score" in form else [form[side] for side in SIDES]
            return partial(_result_at_table(), source="organiser", outcome=read_outcome(cells))
        case "withdraw":
            return partial(_result_at_table(), source=chosen("source", _ENTERED), outcome=None)
        case "absent" | "present":
            return partial(changes.mark_absent, player=_player(), is_absent=action == "absent")
        case "join":
            return partial(changes.add_player, name=form["name"])
        case "rename":
            return partial(changes.rename, player=_player(), name=form["name"])
        case "remove":
            return partial(changes.remove, player=_player())
        case "next":
            return _if_newest(changes.draw_next)
        case "redraw":
            return _if_newest(changes.redraw)
        case "back":
            return _if_newest(partial(changes.back_to, round=_number("to")))
        case "prefer":
            return _if_newest(partial(changes.overrule_lot, player=_player()))
    return partial(tournament_changes.choose_settings, choices=_chosen_settings(action, path))


def chosen_lengths() -> dict[str, Any]:
    """Zero rounds stands for as many as needed."""
    return {
        "rounds": chosen("rounds", range(MOST_ROUNDS + 1)),
        "final": chosen("final", range(LARGEST_FINAL + 1)),
    }


def printing_choices(path: Path, settings: Settings) -> dict[str, list[str]]:
    """What each menu offers. The terminal may have set a value that is none of the usual."""
    fonts = [font.name for font in sorted(path.glob("*.ttf")) if not font.is_symlink()]
    offered = {
        "language": [*LANGUAGES, settings.language],
        "paper": [*PAPER_NAMES, settings.paper],
        "font": ["", *fonts, settings.font],
    }
    return {name: list(dict.fromkeys(values)) for name, values in offered.items()}


def _chosen_settings(action: str, path: Path) -> dict[str, Any]:
    if action == "lengths":
        return chosen_lengths()
    if action == "font":
        return {"font": _store_font(path).name}
    settings = stored_tournament(path).settings
    offered = printing_choices(path, settings)
    return {
        "language": chosen("language", offered["language"], settings.language),
        "paper": chosen("paper", offered["paper"], settings.paper),
        "font": chosen("font", offered["font"], settings.font),
    }


def _store_font(folder: Path) -> Path:
    """Copy the uploaded font into the folder, under a name that no other font can have."""
    upload = request.files["file"]
    data = files.read_at_most(upload.stream, _LARGEST_FONT_MEGABYTES)
    words = re.findall(r"\w+", Path(upload.filename or "").stem[:_LONGEST_FONT_STEM])
    digest = hashlib.sha256(data).hexdigest()[:8]
    font = folder / f"{'-'.join([*words, digest])}.ttf"
    if font.is_symlink():
        abort(404)
    files.write_files({str(font): data})
    try:
        Typeface(str(font))
    except Fault as fault:
        font.unlink()
        fault.file = upload.filename or ""
        raise
    return font


def _result_at_table() -> "partial[changes.Changed]":
    table = chosen("table", range(MOST_PLAYERS + 1))
    seating = Seating(DrawId(request.form["draw"]), table, request.form["players"])
    return partial(tournament_changes.set_result, seating=seating)


def _if_newest(change: Change) -> Change:
    return partial(tournament_changes.if_newest, draw=request.form["draw"], change=change)


def _player() -> PlayerId:
    return PlayerId(_number("player"))


def _number(name: str) -> int:
    """There is no default, which could act on a player or a round that nobody chose."""
    number = request.form.get(name, type=int)
    if number is None:
        abort(400)
    return number
