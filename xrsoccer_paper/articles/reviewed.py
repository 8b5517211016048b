"""A review as a manuscript: the record with what was found in it, under the chart."""

from xrsoccer_paper.articles.article import Chart
from xrsoccer_paper.articles.composing import Manuscript
from xrsoccer_paper.base.messages import Language, Message
from xrsoccer_paper.computer.remarks import Note, annotate, notes_of
from xrsoccer_paper.computer.review import Review
from xrsoccer_paper.records.commands import as_comment
from xrsoccer_paper.records.record import Comment, Record, Variation
from xrsoccer_paper.records.writer import text_of


def reviewed_manuscript(record: Record, review: Review, language: Language) -> Manuscript:
    """The record itself stays as it is."""
    say = language.say
    annotated = record.with_game(record.game)
    annotated.titles = annotated.titles or [say(Message("diagram.review"))]
    annotate(annotated, review, language)
    notes = notes_of(review, record)
    for note in notes:
        _explain_better_line(annotated, note, language)
    count = len({note.played.number for note in notes})
    summary = Message("review.total", count=count) if count else Message("review.nothing_found")
    annotated.annotate(0, Comment(say(summary)))
    return Manuscript(annotated, chart=Chart(record, review, say(Message("review.chart"))))


def _explain_better_line(record: Record, note: Note, language: Language) -> None:
    """Gives the note's variation a comment, so that its figure does not stand without a word."""
    number = note.played.number
    bare = text_of(note.variation(record))
    explained = note.variation(record)
    explained.record.annotate(number, Comment(as_comment(language.say(note.advice))))
    annotations = [
        explained if isinstance(each, Variation) and text_of(each) == bare else each
        for each in record.annotations(number)
    ]
    record.clear_annotations(number)
    record.annotate(number, *annotations)
