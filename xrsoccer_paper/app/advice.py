"""The computer's advice on a game or a position, as remarks, as JSON and as pages."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from xrsoccer_paper.app.session import Computer
from xrsoccer_paper.computer.analysis import Idea, analyse
from xrsoccer_paper.computer.remarks import (
    analysis_json,
    analysis_remarks,
    review_json,
    review_remarks,
)
from xrsoccer_paper.computer.review import Review, review
from xrsoccer_paper.computer.search import Effort
from xrsoccer_paper.drawing.paper import Paper, local_paper
from xrsoccer_paper.figures.output import Document, Output
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.reports.as_json import Json
from xrsoccer_paper.reports.verdict import Remark

if TYPE_CHECKING:  # Figures are slow to load, and the prompt draws none.
    from xrsoccer_paper.figures.templates import Template


class ReviewedGame(NamedTuple):
    """A game with the goals that were missed or given away, and its turning points."""

    record: Record
    review: Review

    def remarks(self) -> list[Remark]:
        return review_remarks(self.record, self.review)

    def text_chart(self) -> list[Remark]:
        """Who led after each move, drawn in characters."""
        from xrsoccer_paper.figures.balance import in_characters

        return in_characters(self.record, self.review)

    def json(self) -> Json:
        return review_json(self.record, self.review)

    def document(self, style: "Template", paper: Paper) -> Document:
        """The pages of the reviewed record's article."""
        from xrsoccer_paper.articles.composing import compose
        from xrsoccer_paper.articles.pdf import on_paper
        from xrsoccer_paper.articles.reviewed import reviewed_manuscript

        manuscript = reviewed_manuscript(self.record, self.review, style.language)
        return on_paper(compose([manuscript], style), paper)

    def for_the_web(self, style: "Template", output: Output) -> Document:
        """The same article as HTML or Markdown."""
        from xrsoccer_paper.articles.publishing import publish
        from xrsoccer_paper.articles.reviewed import reviewed_manuscript

        manuscript = reviewed_manuscript(self.record, self.review, style.language)
        return publish([manuscript], output.format, style, local_paper(), path=output.path)


class AnalysedPosition(NamedTuple):
    """A record's last position with its best few moves."""

    record: Record
    ideas: list[Idea]

    def remarks(self, *, across: bool = False) -> list[Remark]:
        return analysis_remarks(self.ideas, self.record, across)

    def json(self) -> Json:
        return analysis_json(self.ideas, self.record)

    def document(self, style: "Template", paper: Paper) -> Document:
        from xrsoccer_paper.figures.booklets import analysis_pages

        return Document(analysis_pages(self.record, self.ideas, style, paper), "xrSoccer analysis")


Advice = ReviewedGame | AnalysedPosition


def review_game(
    record: Record, advance: Callable[[int], None] = lambda steps: None
) -> ReviewedGame:
    """`advance` is told of the progress, which adds up to `steps_of_review`."""
    computer = Computer().resumed_from(record)
    return ReviewedGame(record, review(record.game, advance, computer.side))


def analyse_position(
    record: Record, *, top: int = 3, effort: Effort | None = None, seed: int | None = None
) -> AnalysedPosition:
    return AnalysedPosition(record, analyse(record.position, top, effort, seed))
