"""A tournament is its folder. Each step reads it afresh, so any step can be repeated."""

import hashlib
import os
import random
from collections.abc import Iterable, Iterator, Sequence
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import Any

from xrsoccer_paper.base import files
from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Message, Text, listed, setting, some_of
from xrsoccer_paper.base.tables import table_bytes
from xrsoccer_paper.base.text import quoted, safe_line
from xrsoccer_paper.club.brackets import halvings
from xrsoccer_paper.club.folder import PLAYERS, PLAYERS_HEADER, SETTINGS, Folder, round_numbers
from xrsoccer_paper.club.prints import Printer, is_ours
from xrsoccer_paper.club.settings import Settings, blaming, read_settings
from xrsoccer_paper.club.state import State
from xrsoccer_paper.figures.output import Document
from xrsoccer_paper.reports.as_json import Json
from xrsoccer_paper.spreadsheets.names import key_of
from xrsoccer_paper.spreadsheets.results import about_scores
from xrsoccer_paper.spreadsheets.round_file import round_bytes

_LOOKS = ("title", "language", "paper", "font")  # These may change at any time.


def is_tournament(path: str) -> bool:
    return os.path.isfile(os.path.join(path, SETTINGS))


def start(path: str, names: Sequence[str], choices: dict[str, Any]) -> None:
    """Make the folder, unless it is made already. `choices` are by the keys of its settings."""
    players, given = os.path.join(path, PLAYERS), _fingerprint(names)
    contents = {players: table_bytes([PLAYERS_HEADER, *([name, ""] for name in names)], players)}
    if is_tournament(path):
        settings = read_settings(os.path.join(path, SETTINGS))
        if given != settings.first_list:
            if given != _fingerprint(Folder(path, settings.rules).players):
                raise Fault("bad-tournament", Message("tournament.other_list"), file=path)
        elif not os.path.lexists(players):
            files.write_files(contents)
        return
    settings = Settings(seed=random.randrange(10**6), first_list=given).changed(choices)
    if settings.system == "swiss" and not settings.rounds:
        settings = settings._replace(rounds=halvings(len(names)))
    _check(settings)
    with files.as_fault(path):
        os.makedirs(path, exist_ok=True)
    for name in (SETTINGS, PLAYERS, *(f"round-{n}.xlsx" for n in round_numbers(path))):
        if os.path.lexists(os.path.join(path, name)):
            raise Fault("would-replace", _not_ours(os.path.join(path, name)))
    files.write_files({os.path.join(path, SETTINGS): settings.as_toml()} | contents)


