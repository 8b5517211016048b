"""Puts the pages, the door and the workers together, and serves them with waitress."""

import gc
import logging
import signal
import sys
from pathlib import Path
from typing import Any

from flask import Flask
from waitress.server import create_server

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.files import MEGABYTE
from xrsoccer_paper.base.messages import Message, Text
from xrsoccer_paper.server import network
from xrsoccer_paper.server.door import TokenDoor
from xrsoccer_paper.server.keys import Keys
from xrsoccer_paper.server.workers import Workers, kill_workers
from xrsoccer_paper.web.app import create_app, preload
from xrsoccer_paper.web.door import ORGANISER

_LARGEST_UPLOAD = 101 * MEGABYTE  # A photo. Each reader has its own, lower limit.
_THREADS = 48  # Most of them only wait for a worker.
_MOST_CONNECTIONS = 400
_OPEN_FILES = 1024  # Each connection, a file for its upload, and what the threads read.
_SECONDS_A_THREAD_RUNS = 0.02  # About one verdict. Threads that take turns sooner waste time.


class Server:
    """It has its port as soon as it is made, and answers from `run` on."""

    def __init__(
        self,
        folder: Path,
        *,
        settings: Path,
        port: int,
        on_lan: bool,
        language: str | None,
        why_only_here: Text,
    ) -> None:
        keys = Keys(folder.resolve(), settings)
        self._door = TokenDoor(keys, on_lan=on_lan, why_only_here=why_only_here)
        self._app = create_app(folder, self._door, Workers().run_job, language=language)
        self._waitress = _listen(self._app, port, on_lan=on_lan)

    @property
    def organisers_link(self) -> str:
        """By the network's address, if the server is on it."""
        return self._organisers_link_at(self._door.links.hosts()[0])

    @property
    def local_link(self) -> str:
        """For this computer, whose browser trusts no other address with downloads."""
        return self._organisers_link_at(network.LOOPBACK)

    def _organisers_link_at(self, host: str) -> str:
        token = self._door.links.token(ORGANISER)
        return f"http://{host}:{self._waitress.effective_port}/?token={token}"

    def run(self) -> None:
        _allow_enough_open_files()
        sys.setswitchinterval(_SECONDS_A_THREAD_RUNS)
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        preload(self._app)
        gc.freeze()  # What is loaded by now stays, so the collector need not look at it again.
        self._waitress.run()


def exit_on_signals() -> None:
    """From now on, leave at once when told to, whatever the workers are in the middle of."""

    def leave(*_: object) -> None:
        kill_workers()
        raise SystemExit

    signal.signal(signal.SIGINT, leave)
    signal.signal(signal.SIGTERM, leave)


def _allow_enough_open_files() -> None:
    """macOS starts a program with 256, which is fewer than our connections."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if most == resource.RLIM_INFINITY else min(_OPEN_FILES, most)
        if allowed != resource.RLIM_INFINITY and allowed < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def _listen(app: Flask, port: int, *, on_lan: bool) -> Any:
    try:
        return create_server(
            app,
            sockets=[network.bound_socket(port, on_lan=on_lan)],
            threads=_THREADS,
            connection_limit=_MOST_CONNECTIONS,
            max_request_body_size=_LARGEST_UPLOAD,
        )
    except OSError as error:
        cause = Message("serving.no_port", port=port, reason=error.strerror)
        raise Fault("cannot-listen", cause) from error
