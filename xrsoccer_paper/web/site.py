"""What all routes share: the folder, the door, and the way to run a job."""

import io
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from flask import Response, current_app, request, send_file, url_for

from xrsoccer_paper.app.jobs import RunJob
from xrsoccer_paper.app.moments import ToldReview
from xrsoccer_paper.tournament.model import Tournament
from xrsoccer_paper.web.door import Door
from xrsoccer_paper.web.folder import ServedFolder


@dataclass(frozen=True)
class Site:
    folder: ServedFolder
    door: Door
    run_job: RunJob
    language: str | None  # For readers who have chosen none.
    in_browser: bool  # Whether Python runs in the browser, with the pages in a frame of its own.
    # The name and the scope of the next game, by the file and the version of the game that ended.
    rematches: dict[tuple[Path, str, str | None], tuple[str, str | None]] = field(
        default_factory=dict
    )
    # The revision of each tournament that was loaded last, by its folder.
    tournaments: dict[Path, tuple[str, Tournament]] = field(default_factory=dict)
    # The version of each game that was reviewed last, by its file. A review takes seconds.
    reviews: dict[Path, tuple[str, ToldReview]] = field(default_factory=dict)


def site() -> Site:
    own: Site = current_app.config["SITE"]
    return own


def link_here(scope: str, endpoint: str, **values: Any) -> str:
    """As `url_for`, but the address also lets this device into the scope."""
    if links := site().door.links:
        values = {"token": links.token(scope), **values}
    return url_for(endpoint, **values)


def link_to_share(scope: str, endpoint: str, **values: Any) -> str:
    """As `link_here`, for another device."""
    links = site().door.links
    assert links, "Only a door that has links can share one."
    return links.origin(request) + link_here(scope, endpoint, **values)


def framing_policy() -> str:
    """The part of the Content-Security-Policy that says who may show an answer in a frame."""
    return "frame-ancestors 'self'" if site().in_browser else "frame-ancestors 'none'"


def download(data: bytes, name: str) -> Response:
    """A file to save. With `?inline`, a PDF is for the browser's own viewer: see downloads.js."""
    is_inline = "inline" in request.args and name.endswith(".pdf")
    name = name.replace("/", "-")
    response = send_file(io.BytesIO(data), as_attachment=not is_inline, download_name=name)
    if is_inline:
        # The policy of the pages would also bind the viewer, and leave it blank.
        response.headers["Content-Security-Policy"] = framing_policy()
    return response
