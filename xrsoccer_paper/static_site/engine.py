"""Answers the requests of the pages inside the browser, where `worker.js` calls it."""

import json
import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urljoin, urlsplit

from flask import Request, Response, current_app, request
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import Headers
from werkzeug.exceptions import InternalServerError
from werkzeug.test import Client

from xrsoccer_paper.app.jobs import run_here
from xrsoccer_paper.web.app import create_app
from xrsoccer_paper.web.faults import http_error_page

# A service worker can neither read nor set cookies. Other tabs share them through this file.
_COOKIE_FILE = ".cookies.json"


class Answer(NamedTuple):
    status: int
    headers: list[tuple[str, str]]
    body: bytes
    has_changed_files: bool  # If so, they must be stored before the answer is shown.


class OwnersDoor:
    """The `Door` of web/door.py. Only the device's owner can ask, so everything is open."""

    links = None

    def is_foreign(self, request: Request) -> bool:
        return False

    def admits(self, request: Request, scope: str) -> bool:
        return True

    def remember(self, request: Request, scopes: Sequence[str], response: Response) -> None:
        pass


class Engine:
    """The pages for a folder. `base_url` is their first page: `https://host/path/pages/`."""

    def __init__(self, folder: str | Path, base_url: str) -> None:
        self._folder = Path(folder)
        self._base_url = base_url.rstrip("/") + "/"
        self.app = create_app(self._folder, OwnersDoor(), run_here, in_browser=True)
        self.app.config["PROPAGATE_EXCEPTIONS"] = True  # Only what `_failure_page` raises.
        self.app.register_error_handler(Exception, _failure_page)
        self._client = Client(self.app, use_cookies=False)

    def answer(
        self,
        method: str,
        url: str,
        headers: Mapping[str, str] | Iterable[Sequence[str]] = (),
        body: bytes | memoryview | None = None,
    ) -> Answer:
        """`url` is whole, or starts at the host's root. A redirect is not followed.

        Raises `ModuleNotFoundError` if the request needs code that has not been loaded yet.
        """
        address = urlsplit(urljoin(self._base_url, url))
        pairs = headers.items() if isinstance(headers, Mapping) else headers
        cookies = _read_cookies(self._folder / _COOKIE_FILE)
        cookie_header = "; ".join(f"{name}={value}" for name, value in cookies.items())
        files_before = _state_of_files(self._folder)
        with self._client.open(
            address.path.removeprefix(urlsplit(self._base_url).path.rstrip("/")),
            base_url=self._base_url,
            query_string=address.query,
            method=method,
            headers=[*map(tuple, pairs), ("Cookie", cookie_header)],
            data=bytes(body or b""),
        ) as response:
            data = response.get_data()
        new_cookies = _with_new_cookies(cookies, response.headers)
        if new_cookies != cookies:
            (self._folder / _COOKIE_FILE).write_text(json.dumps(new_cookies), encoding="utf-8")
        response.headers.remove("Set-Cookie")
        has_changed_files = _state_of_files(self._folder) != files_before
        return Answer(response.status_code, list(response.headers), data, has_changed_files)


def _failure_page(error: Exception) -> ResponseReturnValue:
    if isinstance(error, ModuleNotFoundError):
        raise error
    current_app.logger.error("%s failed", request.path, exc_info=error)
    return http_error_page(InternalServerError())


def _read_cookies(path: Path) -> dict[str, str]:
    try:
        return dict(json.loads(path.read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}


def _with_new_cookies(cookies: dict[str, str], headers: Headers) -> dict[str, str]:
    cookies = cookies.copy()
    for header in headers.getlist("Set-Cookie"):
        name, _, value = header.partition(";")[0].partition("=")
        cookies[name] = value
    return cookies


def _state_of_files(folder: Path) -> dict[str, tuple[int, int, int]]:
    """Something that differs once any file below the folder has been written, moved or deleted."""
    state: dict[str, tuple[int, int, int]] = {}
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.is_dir(follow_symlinks=False):
                state |= _state_of_files(Path(entry.path))
            else:
                status = entry.stat(follow_symlinks=False)
                state[entry.path] = (status.st_ino, status.st_size, status.st_mtime_ns)
    return state
