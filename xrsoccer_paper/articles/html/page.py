"""What `page.html` is filled with."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from xrsoccer_paper.articles.article import (
    Article,
    Block,
    Chart,
    Heading,
    Illustration,
    Publication,
)
from xrsoccer_paper.articles.html.figures import WHOLE, charts, key_to, stepped
from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.figures.replay.board import shared_css
from xrsoccer_paper.figures.replay.page import page_template, with_steps

_FOLDER = Path(__file__).parent


def to_html(article: Article) -> Publication:
    style = article.style
    figures = {each.number: stepped(each, style) for each in article.illustrations}
    page = page_template(_FOLDER).render(
        article=article,
        figures=figures,
        whole=WHOLE,
        passages=_passages,
        kind=lambda block: type(block).__name__,
        key_to=lambda blocks: key_to([b for b in blocks if isinstance(b, Illustration)], style),
        charts=lambda chart: charts(chart, style),
        word=cache(style.word),
        whole_figure=style.language.say(Message("article.whole_figure")),
        css=shared_css(style) + (_FOLDER / "article.css").read_text("utf-8"),
        script=with_steps(_FOLDER / "article.js"),
    )
    warnings = [warning for figure in figures.values() for warning in figure.warnings]
    return Publication(page.encode(), warnings=warnings)


def _passages(blocks: Sequence[Block]) -> list[list[Block]]:
    """Groups each figure with the text that stands beside it. A heading or a chart ends that."""
    passages: list[list[Block]] = []
    for block in blocks:
        if not passages or isinstance(block, Illustration | Heading | Chart):
            passages.append([])
        passages[-1].append(block)
    return passages