class Tournament:
    def __init__(self, path: str, *, to_redraw: bool = False) -> None:
        """With `to_redraw`, the newest round is about to be drawn again."""
        if not is_tournament(path):
            cause = Message("tournament.none", folder=safe_line(path))
            raise Fault("bad-tournament", cause, Message("tournament.start_one"))
        self.path, self._to_redraw = path, to_redraw
        self.warnings: list[Text] = []
        self.written: list[str] = []
        self._read(read_settings(os.path.join(path, SETTINGS)))

    def advance(self, choices: dict[str, Any] | None = None) -> None:
        """Take over the `choices`, draw a round if one is due, and bring the PDFs up to date."""
        if self._to_redraw and self.has_results(len(self.state.rounds)):
            cause = Message("tournament.has_results", round=len(self.state.rounds))
            raise Fault("would-replace", cause)
        kept = self.state.after(max(0, len(self.state.rounds) - self._to_redraw))
        state = kept._replace(settings=self._changed(kept, choices or {}))
        printer, is_due = Printer(state.settings), not (state.waiting or state.is_finished)
        if self._to_redraw and not is_due:
            raise Fault("not-paired", Message("tournament.not_redrawn"))
        round = state.next_round() if is_due else []
        if state.settings != kept.settings:
            files.write_files({self.folder.path(SETTINGS): state.settings.as_toml()})
        if round:
            path = self.folder.path(f"round-{round[0].round}.xlsx")
            self._discard(f"round-{round[0].round}.pdf")  # First, so that none is ever stale.
            data = round_bytes(path, round, state.absent)
            with suppress(files.ChangedMeanwhile):  # Another run has just drawn it.
                replaced = files.keep_copy(path).read_bytes() if self.state != kept else None
                files.write_if_unchanged(path, data, replaced)
            self.written.append(path)
        self._to_redraw = False
        self._read(state.settings)
        self._print(printer)

    def has_results(self, number: int) -> bool:
        """A forfeit that a new draw would enter again is none."""
        state = self.state.after(number)
        absent = state.absent if state.has_forfeits_drawn else set()
        return number in self.folder.begun or any(
            result.is_played or (result.is_forfeit and not absent >= result.losers)
            for round in state.rounds[-1:]
            for result in round.values()
        )

    @property
    def is_closed(self) -> bool:
        """To late arrivals."""
        is_swiss = self.state.settings.system == "swiss"
        return not is_swiss and (len(self.state.rounds) > 1 or self.has_results(1))

    def next_steps(self) -> Iterator[Message]:
        """What has happened, and what the teacher does now."""
        state, number = self.state, len(self.state.rounds)
        pdf, xlsx = (self.folder.path(f"round-{number}.{kind}") for kind in ("pdf", "xlsx"))
        if state.is_finished:
            winners = listed(safe_line(r["player"]) for r in state.standings() if r["rank"] == 1)
            printed = (safe_line(self.folder.path(n)) for n in ("standings.pdf", "diplomas.pdf"))
            yield Message("tournament.finished", names=winners, files=listed(printed))
            return
        if xlsx in self.written:
            yield Message("tournament.drawn", stage=state.stage, file=safe_line(pdf))
        elif state.missing:
            yield _missing(number, state.missing)
        if state.needs_winner:
            yield Message("tournament.needs_winner")
        first = safe_line(self.folder.path(f"round-{min(state.waiting, default=0)}.xlsx"))
        yield Message("tournament.type_scores" if state.waiting else "tournament.again", file=first)

    def as_json(self) -> Json:
        state = self.state
        return {
            "round": len(state.rounds),
            "finished": state.is_finished,
            "tables": [table._asdict() for table in state.tables],
            "missing": state.missing,
            "standings": state.standings(),
            "warnings": self.warnings,
        }

    def _read(self, settings: Settings) -> None:
        self.folder = folder = Folder(self.path, settings.rules)
        newest = max(round_numbers(self.path), default=0)
        rounds = [
            folder.round(number, checks_names=not (self._to_redraw and number == newest))
            for number in range(1, newest + 1)
        ]
        self.state = state = State(settings, list(folder.players), folder.absent, rounds)
        self.warnings = [*folder.warnings, *about_scores(state.results), *self._about_the_draw()]

    def _about_the_draw(self) -> Iterator[Message]:
        state, newest = self.state, len(self.state.rounds)
        for number, round in enumerate(state.rounds[: state.league_length + 1], 1):
            if gaps := set(range(1, max(round))) - set(round):  # Later ones may have gaps.
                cause = Message("folder.no_table", table=min(gaps))
                path = self.folder.path(f"round-{number}.xlsx")
                raise Fault("bad-table", cause, Message("folder.as_drawn"), file=path)
        if state.knockout and state.settings.system != "knockout" and not state.settings.final:
            cause = Message("tournament.already_drawn", count=newest)
            raise Fault("bad-tournament", cause, file=self.folder.path(SETTINGS))
        yield from (_missing(n, tables) for n, tables in state.waiting.items() if n < newest)
        seen = {name for result in state.results for name in result.players} | state.absent
        late = [name for name in state.players if newest and name not in seen]
        if late and self.is_closed:
            cause = Message("tournament.too_late", name=quoted(late[0]))
            with files.reading(self.folder.path(PLAYERS)):
                raise self.folder.players[late[0]].fault("bad-table", cause)
        if late and not (state.knockout and newest > 1) and not self.has_results(newest):
            yield Message("tournament.late", names=some_of(map(safe_line, late)), round=newest)
        met = {frozenset(result.players) for result in state.after(newest - 1).results}
        for _, _, home, away in state.tables if not state.knockout else ():
            if away and {home, away} in met:
                yield Message("pairing.rematch", home=safe_line(home), away=safe_line(away))

    def _changed(self, state: State, choices: dict[str, Any]) -> Settings:
        old = state.settings.flat()
        for key in (key for key, value in choices.items() if value != old[key]):
            if key not in _LOOKS + (() if state.knockout else ("rounds", "final")):
                cause = Message("tournament.fixed", setting=setting(key), value=old[key])
                raise Fault("bad-tournament", cause, file=self.path)
            if key == "rounds" and choices[key] < len(state.rounds):
                cause = Message("tournament.already_drawn", count=len(state.rounds))
                raise Fault("bad-tournament", cause, file=self.path)
        settings = state.settings.changed(choices)
        with blaming(self.folder.path(SETTINGS)) if settings == state.settings else nullcontext():
            _check(settings)
        return settings

    def _print(self, printer: Printer) -> None:
        state = self.state
        for number in range(1, len(state.rounds) + 1):
            path = self.folder.path(name := f"round-{number}.pdf")
            is_new = self.folder.path(f"round-{number}.xlsx") in self.written
            if is_new or not os.path.lexists(path):
                self._write(name, printer.round(state.after(number)))
        self._write("standings.pdf", printer.standings(state))
        if state.is_finished:
            self._write("diplomas.pdf", printer.diplomas(state))
        else:
            self._discard("diplomas.pdf")

    def _write(self, name: str, document: Document) -> None:
        """A PDF that cannot be written holds nothing up."""
        path, [data] = Path(self.folder.path(name)), document.files("pdf")
        try:
            if os.path.lexists(path) and not is_ours(path):
                self.warnings.append(_not_ours(str(path)))
            elif not path.exists() or path.read_bytes() != data:
                files.write_files({str(path): data})
                self.written.append(str(path))
                self.warnings += [w for w in document.all_warnings() if w not in self.warnings]
        except Fault as fault:
            self.warnings.append(fault.message)

    def _discard(self, name: str) -> None:
        if is_ours(path := Path(self.folder.path(name))):
            with files.as_fault(str(path)):
                path.unlink()


def _check(settings: Settings) -> None:
    if settings.system == "knockout" and (settings.rounds or settings.final):
        raise Fault("bad-tournament", Message("tournament.knockout_alone"))
    if settings.final == 1:
        raise Fault("bad-tournament", Message("tournament.final_of_one"))
    Printer(settings)


def _fingerprint(names: Iterable[str]) -> str:
    return hashlib.sha256(repr(sorted(map(key_of, names))).encode()).hexdigest()[:12]


def _missing(round: int, tables: list[int]) -> Message:
    return Message("tournament.missing", round=round, count=len(tables), tables=some_of(tables, 30))


def _not_ours(path: str) -> Message:
    return Message("tournament.not_ours", file=safe_line(path))
