"""Other processes for heavy work, so that verdicts stay quick. They end with the server."""

import multiprocessing
import os
import signal
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from threading import Thread
from typing import TypeVar

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Message

T = TypeVar("T")


class Workers:
    def __init__(self) -> None:
        self._pool = _new_pool()

    def run(self, job: Callable[..., T], *args: object) -> T:
        try:
            return self._pool.submit(job, *args).result()
        except BrokenExecutor:  # The system has killed one, for want of memory perhaps.
            self._pool = _new_pool()
            raise Fault("interrupted", Message("web.try_again")) from None


def stop(*_: object) -> None:
    """Leave at once, whatever the workers are in the middle of."""
    for worker in multiprocessing.active_children():
        worker.kill()
    raise SystemExit


def _new_pool() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(2, multiprocessing.get_context("spawn"), _follow_the_server)


def _follow_the_server() -> None:
    def end_with_it() -> None:
        if server := multiprocessing.parent_process():
            server.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(19)
    Thread(target=end_with_it, daemon=True).start()
