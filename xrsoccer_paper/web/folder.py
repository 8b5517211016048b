"""The served folder. No name that comes from a request may lead out of it."""

import os
import re
from collections import defaultdict
from itertools import count
from pathlib import Path
from threading import Lock

from flask import abort

_LONGEST_NAME_BYTES = 250
_LONGEST_NEW_STEM = 50  # Room for two players' short names.
_FORBIDDEN_IN_A_NAME = re.compile(
    r"""
      (^|/) [./]                  # hidden, above the folder, or from the root
    | / .* /                      # deeper than a tournament's files
    | [\\:]                       # a Windows path or drive
    | [\x00-\x1f\ud800-\udfff]    # a control character, or half of a character
    """,
    re.VERBOSE,
)
_FILE_OF_A_TOURNAMENT = re.compile(r"(tournament|players|round-\d.*|standings|diplomas)\.[\w-]+")


class ServedFolder:
    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self._locks: defaultdict[Path, Lock] = defaultdict(Lock)

    def lock(self, path: Path) -> Lock:
        """To hold from reading a file until it is written again. A new name takes the root's."""
        return self._locks[path]

    def path(self, name: str) -> Path:
        """Where the name leads. If it is not allowed, the request ends with "not found"."""
        if not self._allows(name):
            abort(404)
        return self.root / name

    def find(self, pattern: str) -> list[Path]:
        """The allowed files that match a glob pattern."""
        return [
            path
            for path in self.root.glob(pattern)
            if path.is_file() and self._allows(path.relative_to(self.root).as_posix())
        ]

    def free_name(self, wanted: str, extension: str = "") -> str:
        """A name like `wanted` that nothing has yet, without the extension."""
        words = re.findall(r"\w+", wanted)
        stem = "-".join(words)[:_LONGEST_NEW_STEM].strip("-") or "game"
        name = stem
        numbers = count(2)
        while os.path.lexists(self.root / f"{name}{extension}"):
            name = f"{stem}-{next(numbers)}"
        return name

    def _allows(self, name: str) -> bool:
        if _FORBIDDEN_IN_A_NAME.search(name) or len(name.encode()) > _LONGEST_NAME_BYTES:
            return False
        path = self.root / name
        is_through_a_symlink = Path(os.path.realpath(path)) != path
        return not is_through_a_symlink


def refuse_symlinks_in(tournament: Path) -> None:
    """End the request with "not found" if one of a tournament's files leads elsewhere."""
    with os.scandir(tournament) as entries:  # It tells links apart without a call for each file.
        if any(own.is_symlink() and _FILE_OF_A_TOURNAMENT.fullmatch(own.name) for own in entries):
            abort(404)
