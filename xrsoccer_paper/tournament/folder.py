"""A tournament's folder, and the one step by which the terminal and the desk change it.

A step is two transactions. The first takes in the records and the forms, and makes the change.
The second brings the files up to date with the store, so the next step mends what a kill left.
"""

import os
import re
import shutil
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from xrsoccer_paper.base import files
from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import Message, Text
from xrsoccer_paper.base.text import safe_line
from xrsoccer_paper.tournament import changes, records, settings_form, starting, unread
from xrsoccer_paper.tournament.changes import Changed
from xrsoccer_paper.tournament.forms import renewing, taking_in
from xrsoccer_paper.tournament.forms.taking_in import TakenIn
from xrsoccer_paper.tournament.model import Tournament
from xrsoccer_paper.tournament.notices import newly_absent
from xrsoccer_paper.tournament.notices import warnings as standing_warnings
from xrsoccer_paper.tournament.prints import Printer
from xrsoccer_paper.tournament.renewal import renew_pdfs
from xrsoccer_paper.tournament.settings import FROM_A_ZIP, SETTINGS, read_settings
from xrsoccer_paper.tournament.starting import is_tournament as is_tournament
from xrsoccer_paper.tournament.store import (
    STORE,
    Store,
    has_store,
    is_read_only,
    lost_store,
    transaction,
)

Change = Callable[[Tournament], Changed]

_READ_BY_A_STEP = re.compile(
    rf"tournament\..*|players\.xlsx|round-.*\.(xlsx|xrs)|.*\.ttf|{re.escape(FROM_A_ZIP)}"
)


class Step(NamedTuple):
    tournament: Tournament
    notices: list[Text]  # With those of `notices.warnings`.
    written: list[str]  # The bare names of workbooks and PDFs.
    news: list[Text]  # Those of the notices that are said only once.


def start(path: str, names: Sequence[str], choices: Mapping[str, Any]) -> None:
    """Make a tournament with no round yet, unless it is made already.

    `choices` are by the keys of `tournament.toml`. The first step writes the other files.
    """
    if not os.path.isfile(os.path.join(path, SETTINGS)):
        starting.fill_from_list(path, names, choices)
    with TournamentFolder(path).open_store() as store:
        starting.check_is_own_list(path, store, names)


