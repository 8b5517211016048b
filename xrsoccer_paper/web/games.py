"""The games in the folder: finding them, starting one, and taking one in."""

import io
import re
from collections.abc import Mapping
from itertools import islice
from pathlib import Path

from flask import Blueprint, abort, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue as Answer

from xrsoccer_paper.app.saving import GameFile
from xrsoccer_paper.app.session import Computer
from xrsoccer_paper.app.starting import Terms, start_game
from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.files import read_at_most
from xrsoccer_paper.base.lines import lines_of
from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.base.tables import lines_in
from xrsoccer_paper.base.text import safe_line
from xrsoccer_paper.club.entering import table_game
from xrsoccer_paper.club.tournament import is_tournament
from xrsoccer_paper.computer import LEVELS
from xrsoccer_paper.game.rules import SIDES
from xrsoccer_paper.game.setup import Setup
from xrsoccer_paper.records.checking import read_games
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.records.writer import format_record
from xrsoccer_paper.web.site import chosen, chosen_rules, site

routes = Blueprint("games", __name__)
_MOST_AT_ONCE, _LONGEST_NAME = 50, 60


def scope(game: str) -> str:
    return f"game {game}"


def in_folder() -> list[str]:
    """The newest first."""
    files = (path for path in site().find("*.xrs") if not seat_of(path))
    return [path.stem for path in sorted(files, key=lambda path: -path.stat().st_mtime)]


def seat_of(path: Path) -> tuple[int, int] | None:
    """The round and the table, if the game belongs to a tournament."""
    found = re.fullmatch(r"round-([1-9][0-9]{0,3})-table-([1-9][0-9]{0,3})\.xrs", path.name)
    return (int(found[1]), int(found[2])) if found and is_tournament(str(path.parent)) else None


def path_of(game: str) -> Path:
    """A table has a game before it has a file."""
    path = site().path(f"{game}.xrs")
    return path if seat_of(path) or (path.is_file() and "/" not in game) else abort(404)


def load(path: Path) -> tuple[GameFile, Record]:
    if seat := seat_of(path):
        site().files_of(path.parent)  # None of them may lead elsewhere.
        return table_game(str(path.parent), *seat)
    return (file := GameFile(str(path))), file.load({}, None)[0]


def keep(record: Record) -> str:
    """In a new file that is named after the players. Returns the game's name."""
    with site().locks[site().folder]:
        game = site().free_name(" ".join(map(record.given_name, SIDES)), ".xrs")
        GameFile(str(site().path(f"{game}.xrs"))).save(format_record(record))
    return game


def begin(form: Mapping[str, str], setup: Setup | None = None) -> Answer:
    """The game that the fields of a new game describe."""
    home, away = (safe_line(form.get(side, ""))[:_LONGEST_NAME].strip() or None for side in SIDES)
    level = chosen("opponent", ("person", *LEVELS))
    side = chosen("computer", SIDES, SIDES[1])
    computer = next((Computer(side, known) for known in LEVELS if known == level), Computer())
    session, _ = start_game(None, Terms(home, away, chosen_rules(), computer, setup), g.language)
    return redirect(url_for("referee.page", game=keep(session.record)), 303)


@routes.route("/new", methods=["GET", "POST"])
def new() -> Answer:
    return begin(request.form) if request.method == "POST" else render_template("new.html")


@routes.route("/open", methods=["GET", "POST"])
def take_in() -> Answer:
    if request.method != "POST":
        return render_template("open.html", games=in_folder())
    lines = lines_of(request.form.get("text", ""))
    if upload := request.files.get("file"):
        lines = lines_in(io.BytesIO(read_at_most(upload.stream, 5)), upload.filename or "", None)
    found = list(islice(read_games(lines, {}), _MOST_AT_ONCE + 1))
    if len(found) > _MOST_AT_ONCE:
        raise Fault("too-large", Message("web.too_many_games", most=_MOST_AT_ONCE))
    for game in found:
        if game.fault:
            raise game.fault
    names = [keep(game.record) for game in found]
    warnings = [warning.message for game in found for warning in game.warnings]
    if len(names) == 1 and not warnings:
        return redirect(url_for("looking_back.page", game=names[0]), 303)
    return render_template("open.html", games=names, warnings=warnings, is_taken_in=True)
