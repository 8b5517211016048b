"""Who may open what. Whoever runs the pages supplies a `Door`.

A scope is what a visitor may be let into: everything, one game, one tournament's wall, or the
pages that hold nobody's data.
"""

from collections.abc import Sequence
from typing import Protocol

from flask import Request, Response

from xrsoccer_paper.base.messages import Text

ORGANISER = "everything"  # The organiser's scope. `scopes.py` has the others.
ANY_LINK = "any link"  # The scope of the pages that hold nobody's data. Every link opens it too.


class Links(Protocol):
    """Addresses that let their holder into one scope."""

    reach_other_devices: bool
    why_only_here: Text  # Shown beside a link that reaches no other device.

    def token(self, scope: str) -> str:
        """The secret that an address must have as its `token`."""

    def origin(self, request: Request) -> str:
        """The start of an address for another device, such as `http://192.168.1.2:8319`."""

    def hosts(self) -> list[str]:
        """The addresses of this machine that a link may name, the likeliest first."""

    def choose_host(self, host: str) -> None:
        """Name this one of the `hosts` in links from now on."""

    def revoke(self) -> None:
        """End every link that has been given."""


class Door(Protocol):
    @property
    def links(self) -> Links | None:
        """None if the door gives no links. The pages then offer none."""

    def is_foreign(self, request: Request) -> bool:
        """Whether the request must get nothing at all, whatever secret it holds."""

    def admits(self, request: Request, scope: str) -> bool: ...

    def remember(self, request: Request, scopes: Sequence[str], response: Response) -> None:
        """Let this visitor in again, to those of the scopes that the request's link opens.

        If it opens one, that goes for `ANY_LINK` as well.
        """
