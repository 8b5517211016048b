"""A page names the version of what it shows, and asks with `?since=` whether there is a newer."""

import hashlib

from flask import Response, request


def fingerprint(state: object) -> str:
    """A short text that changes whenever the `repr` of the state does."""
    return hashlib.sha256(ascii(state).encode()).hexdigest()[:16]


def version_on_screen() -> str | None:
    """The version that the asking page shows, if the request is for a newer one."""
    return request.args.get("since")


def nothing_new() -> Response:
    return Response(status=204)
