"""What a tournament prints: a round, the standings and the diplomas."""

import hashlib
from collections.abc import Mapping, Sequence
from pathlib import Path

from xrsoccer_paper.base.messages import Message, Text, some_of
from xrsoccer_paper.base.text import quoted
from xrsoccer_paper.drawing.fonts import Typeface
from xrsoccer_paper.drawing.paper import Paper, parse_paper
from xrsoccer_paper.drawing.shapes import Page
from xrsoccer_paper.drawing.text import printable
from xrsoccer_paper.figures.output import Document
from xrsoccer_paper.figures.sheets.pad import pad
from xrsoccer_paper.figures.sheets.parts import SheetRequest
from xrsoccer_paper.figures.templates import Template, load_template
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.tournament import contents
from xrsoccer_paper.tournament.contents import Contents
from xrsoccer_paper.tournament.diplomas import diploma_page
from xrsoccer_paper.tournament.model import Settings, Tournament
from xrsoccer_paper.tournament.settings import font_of, language_of
from xrsoccer_paper.tournament.standings import Standing
from xrsoccer_paper.tournament.wall import listing_pages, scale_on

PDF_TITLE = "xrSoccer tournament"  # By this we know a PDF of ours.


def wall(rows: Sequence[Standing], round: int | None, style: Template, paper: Paper) -> Document:
    """Returns the page of `xrsoccer standings`."""
    listing = contents.club_table(rows, round)
    title = f"xrSoccer: {style.language.say(listing.heading)}"
    return Document(listing_pages(listing, style, paper), title)


def fingerprint(shown: Contents, settings: Settings) -> str:
    """Returns a digest that changes whenever the pages would."""
    looks = (settings.title, settings.language, settings.paper, settings.font, settings.rules)
    return hashlib.sha256(ascii((shown, looks)).encode()).hexdigest()[:16]


class Printer:
    """Raises a fault at once if the language, the font or the paper cannot be used."""

    def __init__(self, settings: Settings, folder: str | Path = "") -> None:
        self._settings = settings
        self._paper = parse_paper(settings.paper)
        scale_on(self._paper)  # Refuses paper that is too small.
        self._language = language_of(settings, folder)
        self._typeface = Typeface(font_of(settings, folder))

    def round(self, tournament: Tournament, links: Mapping[int, str] | None = None) -> Document:
        """Returns the newest round's print job. `links` are the tables' QR codes, by number."""
        return self.document(contents.of_round(tournament, len(tournament.draws), links))

    def standings(self, tournament: Tournament) -> Document:
        return self.document(contents.of_standings(tournament))

    def diplomas(self, tournament: Tournament) -> Document:
        """Returns a page for each player, or none while the tournament goes on."""
        return self.document(contents.of_diplomas(tournament))

    def document(self, shown: Contents) -> Document:
        style = self._template("standings")
        title = self._settings.title
        pages = []
        for listing in shown.listings:
            pages += listing_pages(listing, style, self._paper, title)
        pages += self._sheets(shown)
        for diploma in shown.diplomas:
            pages.append(diploma_page(diploma, style, self._paper, title))
        return Document(pages, PDF_TITLE, keywords=fingerprint(shown, self._settings))

    def font_notices(self, tournament: Tournament) -> list[Text]:
        """Names the players, and the title, that the font cannot set. It draws no page."""
        font = self._template("standings").font("row")
        texts = [player.name for player in tournament.players] + [self._settings.title]
        unset = [quoted(text, 60) for text in texts if font.lacks(printable(text))]
        if not unset:
            return []
        return [Message("prints.font_lacks", names=some_of(unset))]

    def _sheets(self, shown: Contents) -> list[Page]:
        blank = SheetRequest(Record.new(self._settings.rules))
        requests = [blank._replace(**sheet._asdict()) for sheet in shown.sheets]
        pages = []
        if requests:
            pages += pad([self._template("match")], requests, self._paper, per_page=None)
        if shown.has_rules:
            pages += pad([self._template("rules")], [blank], self._paper, per_page=None)
        return pages

    def _template(self, name: str) -> Template:
        return load_template(name, [name], self._typeface, self._language)
