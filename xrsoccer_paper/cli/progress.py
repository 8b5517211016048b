"""A progress bar that appears only on a terminal, and only once the work turns out to be long."""

import sys
import time
from typing import Any

import click

from xrsoccer_paper.cli import console

_PATIENCE_SECONDS = 1.0


class Progress:
    def __init__(self, label: str, total: int) -> None:
        self._label = label
        self._total = total
        self._done = 0
        self._due = time.monotonic() + _PATIENCE_SECONDS
        self._bar: Any = None
        self.is_wanted = total > 0 and sys.stderr.isatty()

    def __enter__(self) -> "Progress":
        return self

    def __exit__(self, *_: object) -> None:
        self.clear()

    def advance(self, amount: int = 1) -> None:
        self._done += amount
        if not self.is_wanted or time.monotonic() < self._due:
            return
        self._due = time.monotonic() + 0.1
        if self._bar is None:
            self._bar = click.progressbar(
                length=self._total, label=self._label, show_eta=False, file=sys.stderr
            )
        self._bar.update(min(self._done, self._total) - self._bar.pos)

    def warn(self, message: str) -> None:
        self.clear()
        console.warn(message)

    def clear(self) -> None:
        """Make way for other output. The bar comes back as the work goes on."""
        if self._bar is not None:
            # click hides the cursor while its bar is showing.
            click.echo("\r\x1b[K\x1b[?25h", nl=False, err=True)
            self._bar = None
