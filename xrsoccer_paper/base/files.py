"""The one writer of files: each is written whole or not at all."""

import errno
import os
import stat
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.words import harmless

_ADVICE = {
    errno.ENOENT: "Make the folder first, or choose another.",
    errno.ENOSPC: "Free some space, or choose another disk.",
    errno.EISDIR: "Give the name of a file.",
}


# Asks whether a file may be replaced. Where it is None, the user has said so in advance.
Confirm = Callable[[str], bool]


class ChangedMeanwhile(Exception):
    """The file no longer holds what its writer last saw there."""


def write_files(contents: Mapping[str, bytes | Iterable[bytes]]) -> None:
    """Write every file to a draft before any draft takes its file's place."""
    drafts: dict[str, str] = {}
    try:
        for path, data in contents.items():
            chunks = [data] if isinstance(data, bytes) else data
            with _as_fault(path):
                if _is_device(path):
                    with open(path, "wb") as device:
                        device.writelines(chunks)
                else:
                    drafts[path] = _draft_name(path)
                    _write_draft(drafts[path], path, chunks)
        for path in list(drafts):
            with _as_fault(path):
                os.replace(drafts[path], os.path.realpath(path))  # A symbolic link stays one.
            del drafts[path]
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                os.remove(draft)


def write_if_unchanged(path: str, data: bytes, last_seen: bytes | None) -> None:
    """Write the file only if it still holds `last_seen`, or is not there."""
    with _as_fault(path), _folder_locked(path):
        with suppress(FileNotFoundError), open(path, "rb") as file:
            # It holds `data` already if an interrupt cut the last save short.
            if file.read(max(len(last_seen or b""), len(data)) + 1) not in (last_seen, data):
                raise ChangedMeanwhile
        write_files({path: data})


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


def _draft_name(path: str) -> str:
    folder = os.path.dirname(os.path.realpath(path))
    return os.path.join(folder, f".xrsoccer-{os.urandom(6).hex()}.tmp")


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
def _folder_locked(path: str) -> Iterator[None]:
    """Keep two referees from comparing and replacing at the same instant, where locks exist."""
    folder = None
    with suppress(ImportError, OSError):
        import fcntl

        folder = os.open(os.path.dirname(os.path.realpath(path)), os.O_RDONLY)
        fcntl.flock(folder, fcntl.LOCK_EX)
    try:
        yield
    finally:
        if folder is not None:
            os.close(folder)


@contextmanager
def _as_fault(path: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        reason = "its folder does not exist" if error.errno == errno.ENOENT else _reason(error)
        advice = _ADVICE.get(error.errno or 0, "Choose another name or folder.")
        raise Fault("cannot-write", f"Cannot write {harmless(path)}: {reason}.", advice) from error


def _reason(error: OSError) -> str:
    reason = error.strerror or str(error)
    return reason[:1].lower() + reason[1:]
