"""Other processes for slow jobs, so that verdicts stay quick. They end with the server."""

import multiprocessing
import os
import signal
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from threading import Thread
from typing import TypeVar

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Message

Result = TypeVar("Result")
_WORKERS = 2
_NICENESS = 5  # Verdicts go first. At the lowest priority, 19, a busy machine starves a job.


class Workers:
    def __init__(self) -> None:
        self._pool = _new_pool()

    def run_job(self, function: Callable[..., Result], /, *args: object) -> Result:
        """The `RunJob` of app/jobs.py."""
        try:
            return self._pool.submit(function, *args).result()
        except BrokenExecutor:  # The system has killed one, for want of memory perhaps.
            self._pool = _new_pool()
            raise Fault("interrupted", Message("web.try_again")) from None


def kill_workers() -> None:
    for worker in multiprocessing.active_children():
        worker.kill()


def _new_pool() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(
        max_workers=_WORKERS,
        mp_context=multiprocessing.get_context("spawn"),
        initializer=_prepare_worker,
    )


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which then kills us.
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    Thread(target=_exit_with_the_server, daemon=True).start()


def _exit_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
