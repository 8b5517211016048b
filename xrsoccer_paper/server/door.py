"""The server's door: a link holds a secret token for one scope, and a cookie remembers it."""

from collections.abc import Sequence
from datetime import timedelta

from flask import Request, Response

from xrsoccer_paper.base.messages import Text
from xrsoccer_paper.server import network
from xrsoccer_paper.server.keys import Keys
from xrsoccer_paper.web.door import ANY_LINK
from xrsoccer_paper.web.versions import fingerprint

_COOKIE_LIFE = timedelta(days=180)


class TokenLinks:
    """The `Links` of web/door.py."""

    def __init__(self, keys: Keys, *, on_lan: bool, why_only_here: Text) -> None:
        self._keys = keys
        self._chosen_host: str | None = None
        self.reach_other_devices = on_lan
        self.why_only_here = why_only_here

    def token(self, scope: str) -> str:
        return self._keys.token(scope)

    def revoke(self) -> None:
        self._keys.renew()

    def hosts(self) -> list[str]:
        on_network = network.lan_addresses() if self.reach_other_devices else []
        return on_network or [network.LOOPBACK]

    def choose_host(self, host: str) -> None:
        self._chosen_host = host

    def origin(self, request: Request) -> str:
        """The chosen address, or the one that this device used, or else our likeliest."""
        host, _, port = request.host.partition(":")
        host = self._chosen_host or host
        hosts = self.hosts()
        if host not in hosts:
            host = hosts[0]
        return f"http://{host}:{port or 80}"


class TokenDoor:
    """The `Door` of web/door.py."""

    def __init__(self, keys: Keys, *, on_lan: bool, why_only_here: Text = "") -> None:
        self._keys = keys
        self._on_lan = on_lan
        self.links = TokenLinks(keys, on_lan=on_lan, why_only_here=why_only_here)

    def is_foreign(self, request: Request) -> bool:
        if network.is_from_another_site(request):
            return True
        return not network.is_own_host(request.host, on_lan=self._on_lan)

    def admits(self, request: Request, scope: str) -> bool:
        tokens = [request.args.get("token", ""), *request.cookies.getlist(self._cookie(scope))]
        return any(self._keys.opens(scope, token) for token in tokens)

    def remember(self, request: Request, scopes: Sequence[str], response: Response) -> None:
        token = request.args.get("token", "")
        opened = [scope for scope in scopes if self._keys.opens(scope, token)]
        if not opened:
            return
        for scope in (*opened, ANY_LINK):
            response.set_cookie(
                self._cookie(scope),
                self._keys.token(scope),
                max_age=_COOKIE_LIFE,
                httponly=True,
                samesite="Lax",
            )

    def _cookie(self, scope: str) -> str:
        """The cookie's name. Cookies know no port, so it tells two served folders apart."""
        return f"xrsoccer-{fingerprint((self._keys.folder_id, scope))}"
