"""Files to a zip and back, within limits. It knows no game."""

import io
import re
import stat
import time
import unicodedata
import zlib
from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import IO, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.files import MEGABYTE, read_at_most
from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.base.text import quoted

MOST_MEGABYTES = 100
MOST_MEGABYTES_UNPACKED = 200
MOST_FILES = 10_000

_EARLIEST_TIME = (1980, 1, 1, 0, 0, 0)  # That a zip can hold.
_START_OF_AN_ENTRY = b"PK\x01\x02"
_ENTRIES_IN_A_WORKBOOK = 20
_LEADS_OUTSIDE = re.compile(r"^/|^[A-Za-z]:/|(^|/)\.\.(/|$)")
_CLUTTER = re.compile(r"\..*|~\$.*|__MACOSX|Thumbs\.db|desktop\.ini", re.DOTALL)
# Windows names a zip's files in the DOS code page that goes with its own.
_DOS_CODE_PAGES = {1250: "cp852", 1251: "cp866"}
_DAMAGE = (BadZipFile, zlib.error, EOFError, OverflowError, RuntimeError, ValueError)


class File(NamedTuple):
    data: bytes
    changed: float  # As `time.time` gives it.


def is_clutter(name: str) -> bool:
    """Whether the file or folder is hidden, or one that a system or Excel leaves behind."""
    return _CLUTTER.fullmatch(name) is not None


def zip_bytes(files: Mapping[str, File]) -> bytes:
    output = io.BytesIO()
    with ZipFile(output, "w") as archive:
        for path, file in sorted(files.items()):
            name = path.encode(errors="replace").decode()  # Linux allows names that are no text.
            entry = ZipInfo(name, max(time.localtime(file.changed)[:6], _EARLIEST_TIME))
            entry.external_attr = (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, file.data, ZIP_DEFLATED)
    return output.getvalue()


def read_zip(stream: IO[bytes], code_page: int) -> dict[PurePosixPath, File]:
    """All the files but clutter. `code_page` is that of the reader's Windows."""
    data = read_at_most(stream, MOST_MEGABYTES)
    if data.count(_START_OF_AN_ENTRY) > MOST_FILES * _ENTRIES_IN_A_WORKBOOK:
        raise _too_large()  # Just to list so many would take long.
    try:
        with _opened(data, code_page) as archive:
            return {path: _file(archive, entry) for path, entry in _entries(archive).items()}
    except Fault:
        raise
    except _DAMAGE as error:
        raise _damaged() from error


def _opened(data: bytes, code_page: int) -> ZipFile:
    """macOS writes names in UTF-8 without saying so."""
    try:
        return ZipFile(io.BytesIO(data), metadata_encoding="utf-8")
    except UnicodeDecodeError:
        return ZipFile(io.BytesIO(data), metadata_encoding=_DOS_CODE_PAGES.get(code_page, "cp850"))


def _entries(archive: ZipFile) -> dict[PurePosixPath, ZipInfo]:
    entries = {}
    for entry in archive.infolist():
        name = unicodedata.normalize("NFC", entry.filename).replace("\\", "/")
        if _LEADS_OUTSIDE.search(name) or stat.S_ISLNK(entry.external_attr >> 16):
            raise Fault("bad-zip", Message("keeping.leads_outside", name=quoted(name)))
        path = PurePosixPath(name)
        if name.endswith("/") or any(map(is_clutter, path.parts)):
            continue
        if path in entries:
            raise _damaged()
        entries[path] = entry
    size = sum(entry.file_size for entry in entries.values())
    if len(entries) > MOST_FILES or size > MOST_MEGABYTES_UNPACKED * MEGABYTE:
        raise _too_large()
    return entries


def _file(archive: ZipFile, entry: ZipInfo) -> File:
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise _damaged()  # `zipfile` unpacks the others with no bound.
    with archive.open(entry) as file:
        data = file.read(entry.file_size + 1)  # A zip may understate the size.
    return File(data, changed=time.mktime((*entry.date_time, 0, 0, -1)))


def _too_large() -> Fault:
    cause = Message("keeping.too_much", files=MOST_FILES, megabytes=MOST_MEGABYTES_UNPACKED)
    return Fault("too-large", cause)


def _damaged() -> Fault:
    return Fault("bad-zip", Message("keeping.damaged"), Message("keeping.save_again"))
