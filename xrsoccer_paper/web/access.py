"""Who may open what. A link holds a secret for one scope: everything, a game, or a wall page."""

import hashlib
import hmac
import ipaddress
import os
import socket
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from flask import Request, Response

from xrsoccer_paper.base.files import as_fault, write_files

ORGANISER = "organiser"
_COOKIE_SECONDS = 180 * 24 * 3600


def fingerprint(state: object) -> str:
    return hashlib.sha256(ascii(state).encode()).hexdigest()[:16]


class Keys:
    """The secrets of one folder. They all follow from a key in the user's own settings."""

    def __init__(self, folder: Path, settings: Path) -> None:
        self._name = fingerprint(str(folder))
        self._path = settings / "links" / f"{self._name}.key"
        with as_fault(str(self._path)):
            self._path.parent.mkdir(0o700, parents=True, exist_ok=True)
            self._path.touch(0o600)
            self._key = self._path.read_bytes()
        if len(self._key) < 32:
            self.revoke()

    def revoke(self) -> None:
        write_files({str(self._path): (key := os.urandom(32))})
        self._key = key

    def token(self, scope: str) -> str:
        return hmac.new(self._key, scope.encode(errors="replace"), "sha256").hexdigest()[:32]

    def opens(self, scope: str, given: str) -> bool:
        return hmac.compare_digest(given.encode(errors="replace"), self.token(scope).encode())

    def admit(self, scope: str, request: Request) -> bool:
        given = [request.args.get("token", ""), *request.cookies.getlist(self._cookie(scope))]
        return any(self.opens(scope, token) for token in given)

    def remember(self, scope: str, response: Response) -> None:
        name, token = self._cookie(scope), self.token(scope)
        response.set_cookie(name, token, _COOKIE_SECONDS, httponly=True, samesite="Lax")

    def _cookie(self, scope: str) -> str:
        """Cookies know no port, so the name tells two folders on one machine apart."""
        return f"xrsoccer-{fingerprint((self._name, scope))}"


def is_foreign(request: Request, *, on_lan: bool) -> bool:
    """From another site, or under a host name that another site may have pointed here."""
    is_a_visit = request.method == "GET" and request.headers.get("Sec-Fetch-Dest") == "document"
    site = request.headers.get("Sec-Fetch-Site", "none")
    is_from_here = request.origin in (None, f"http://{request.host}")
    if not (is_from_here and (site in ("same-origin", "none") or is_a_visit)):
        return True
    with suppress(ValueError):
        host, own = urlsplit(f"//{request.host}").hostname or "", socket.gethostname().lower()
        if host in (("localhost", own, f"{own}.local") if on_lan else ("localhost",)):
            return False
        return not (ipaddress.ip_address(host).is_loopback or on_lan)
    return True
