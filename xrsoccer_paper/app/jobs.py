"""Where slow work is done, such as a search or a PDF: in this process, or in another."""

from collections.abc import Callable
from typing import Protocol, TypeVar

Result = TypeVar("Result")


class RunJob(Protocol):
    """Calls `function(*args)`, waits, and returns its result or raises its fault.

    The call may be made in another process, so the function, its arguments and its result must
    be picklable, and changes to an argument are lost.
    """

    def __call__(self, function: Callable[..., Result], /, *args: object) -> Result: ...


def run_here(function: Callable[..., Result], /, *args: object) -> Result:
    return function(*args)
