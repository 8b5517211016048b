"""What all routes share: the folder, its links, the reader's language and the workers."""

import io
import ipaddress
import os
import re
from collections import defaultdict
from collections.abc import Callable, Sequence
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
from xrsoccer_paper.web.access import Keys, fingerprint
from xrsoccer_paper.web.workers import Workers

T = TypeVar("T")
_OF_A_TOURNAMENT = re.compile(r"(tournament|players|round-\d.*|standings|diplomas)\.\w+")


class Site:
    without_lan: Text = ""  # What its starter says of letting phones in.

    def __init__(self, folder: str, settings: str, language: str | None, *, on_lan: bool) -> None:
        self.folder, self.language, self.on_lan = Path(folder).resolve(), language, on_lan
        self.keys, self.workers = Keys(self.folder, Path(settings)), Workers()
        self.locks, self.rematches = defaultdict[Path, Lock](Lock), dict[object, str]()

    def path(self, name: str) -> Path:
        return self.folder / name if self._holds(name) else abort(404)

    def find(self, pattern: str) -> list[Path]:
        found = (path for path in self.folder.glob(pattern) if path.is_file())
        return [path for path in found if self._holds(path.relative_to(self.folder).as_posix())]

    def _holds(self, name: str) -> bool:
        """Nothing hidden, nothing deeper than a tournament's files, and no symbolic link."""
        is_odd = re.search(r"(^|/)[./]|[\\:\0-\x1f\ud800-\udfff]|/.*/", name)
        path = self.folder / name
        return not is_odd and len(name.encode()) <= 250 and Path(os.path.realpath(path)) == path

    def files_of(self, tournament: Path) -> list[Path]:
        files = [path for path in tournament.iterdir() if _OF_A_TOURNAMENT.fullmatch(path.name)]
        return abort(404) if any(path.is_symlink() for path in files) else files

    def free_name(self, wanted: str, extension: str = "") -> str:
        stem = "-".join(re.findall(r"\w+", wanted))[:40].strip("-") or "game"
        names = (f"{stem}-{n}" if n > 1 else stem for n in range(1, 10**6))
        return next(n for n in names if not os.path.lexists(self.folder / f"{n}{extension}"))

    def hosts(self) -> list[str]:
        """This machine's addresses, the likeliest for a phone first."""
        found = {ip.ip for each in ifaddr.get_adapters() for ip in each.ips} if self.on_lan else ()
        own = (ipaddress.ip_address(ip) for ip in found if isinstance(ip, str))
        usable = [str(ip) for ip in own if not (ip.is_loopback or ip.is_link_local)]
        return sorted(usable or ["127.0.0.1"], key=lambda ip: (ip[:4] != "192.", ip))

    def link(self, scope: str, endpoint: str, **values: Any) -> str:
        """For another device, under the address that this one used if that will do."""
        host, _, port = request.host.partition(":")
        host = host if host in (hosts := self.hosts()) else hosts[0]
        path = url_for(endpoint, token=self.keys.token(scope), **values)
        return f"http://{host}:{port or 80}{path}"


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
    by_text = {str(choice): choice for choice in choices}
    return by_text[given] if given in by_text else abort(400)


def chosen_rules() -> dict[str, Any]:
    return {rule.name: chosen(rule.name, rule.choices, rule.default) for rule in HOUSE_RULES}


def watched(state: object) -> str:
    """The version of what a page shows. A page that asks after it, and has it, is told no more."""
    g.version = version = fingerprint(state)
    if request.args.get("since") == version:
        abort(Response(status=204))
    return version


def download(data: bytes, name: str) -> Response:
    return send_file(io.BytesIO(data), as_attachment=True, download_name=name.replace("/", "-"))
