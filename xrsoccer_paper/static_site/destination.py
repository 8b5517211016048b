"""Writes the site into a folder, where it replaces or removes only what an earlier build wrote."""

from contextlib import suppress
from pathlib import Path

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.files import as_fault, write_files
from xrsoccer_paper.static_site.archives import Files

_LIST = "built_files.txt"


def check_destination(folder: Path) -> None:
    """Accepts a new folder, an earlier site, or one with only hidden files, such as `.git`."""
    if folder.exists() and not folder.is_dir():
        raise _refusal(f"{folder} is a file.")
    if not (folder / _LIST).is_file() and any(folder.glob("[!.]*")):
        raise _refusal(f"{folder} holds other files.")


def write_site(files: Files, folder: Path) -> None:
    check_destination(folder)
    with as_fault(str(folder)):
        earlier = _built_earlier(folder)
        for name in files.keys() - earlier:
            if (folder / name).exists():
                raise _refusal(f"{folder / name} would be replaced, and no build wrote it.")
        for name in files:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
        # Listed first, so that the next build clears up after one that was cut short.
        _write_list(earlier | files.keys(), folder)
        write_files({str(folder / name): data for name, data in files.items()})
        for name in earlier - files.keys():
            _remove(Path(name), folder)
        _write_list(set(files), folder)


def _built_earlier(folder: Path) -> set[str]:
    """The listed files that are really below the folder."""
    if not (folder / _LIST).exists():
        return set()
    listed = (folder / _LIST).read_text(encoding="utf-8", errors="replace").splitlines()
    present = {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}
    return present.intersection(listed)


def _write_list(names: set[str], folder: Path) -> None:
    write_files({str(folder / _LIST): "".join(f"{name}\n" for name in sorted(names)).encode()})


def _remove(file: Path, folder: Path) -> None:
    (folder / file).unlink()
    with suppress(OSError):  # The folder still holds something.
        for parent in file.parents[:-1]:
            (folder / parent).rmdir()


def _refusal(cause: str) -> Fault:
    return Fault("cannot-write", cause, "Give a new or an empty folder. Nothing was written.")