class TournamentFolder:
    def __init__(self, path: str) -> None:
        self.path = path

    def step(self, change: Change | None = None, *, with_pdfs: bool = True) -> Step:
        """The organiser's step. A fault of the change leaves everything as it was."""
        return self._step(change, with_pdfs=with_pdfs, is_for_organiser=True)

    def quiet_step(self, change: Change | None = None) -> Tournament:
        """For the projector and the tables: no PDF, and the notices wait for the organiser."""
        return self._step(change, with_pdfs=False, is_for_organiser=False).tournament

    def current(self) -> Tournament:
        """With the forms and records taken in. A read-only folder takes that step in a copy."""
        if not is_read_only(self.path):
            return self.quiet_step()
        with tempfile.TemporaryDirectory() as copy:
            for name in filter(_READ_BY_A_STEP.fullmatch, os.listdir(self.path)):
                path = os.path.join(self.path, name)
                with files.reading(path):
                    shutil.copyfile(path, os.path.join(copy, name))
            try:
                return TournamentFolder(copy).quiet_step()
            except Fault as fault:
                fault.file = fault.file.replace(copy, self.path)
                raise

    def say_again(self, news: Sequence[Text]) -> None:
        """Keep these notices for the organiser's next step."""
        with self.open_store() as store:
            unread.keep(store, news)

    def stored(self) -> Tournament:
        """The tournament as the last step left it. No form or record is read."""
        with self.open_store() as store:
            return store.load()

    def rebuild(self) -> None:
        """Make a lost store again from the workbooks. A sound one is left as it is."""
        try:
            self.stored()
        except Fault as fault:
            if fault.code != "lost-store":
                raise
            self._move_store_aside()
            with transaction(self.path) as store:
                if store.is_empty:
                    starting.fill_from_workbooks(self.path, store)

    @contextmanager
    def open_store(self) -> Iterator[Store]:
        """One transaction. A folder of format 1 gets its store here."""
        if not is_tournament(self.path):
            cause = Message("tournament.none", folder=safe_line(self.path))
            raise Fault("bad-tournament", cause, Message("tournament.start_one"))
        if not has_store(self.path):
            self._check_is_format_1()  # Before an empty file is made in the store's place.
        with transaction(self.path) as store:
            if store.is_empty:
                self._check_is_format_1()
                starting.fill_from_workbooks(self.path, store)
            yield store

    def _check_is_format_1(self) -> None:
        if read_settings(self.path).format != 1:
            raise lost_store(self.path)

    def _move_store_aside(self) -> None:
        if has_store(self.path):
            path = os.path.join(self.path, STORE)
            files.keep_copy(path)
            with files.as_fault(path):
                os.remove(path)

    def _step(self, change: Change | None, *, with_pdfs: bool, is_for_organiser: bool) -> Step:
        with self.open_store() as store:
            stored = store.load()
            records.move_aside(self.path, store, stored)
            tournament, notices, warnings = self._take_in(store, stored)
            if change:
                changed = _changed(self.path, tournament, change)
                tournament = changed.tournament
                notices += changed.notices
            notices += newly_absent(stored, tournament)
            store.save(tournament)
            revision = store.revision
            renewal = renewing.plan_renewal(self.path, store.connection, tournament)
            if is_for_organiser:
                notices = unread.take(store) + notices
            else:
                unread.keep(store, notices)
        files_step = self._renew(
            tournament, revision, renewal, with_pdfs=with_pdfs, is_for_organiser=is_for_organiser
        )
        warnings += [*records.overruled(tournament), *standing_warnings(tournament)]
        news = [*notices, *files_step.news]
        notices = list(dict.fromkeys([*notices, *warnings, *files_step.notices]))
        return Step(tournament, notices, files_step.written, news)

    def _take_in(self, store: Store, stored: Tournament) -> TakenIn:
        # The records come first, since a change of seats must know which games have begun.
        recorded, about_records = records.read_records(self.path, store, stored)
        tournament, about_settings = settings_form.take_in(self.path, store, recorded)
        tournament, notices, about_forms = taking_in.take_in(
            self.path, store.connection, tournament
        )
        if tournament != recorded:  # Other names or seats may fit a record now.
            tournament, about_records = records.read_records(self.path, store, tournament)
        followed = changes.follow_bracket(tournament)
        warnings = [*about_settings, *about_forms, *about_records]
        return TakenIn(followed.tournament, [*notices, *followed.notices], warnings)

    def _renew(
        self,
        tournament: Tournament,
        revision: str,
        renewal: renewing.Renewal,
        *,
        with_pdfs: bool,
        is_for_organiser: bool,
    ) -> Step:
        written: list[str] = []
        news: list[Text] = []
        with transaction(self.path) as store:
            is_latest = store.revision == revision
            latest = tournament if is_latest else store.load()
            records.move_aside(self.path, store, latest)
            notices = settings_form.renew(self.path, store, latest.settings)
            if is_latest:  # Or a later step has come between, and writes its own.
                renewed = renewing.renew(self.path, renewal)
                written += renewed.written
                news += renewed.notices
                notices += [*renewed.notices, *renewed.warnings]
                if not is_for_organiser:
                    unread.keep(store, renewed.notices)
            if with_pdfs:
                pdfs = renew_pdfs(self.path, latest)
                written += pdfs.written
                notices += pdfs.notices
        return Step(latest, notices, written, news)


def _changed(folder: str, tournament: Tournament, change: Change) -> Changed:
    """Make the change, and what follows from it."""
    changed = change(tournament)
    if changed.tournament.settings != tournament.settings:
        Printer(changed.tournament.settings, folder)  # It refuses what cannot be printed.
    followed = changes.follow_bracket(changed.tournament)
    return Changed(followed.tournament, (*changed.notices, *followed.notices))
