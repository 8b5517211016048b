"""Paper with no program at all: the match sheet to one goal, with the rules behind it."""

from typing import NamedTuple

from xrsoccer_paper.app.printing import PrintJob
from xrsoccer_paper.base.languages import LANGUAGES, load_language
from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.drawing.paper import PAPERS
from xrsoccer_paper.figures.output import Document
from xrsoccer_paper.game.rules import Rules

_ALSO_ON_LETTER = ("en", "es", "fr")  # The languages of the Americas.


class ReadyPdf(NamedTuple):
    language: str
    paper: str

    @property
    def path(self) -> str:
        """Where it is, from the top of both the repository and the site."""
        return f"paper/xrsoccer-{self.language}-{self.paper}.pdf"

    def draw(self) -> bytes:
        language, _ = load_language(self.language)
        jobs = [PrintJob(kind, PAPERS[self.paper], Rules(goals=1)) for kind in ("match", "rules")]
        pages = [page for job in jobs for page in job.document(language).pages]
        title = f"xrSoccer · {language.say(Message('first_screen.sheet'))}"
        [pdf] = Document(pages, title).files("pdf")
        return pdf


def pdfs_in(language: str) -> list[ReadyPdf]:
    papers = ("a4", "letter") if language in _ALSO_ON_LETTER else ("a4",)
    return [ReadyPdf(language, paper) for paper in papers]


def ready_pdfs() -> dict[str, bytes]:
    """Returns all of them, by their paths."""
    return {pdf.path: pdf.draw() for language in LANGUAGES for pdf in pdfs_in(language)}
