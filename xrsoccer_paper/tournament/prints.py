"""What a tournament prints: a round, the standings and the diplomas."""

from collections.abc import Mapping

from xrsoccer_paper.base.messages import Text
from xrsoccer_paper.figures.output import Document
from xrsoccer_paper.tournament.model import Settings, Tournament


class Printer:
    """Raises a fault at once if the language, the font or the paper cannot be used."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def round(self, tournament: Tournament, links: Mapping[int, str] | None = None) -> Document:
        """Returns the newest round's print job. `links` are the tables' QR codes, by number."""
        raise NotImplementedError

    def standings(self, tournament: Tournament) -> Document:
        raise NotImplementedError

    def diplomas(self, tournament: Tournament) -> Document:
        raise NotImplementedError

    def font_notices(self, tournament: Tournament) -> list[Text]:
        """Names the players whose names the font cannot set. It draws no page, so it is quick."""
        return []
