"""Notices that wait in the store for the organiser, since a table or the projector met them."""

from collections.abc import Iterable
from typing import Any

from xrsoccer_paper.base.messages import English, Joined, Message, Text, english
from xrsoccer_paper.tournament.store import Store

_KEY = "unread notices"


def keep(store: Store, notices: Iterable[Text]) -> None:
    kept = store.note(_KEY, [])
    for notice in map(_as_json, notices):
        if notice not in kept:
            kept.append(notice)
    store.set_note(_KEY, kept)


def take(store: Store) -> list[Text]:
    kept = store.note(_KEY, [])
    store.set_note(_KEY, [])
    return [_from_json(notice) for notice in kept]


def _as_json(value: object) -> Any:
    if isinstance(value, Joined):
        return {"parts": [_as_json(part) for part in value.parts], "by": value.by}
    if isinstance(value, Message):
        values = {name: _as_json(own) for name, own in value.values.items()}
        return {"key": value.key, "values": values}
    return value if isinstance(value, int) else str(value)


def _from_json(stored: Any) -> Any:
    if not isinstance(stored, dict):
        return stored
    if "parts" in stored:
        return Joined(*map(_from_json, stored["parts"]), by=stored["by"])
    values = {name: _from_json(own) for name, own in stored["values"].items()}
    kind = Message if stored["key"] in english().words else English
    return kind(stored["key"], **values)
