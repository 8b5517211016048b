"""The one writer of files: each is written whole or not at all."""

import errno
import itertools
import os
import re
import stat
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO

from xrsoccer_paper.base.faults import Fault, Place
from xrsoccer_paper.base.messages import Joined, Message, Text
from xrsoccer_paper.base.text import safe_line, uncapitalised

MEGABYTE = 1024 * 1024

_DRAFT = re.compile(r"\.xrsoccer-[0-9a-f]{12}\.tmp")
_SECONDS_FOR_A_DRAFT = 60.0
_TRIES_TO_REPLACE = 100
_SECONDS_BETWEEN_TRIES = 0.02
_ADVICE = {
    errno.ENOENT: "file.make_folder",
    errno.ENOSPC: "file.free_space",
    errno.EISDIR: "file.name_a_file",
}
_IF_IN_USE = {errno.EACCES: "file.close_it"}  # Windows replaces no file that a viewer has open.

# Asks whether a file may be replaced. Where it is None, the user has said so in advance.
Confirm = Callable[[Text], bool]


class ChangedMeanwhile(Exception):
    """The file no longer holds what its writer last saw there."""


def write_files(contents: Mapping[str, bytes | Iterable[bytes]]) -> None:
    """Write every file to a draft before any draft takes its file's place."""
    files = {}
    for path, data in contents.items():
        chunks = [data] if isinstance(data, bytes) else data
        if _is_device(path):
            with as_fault(path), open(path, "wb") as device:
                device.writelines(chunks)
        else:
            files[path] = chunks
    with ExitStack() as locks:
        for folder in sorted(set(map(_folder_of, files))):
            locks.enter_context(_locked(folder))
        _replace(files)


def write_if_unchanged(
    path: str, data: bytes, last_seen: bytes | None, beside: Mapping[str, bytes] | None = None
) -> None:
    """Write the file, and those `beside` it, only if it still holds `last_seen` or is not there."""
    contents = {path: data, **(beside or {})}
    with as_fault(path), _locked(_folder_of(path)):
        with suppress(FileNotFoundError), open(path, "rb") as file:
            longest = max(len(last_seen or b""), len(data))
            # It holds `data` already if an interrupt cut the last save short.
            if file.read(longest + 1) not in (last_seen, data):
                raise ChangedMeanwhile
        _replace({name: [content] for name, content in contents.items()})


def keep_copy(path: str | Path) -> Path:
    """Keep a file's bytes as NAME.bak, or as NAME.2.bak and so on if that holds others."""
    with reading(str(path)), _locked(os.path.realpath(Path(path).parent)):
        data = Path(path).read_bytes()
        copy = Path(f"{path}.bak")
        numbers = itertools.count(2)
        while os.path.lexists(copy):
            if copy.is_file() and not copy.is_symlink() and copy.read_bytes() == data:
                return copy
            copy = Path(f"{path}.{next(numbers)}.bak")
        _replace({str(copy): [data]})
        return copy


def read_at_most(file: IO[bytes], megabytes: int) -> bytes:
    data = file.read(megabytes * MEGABYTE + 1)
    if len(data) > megabytes * MEGABYTE:
        cause = Message("file.too_large", megabytes=megabytes)
        raise Fault("too-large", cause, Message("file.right_one"), place=Place(1))
    return data


def check_is_no_input(path: str, inputs: Iterable[str | int]) -> None:
    for source in inputs:
        with suppress(OSError):
            if os.path.samestat(os.stat(path), os.stat(source)):
                raise Fault("would-replace", Message("file.is_input", file=safe_line(path)))


def get_consent(risk: Text, confirm: Confirm) -> None:
    if not confirm(Joined(risk, Message("file.replace_it"))):
        raise Fault("would-replace", risk, Message("file.not_replaced"))


@contextmanager
def reading(path: str) -> Iterator[None]:
    """Give the faults raised inside the file's name, and make a failed read one of them."""
    try:
        yield
    except Fault as fault:
        fault.file = fault.file or path
        raise
    except OSError as error:
        cause = Message("file.cannot_read", reason=_reason(error))
        raise Fault("cannot-read", cause, file=path) from error


def _is_device(path: str) -> bool:
    """A pipe or a device such as /dev/null, which must be written to and never replaced."""
    return os.path.exists(path) and not os.path.isfile(path)


def _folder_of(path: str) -> str:
    return os.path.dirname(os.path.realpath(path))


def _replace(files: Mapping[str, Iterable[bytes]]) -> None:
    drafts: dict[str, str] = {}
    try:
        for path, chunks in files.items():
            drafts[path] = os.path.join(_folder_of(path), f".xrsoccer-{os.urandom(6).hex()}.tmp")
            with as_fault(path):
                _write_draft(drafts[path], path, chunks)
        for path in list(drafts):
            with as_fault(path, _ADVICE | _IF_IN_USE):
                _move(drafts[path], os.path.realpath(path))  # A symbolic link stays one.
            del drafts[path]
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                os.remove(draft)


def _move(draft: str, path: str) -> None:
    """Windows replaces no file while it is being read, so wait for the reader to finish."""
    for _ in range(_TRIES_TO_REPLACE - 1):
        with suppress(PermissionError):
            os.replace(draft, path)
            return
        time.sleep(_SECONDS_BETWEEN_TRIES)
    os.replace(draft, path)


def _write_draft(draft: str, path: str, chunks: Iterable[bytes]) -> None:
    earlier = os.stat(path) if os.path.exists(path) else None
    if earlier and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "The file is read-only")
    with open(draft, "xb") as file:
        if earlier:
            if hasattr(os, "chown"):
                with suppress(OSError):
                    os.chown(draft, earlier.st_uid, earlier.st_gid)
            with suppress(OSError):  # Memory sticks keep no permissions.
                os.chmod(draft, stat.S_IMODE(earlier.st_mode))
        file.writelines(chunks)
        file.flush()
        os.fsync(file.fileno())


@contextmanager
def _locked(folder: str) -> Iterator[None]:
    """Keep other writers out, where locks exist, and clear away the drafts of killed ones."""
    with ExitStack() as cleanup:
        is_locked = False
        with suppress(ImportError, OSError):
            import fcntl

            handle = os.open(folder, os.O_RDONLY)
            cleanup.callback(os.close, handle)
            fcntl.flock(handle, fcntl.LOCK_EX)
            is_locked = True
        _remove_abandoned_drafts(folder, is_locked=is_locked)
        yield


def _remove_abandoned_drafts(folder: str, *, is_locked: bool) -> None:
    """Without a lock, a young draft may be that of a writer who is still at work."""
    with suppress(OSError):
        for name in filter(_DRAFT.fullmatch, os.listdir(folder)):
            draft = os.path.join(folder, name)
            if is_locked or time.time() - os.path.getmtime(draft) > _SECONDS_FOR_A_DRAFT:
                os.remove(draft)


@contextmanager
def as_fault(path: str, advice: Mapping[int, str] = _ADVICE) -> Iterator[None]:
    """Turn a failed write into a fault. `advice` has a message's key for each error number."""
    try:
        yield
    except OSError as error:
        reason = Message("file.no_folder") if error.errno == errno.ENOENT else _reason(error)
        cause = Message("file.cannot_write", file=safe_line(path), reason=reason)
        way_out = Message(advice.get(error.errno or 0, "file.choose_another"))
        raise Fault("cannot-write", cause, way_out) from error


def _reason(error: OSError) -> str:
    return uncapitalised(error.strerror or str(error))
