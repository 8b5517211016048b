"""A folder's games and tournaments, out to a zip and in from one. Nothing is ever replaced."""

import os
import re
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import ExitStack, suppress
from itertools import count
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from xrsoccer_paper.app.zips import File, is_clutter, zip_bytes
from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.files import as_fault, reading, write_files
from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.tournament.settings import FROM_A_ZIP, SETTINGS
from xrsoccer_paper.tournament.starting import is_tournament
from xrsoccer_paper.tournament.store import STORE, has_store, transaction

# A record, its undo file, or a copy that was kept of either.
_FILE_OF_A_GAME = re.compile(r"(?P<record>.+\.xrs)(\.undo)?((\.\d{1,9})?\.bak)?", re.DOTALL)
_START_OF_A_TABLE = "round-"
_UNFIT_IN_A_NAME = re.compile(r'[<>:"/\\|?*\x00-\x1f]')  # On some system.
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\..*)?", re.IGNORECASE)
_LONGEST_NAME_BYTES = 200


class Item(NamedTuple):
    """A game or a tournament in a zip."""

    name: str
    is_tournament: bool
    files: dict[str, File]  # By what follows the name, such as `.xrs.undo` or `/players.xlsx`.


class Arrival(NamedTuple):
    item: Item
    name: str  # That it has in the folder.
    was_here: bool = False  # Byte for byte, so it was not stored again.


class Contents(NamedTuple):
    items: list[Item]
    left_out: list[str]  # The paths of the files that belong to no item.


def folder_as_zip(folder: Path) -> bytes:
    """Only games and tournaments go in, since the folder may be someone's whole home."""
    with reading(str(folder)):
        if is_tournament(str(folder)):
            files = _tournament_files(folder)
        else:
            games = [path for path in _listed(folder) if _FILE_OF_A_GAME.fullmatch(path.name)]
            files = _read_files(games)
        for path in _listed(folder):
            if is_tournament(str(path)):
                for name, file in _tournament_files(path).items():
                    files[f"{path.name}/{name}"] = file
    return zip_bytes(files)


def contents_of(files: Mapping[PurePosixPath, File], zip_name: str) -> Contents:
    """Find a zip's items, however deep. A tournament at its very top is named after the zip."""
    tournaments = {path.parent for path in files if path.name in (SETTINGS, STORE)}
    by_tournament: dict[PurePosixPath, dict[str, File]] = defaultdict(dict)
    by_game: dict[PurePosixPath, dict[str, File]] = defaultdict(dict)
    left_out = []
    for path, file in sorted(files.items()):
        is_in_tournament = path.parent in tournaments
        is_of_a_table = is_in_tournament and path.name.startswith(_START_OF_A_TABLE)
        record = path.parent / _main_entry(path.name)
        if record.suffix == ".xrs" and record in files and not is_of_a_table:
            by_game[record][path.name.removeprefix(record.stem)] = file
        elif is_in_tournament and path.name == _fit_name(path.name):
            by_tournament[path.parent][f"/{path.name}"] = file
        else:
            left_out.append(str(path))
    items = [
        Item(folder.name or zip_name, is_tournament=True, files=own)
        for folder, own in by_tournament.items()
    ]
    items += [Item(path.stem, is_tournament=False, files=own) for path, own in by_game.items()]
    if not items:
        raise Fault("bad-zip", Message("keeping.nothing_in_it"), Message("file.right_one"))
    return Contents(items, left_out)


def bring_in(items: Iterable[Item], folder: Path) -> list[Arrival]:
    """Store all the items, or after a fault none."""
    with as_fault(str(folder)):
        arrivals = _named(items, folder)
        _store([arrival for arrival in arrivals if not arrival.was_here], folder)
    return arrivals


def _listed(folder: Path) -> list[Path]:
    return [path for path in folder.iterdir() if not (is_clutter(path.name) or path.is_symlink())]


def _read_files(paths: Iterable[Path]) -> dict[str, File]:
    files = [path for path in paths if path.is_file()]
    return {path.name: File(path.read_bytes(), path.stat().st_mtime) for path in files}


