"""The one writer of files: each is written whole or not at all."""

import errno
import math
import os
import re
import stat
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from typing import IO

from xrsoccer_paper.base.faults import Fault, Place
from xrsoccer_paper.base.text import safe_line

MEGABYTE = 1024 * 1024

_DRAFT = re.compile(r"\.xrsoccer-[0-9a-f]{12}\.tmp")
_SECONDS_FOR_A_DRAFT = 60.0
_ADVICE = {
    errno.ENOENT: "Make the folder first, or choose another.",
    errno.ENOSPC: "Free some space, or choose another disk.",
    errno.EISDIR: "Give the name of a file.",
}
# Windows replaces no file that a viewer has open.
_IF_IN_USE = {errno.EACCES: "If it is open in another program, close it there and try again."}

# Asks whether a file may be replaced. Where it is None, the user has said so in advance.
Confirm = Callable[[str], bool]


class ChangedMeanwhile(Exception):
    """The file no longer holds what its writer last saw there."""


def write_files(contents: Mapping[str, bytes | Iterable[bytes]]) -> None:
    """Write every file to a draft before any draft takes its file's place."""
    files = {}
    for path, data in contents.items():
        chunks = [data] if isinstance(data, bytes) else data
        if not _is_device(path):
            files[path] = chunks
            continue
        with _as_fault(path), open(path, "wb") as device:
            device.writelines(chunks)
    with ExitStack() as locks:
        for folder in sorted(set(map(_folder_of, files))):
            locks.enter_context(_to_ourselves(folder))
        _replace(files)


def write_if_unchanged(path: str, data: bytes, last_seen: bytes | None) -> None:
    """Write the file only if it still holds `last_seen`, or is not there."""
    with _as_fault(path), _to_ourselves(_folder_of(path)):
        with suppress(FileNotFoundError), open(path, "rb") as file:
            # It holds `data` already if an interrupt cut the last save short.
            if file.read(max(len(last_seen or b""), len(data)) + 1) not in (last_seen, data):
                raise ChangedMeanwhile
        _replace({path: [data]})


def read_at_most(file: IO[bytes], megabytes: int) -> bytes:
    data = file.read(megabytes * MEGABYTE + 1)
    if len(data) > megabytes * MEGABYTE:
        cause = f"This file is larger than {megabytes} MB, so it was not read."
        raise Fault("too-large", cause, "Is it the right file?", place=Place(1))
    return data


def check_is_no_input(path: str, inputs: Iterable[str | int]) -> None:
    for source in inputs:
        with suppress(OSError):
            if os.path.samestat(os.stat(path), os.stat(source)):
                cause = f"{safe_line(path)} is read by this command, so it cannot be replaced."
                raise Fault("would-replace", cause, "Choose another name.")


def get_consent(risk: str, confirm: Confirm) -> None:
    if not confirm(f"{risk} Replace it?"):
        advice = "It was left as it is. Choose another name, or add --force."
        raise Fault("would-replace", risk, advice)


@contextmanager
def reading(path: str) -> Iterator[None]:
    """Give the faults raised inside the file's name, and make a failed read one of them."""
    try:
        yield
    except Fault as fault:
        fault.file = fault.file or path
        raise
    except OSError as error:
        raise Fault("cannot-read", f"It cannot be read: {_reason(error)}.", file=path) from error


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
            with _as_fault(path):
                _write_draft(drafts[path], path, chunks)
        for path in list(drafts):
            with _as_fault(path, _ADVICE | _IF_IN_USE):
                os.replace(drafts[path], os.path.realpath(path))  # A symbolic link stays one.
            del drafts[path]
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                os.remove(draft)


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
def _to_ourselves(folder: str) -> Iterator[None]:
    """Keep other writers out, where locks exist, and clear away the drafts of killed ones."""
    with ExitStack() as cleanup:
        patience = _SECONDS_FOR_A_DRAFT
        with suppress(ImportError, OSError):
            import fcntl

            handle = os.open(folder, os.O_RDONLY)
            cleanup.callback(os.close, handle)
            fcntl.flock(handle, fcntl.LOCK_EX)
            patience = -math.inf
        with suppress(OSError):
            for name in filter(_DRAFT.fullmatch, os.listdir(folder)):
                if time.time() - os.path.getmtime(draft := os.path.join(folder, name)) > patience:
                    os.remove(draft)
        yield


@contextmanager
def _as_fault(path: str, advice: Mapping[int, str] = _ADVICE) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        reason = "its folder does not exist" if error.errno == errno.ENOENT else _reason(error)
        way_out = advice.get(error.errno or 0, "Choose another name or folder.")
        raise Fault(
            "cannot-write", f"Cannot write {safe_line(path)}: {reason}.", way_out
        ) from error


def _reason(error: OSError) -> str:
    reason = error.strerror or str(error)
    return reason[:1].lower() + reason[1:]
