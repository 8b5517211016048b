"""An article on paper, in columns like a Go book's."""

from collections.abc import Sequence

from xrsoccer_paper.articles.article import Article, Publication
from xrsoccer_paper.articles.typesetting import Typesetter
from xrsoccer_paper.drawing.columns import Block, Column, pour
from xrsoccer_paper.drawing.paper import Paper, cells
from xrsoccer_paper.drawing.scripts import unmarked
from xrsoccer_paper.drawing.shapes import Box, Page, Paths, Shape, label
from xrsoccer_paper.drawing.text import cut
from xrsoccer_paper.figures.output import Document
from xrsoccer_paper.figures.templates import Template

_SIDE_MARGIN = 2.0  # Besides what a printer needs.
_RUNNING_HEAD = 9.0
_FOOT = 7.0
_NARROWEST_COLUMN = 85.0
_GUTTER = 7.0
_BELOW_TITLE = 3.0
_TITLE_SIZE = 22.0  # In points, where the page is wide enough.
_TITLE_SIZE_PER_MM = 0.14


def to_pdf(article: Article, paper: Paper) -> Publication:
    document = on_paper(article, paper)
    [content] = document.files("pdf")
    return Publication(content, warnings=document.all_warnings(), pages=len(document.pages))


def on_paper(article: Article, paper: Paper) -> Document:
    """Returns the article's pages, which can be written as PDF, SVG or PNG."""
    area = paper.printable.inset(_SIDE_MARGIN, 0)
    title = _title(article, area)
    first_page = _columns(area, below=title.box.height + _BELOW_TITLE)
    later = _columns(area, below=_RUNNING_HEAD)
    setter = Typesetter(article.style, later[0].width, min(first_page[0].height, later[0].height))

    games = [setter.chapter(chapter) for chapter in article.chapters]
    if article.contents_title:
        heads = [chapter.head for chapter in article.chapters]
        games = [setter.head(head) + game for head, game in zip(heads, games, strict=True)]
        story = [block for game in games for block in game]
        # The contents are as long with any numbers, so a trial finds the true ones.
        trial = setter.contents(article.contents_title, [(head, 0) for head in heads])
        starts = _first_pages(games, pour(trial + story, first_page, later))
        entries = list(zip(heads, starts, strict=True))
        story = setter.contents(article.contents_title, entries) + story
    else:
        entries = [(article.head._replace(title=article.head.details), 1)]
        [story] = games

    columns = pour(story, first_page, later)
    pages = []
    for number in range(1, max((column.page for column in columns), default=0) + 2):
        if number == 1:
            shapes = title.shapes()
        else:
            begun = [head.title for head, start in entries if start <= number]
            shapes = _running_head(area, article.head.title, "".join(begun[-1:]), article.style)
        for column in columns:
            if column.page + 1 == number:
                shapes += column.shapes()
        font = article.style.font("caption", "muted")
        shapes.append(label(area.centre_x, area.bottom - 0.5, str(number), font, "middle"))
        pages.append(Page(*paper, shapes))
    return Document(pages, article.head.title, setter.warnings)


def _title(article: Article, area: Box) -> Column:
    size = min(_TITLE_SIZE, _TITLE_SIZE_PER_MM * area.width)
    blocks = Typesetter(article.style, area.width, area.height).head(article.head, size)
    height = sum(block.height + block.space_before for block in blocks) - blocks[0].space_before
    return Column(0, area._replace(height=height), blocks)


def _columns(area: Box, below: float) -> list[Box]:
    room = area._replace(top=area.top + below, height=area.height - below - _FOOT)
    count = max(1, int((area.width + _GUTTER) // (_NARROWEST_COLUMN + _GUTTER)))
    return cells(room, count, 1, _GUTTER)


def _first_pages(games: Sequence[Sequence[Block]], columns: Sequence[Column]) -> list[int]:
    pages = {id(block): column.page + 1 for column in columns for block in column.blocks}
    return [pages[id(game[0])] for game in games]


def _running_head(area: Box, left: str, right: str, style: Template) -> list[Shape]:
    """What is cut short here stands in full elsewhere, so it needs no warning."""
    font = style.font("caption", "muted")
    baseline = area.top + 3
    left = unmarked(cut(left, font, 0.55 * area.width))
    right = unmarked(cut(right, font, area.width - font.width(left) - _GUTTER))
    rule = [(area.left, baseline + 2), (area.right, baseline + 2)]
    return [
        label(area.left, baseline, left, font),
        label(area.right, baseline, right, font, "end"),
        Paths([rule], style.pen("past", 0.2)),
    ]