def _tournament_files(folder: Path) -> dict[str, File]:
    """As they are between two steps. If the store cannot be opened, as they lie there."""
    if folder / STORE in _listed(folder) and has_store(str(folder)):
        with suppress(Fault), transaction(str(folder)) as store:
            # To open and close the store's file would end this process's locks on it.
            others = [path for path in _listed(folder) if not path.name.startswith(STORE + "-")]
            files = _read_files(path for path in others if path.name != STORE)
            files[STORE] = File(store.connection.serialize(), (folder / STORE).stat().st_mtime)
            return files
    return _read_files(_listed(folder))


def _named(items: Iterable[Item], folder: Path) -> list[Arrival]:
    """Each item gets the first of NAME, NAME-2 and so on that is free, or that holds it already."""
    taken = set(map(_claim_of, os.listdir(folder)))
    given: set[str] = set()
    arrivals = []
    # Those with a free name choose first, or a renamed one might take it.
    for item in sorted(items, key=lambda item: _claim_of(_entry(item, item.name)) in taken):
        wanted = _wanted_name(item, folder)
        name = wanted
        numbers = count(2)
        while _claim_of(_entry(item, name)) in taken:
            if _entry(item, name) not in given and _is_here(item, folder, name):
                break
            name = f"{wanted}-{next(numbers)}"
        claim = _claim_of(_entry(item, name))
        arrivals.append(Arrival(item, name, was_here=claim in taken))
        taken.add(claim)
        given.add(_entry(item, name))
    return arrivals


def _entry(item: Item, name: str) -> str:
    """What the folder lists for the item, if that has this name."""
    return name if item.is_tournament else f"{name}.xrs"


def _claim_of(entry: str) -> str:
    """The name that an entry makes unfree. Windows and macOS take capitals for small letters."""
    return _main_entry(entry).casefold()


def _main_entry(entry: str) -> str:
    """The record's name for any file of a game, and otherwise the entry itself."""
    found = _FILE_OF_A_GAME.fullmatch(entry)
    return found["record"] if found else entry


def _wanted_name(item: Item, folder: Path) -> str:
    name = _fit_name(item.name)
    would_be_a_table = is_tournament(str(folder)) and name.lower().startswith(_START_OF_A_TABLE)
    return f"_{name}" if would_be_a_table else name


def _fit_name(name: str) -> str:
    """The name, or one like it that every system and the pages' addresses can take."""
    name = name.encode()[:_LONGEST_NAME_BYTES].decode(errors="ignore")
    name = _UNFIT_IN_A_NAME.sub("_", name).strip(" .")
    return f"_{name}" if name in ("", "-") or _WINDOWS_DEVICE.fullmatch(name) else name


def _is_here(item: Item, folder: Path, name: str) -> bool:
    """Whether all its files are in the folder under this name, with the same bytes."""
    path = folder / _entry(item, name)
    if path.is_symlink():
        return False
    if item.is_tournament:
        found = _tournament_files(path) if path.is_dir() else {}
    else:
        found = _read_files(folder / f"{name}{ending}" for ending in item.files)
    here = {file_name: file.data for file_name, file in found.items()}
    return all(
        here.get(PurePosixPath(name + ending).name) == file.data
        for ending, file in item.files.items()
    )


def _store(arrivals: list[Arrival], folder: Path) -> None:
    """Write everything to a hidden folder first, so that a tournament appears in one step."""
    with tempfile.TemporaryDirectory(prefix=".xrsoccer-", dir=folder) as hidden:
        files = {
            Path(hidden, arrival.name + ending): file
            for arrival in arrivals
            for ending, file in arrival.item.files.items()
        }
        for path in files:
            path.parent.mkdir(exist_ok=True)
        write_files({str(path): file.data for path, file in files.items()})
        for path, file in files.items():
            os.utime(path, (file.changed, file.changed))  # Games are listed by their last change.
        for arrival in arrivals:
            if arrival.item.is_tournament:
                Path(hidden, arrival.name, FROM_A_ZIP).touch()
        with ExitStack() as undoing:
            for draft in list(Path(hidden).iterdir()):
                stored = draft.rename(folder / draft.name)
                undoing.callback(stored.rename, draft)
            undoing.pop_all()
