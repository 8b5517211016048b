"""Saving everything as a zip, and opening such a zip, a record or a class list."""

from datetime import date
from pathlib import PurePath

from flask import Blueprint, g, render_template, request
from flask.typing import ResponseReturnValue as Answer
from werkzeug.datastructures import FileStorage

from xrsoccer_paper.app import zips
from xrsoccer_paper.app.keeping import bring_in, contents_of, folder_as_zip
from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.files import reading
from xrsoccer_paper.base.languages import code_page_of
from xrsoccer_paper.base.messages import Message, some_of
from xrsoccer_paper.base.tables import is_workbook, read_table
from xrsoccer_paper.base.text import quoted
from xrsoccer_paper.spreadsheets.lists import is_class_list, sheet_with_a_list
from xrsoccer_paper.web.fields import chosen_encoding
from xrsoccer_paper.web.games import refusal_of, sent_games
from xrsoccer_paper.web.site import download, site
from xrsoccer_paper.web.stored_games import store_new_game
from xrsoccer_paper.web.tournaments import read_class_list

routes = Blueprint("keeping", __name__, url_prefix="/keep")


@routes.get("")
def page(**opened: object) -> Answer:
    limits = Message(
        "keeping.limits",
        packed=zips.MOST_MEGABYTES,
        unpacked=zips.MOST_MEGABYTES_UNPACKED,
        files=zips.MOST_FILES,
    )
    return render_template("keeping.html", limits=limits, **opened)


@routes.get("/xrsoccer.zip")
def save() -> Answer:
    return download(folder_as_zip(site().folder.root), f"xrsoccer-{date.today()}.zip")


@routes.post("")
def open_file() -> Answer:
    upload = request.files.get("file")
    if not upload:
        raise Fault("no-file", Message("keeping.choose_file"))
    name = upload.filename or ""
    with reading(name):
        if _is_zip(upload, name):
            return _open_zip(upload, name)
        if _is_list(upload, name):
            return read_class_list()
    return _open_record()


def _is_zip(upload: FileStorage, name: str) -> bool:
    """A chat program may have changed its name. A workbook is a zip too."""
    start = upload.stream.read(4)
    upload.stream.seek(0)
    return name.lower().endswith(".zip") or (start == b"PK\x03\x04" and not is_workbook(name))


def _is_list(upload: FileStorage, name: str) -> bool:
    if name.lower().endswith(".xrs"):
        return False
    try:
        table = read_table(upload.stream, name, chosen_encoding())
        return is_class_list(sheet_with_a_list(table, choices=()))
    except Fault:  # It may still be a record, whose reader names any fault.
        return False
    finally:
        upload.stream.seek(0)


def _open_zip(upload: FileStorage, name: str) -> Answer:
    files = zips.read_zip(upload.stream, code_page_of(g.language_name))
    contents = contents_of(files, zip_name=PurePath(name).stem)
    folder = site().folder
    with folder.lock(folder.root):
        arrivals = bring_in(contents.items, folder.root)
    warnings = []
    if contents.left_out:
        left_out = some_of(quoted(path, 80) for path in contents.left_out)
        warnings.append(Message("keeping.left_out", files=left_out))
    return page(arrivals=arrivals, warnings=warnings)


def _open_record() -> Answer:
    games = sent_games()
    if refusal := refusal_of(games):
        return refusal
    names = [store_new_game(game.record) for game in games]
    warnings = [warning.message for game in games for warning in game.warnings]
    return page(new_games=names, warnings=warnings)
