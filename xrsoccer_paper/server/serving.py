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
        host = network.EVERY_ADDRESS if on_lan else network.LOOPBACK
        self._waitress = _listen(self._app, host, port)

    @property
    def organisers_link(self) -> str:
        links = self._door.links
        port = self._waitress.effective_port
        return f"http://{links.hosts()[0]}:{port}/?token={links.token(ORGANISER)}"

    def run(self) -> None:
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


def _listen(app: Flask, host: str, port: int) -> Any:
    try:
        return create_server(
            app,
            host=host,
            port=port,
            threads=_THREADS,
            connection_limit=_MOST_CONNECTIONS,
            max_request_body_size=_LARGEST_UPLOAD,
        )
    except OSError as error:
        cause = Message("serving.no_port", port=port, reason=error.strerror)
        raise Fault("cannot-listen", cause) from error
