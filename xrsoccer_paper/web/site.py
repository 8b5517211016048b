"""What all routes share: the folder, its links, the reader's language and the workers."""

import hashlib
import io
import ipaddress
import os
import re
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from threading import Lock
from typing import Any, TypeVar

import ifaddr
from flask import Response, abort, current_app, g, request, send_file, url_for

from xrsoccer_paper.base.languages import load_language
from xrsoccer_paper.base.messages import Language, Message, Text, english
from xrsoccer_paper.game.rules import HOUSE_RULES
from xrsoccer_paper.web.access import Keys
from xrsoccer_paper.web.workers import Workers

T = TypeVar("T")


class Site:
    without_lan: Text = ""  # What its starter says of letting phones in.

    def __init__(self, folder: str, settings: str, language: str | None, *, on_lan: bool) -> None:
        self.folder, self.language, self.on_lan = Path(folder).resolve(), language, on_lan
        self.keys, self.workers = Keys(self.folder, Path(settings)), Workers()
        self.locks = defaultdict[Path, Lock](Lock)

    def path(self, name: str) -> Path:
        """Nothing hidden, nothing deeper than a tournament's files, and no way out by a link."""
        path = self.folder / name
        if re.search(r"(^|/)[./]|[\\:\0]|/.*/", name) or len(os.fsencode(name)) > 250:
            abort(404)
        return path if Path(os.path.realpath(path)).is_relative_to(self.folder) else abort(404)

    def free_name(self, wanted: str, extension: str = "") -> str:
        stem = "-".join(re.findall(r"\w+", wanted))[:40].strip("-") or "game"
        names = (f"{stem}-{n}" if n > 1 else stem for n in range(1, 10**6))
        return next(n for n in names if not os.path.lexists(self.folder / f"{n}{extension}"))

    def hosts(self) -> list[str]:
        """This machine's addresses, the likeliest for a phone first."""
        found = {ip.ip for each in ifaddr.get_adapters() for ip in each.ips} if self.on_lan else ()
        own = (ipaddress.ip_address(ip) for ip in found if isinstance(ip, str))
        usable = (str(ip) for ip in own if not (ip.is_loopback or ip.is_link_local))
        return sorted(usable, key=lambda ip: (ip[:4] != "192.", ip[:3] != "10.", ip)) or [
            "127.0.0.1"
        ]

    def link(self, scope: str, endpoint: str, **values: Any) -> str:
        """For another device, under the address that this one used if that will do."""
        host, _, port = request.host.partition(":")
        host = host if host in (hosts := self.hosts()) else hosts[0]
        return (
            f"http://{host}:{port or 80}{url_for(endpoint, token=self.keys.token(scope), **values)}"
        )


def site() -> Site:
    own: Site = current_app.config["SITE"]
    return own


@cache
def language_named(name: str) -> Language:
    """A setting is called what its field is labelled."""
    language = load_language(name)[0]

    def spell(setting: str) -> str:
        key = f"form.{setting}"
        return f"“{language.say(Message(key)) if key in english().words else setting}”"

    return replace(language, spell_setting=spell)


def elsewhere(job: Callable[..., T], *args: object) -> T:
    return site().workers.run(job, *args)


def chosen(name: str, choices: Sequence[T], default: T | None = None) -> T:
    """A field's value. The pages offer no other, so any other is a bad request."""
    given = request.values.get(name, str(choices[0] if default is None else default))
    by_text: Mapping[str, T] = {str(choice): choice for choice in choices}
    return by_text[given] if given in by_text else abort(400)


def chosen_rules() -> dict[str, Any]:
    return {rule.name: chosen(rule.name, rule.choices, rule.default) for rule in HOUSE_RULES}


def fingerprint(state: object) -> str:
    return hashlib.sha256(ascii(state).encode()).hexdigest()[:16]


def watched(state: object) -> str:
    """The version of what a page shows. A page that asks after it, and has it, is told no more."""
    g.version = version = fingerprint(state)
    if request.args.get("since") == version:
        abort(Response(status=204))
    return version


def download(data: bytes, name: str) -> Response:
    return send_file(io.BytesIO(data), as_attachment=True, download_name=name)
