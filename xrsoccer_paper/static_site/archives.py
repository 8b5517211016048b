"""Files in memory, and zips of them."""

import io
from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

Files = dict[str, bytes]  # By their paths, with forward slashes.


def files_in(folder: Path) -> Files:
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in sorted(folder.rglob("*"))
        if path.is_file() and path.parent.name != "__pycache__"
    }


def under(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": data for name, data in files.items()}


def without(patterns: Sequence[str], files: Files) -> Files:
    """The files that match no pattern. A `*` also matches slashes."""
    return {
        name: data
        for name, data in files.items()
        if not any(fnmatchcase(name, pattern) for pattern in patterns)
    }


def unzipped(path: Path) -> Files:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def zipped(files: Files, compression: int = ZIP_DEFLATED) -> bytes:
    """The same files give the same bytes, so that browsers fetch no version twice."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name], compression, compresslevel=9)
    return buffer.getvalue()
