"""An article on paper, in columns like a Go book's."""

from bisect import bisect
from collections.abc import Sequence

from xrsoccer_paper.articles.article import Article, Chapter, Chart, Illustration, Publication
from xrsoccer_paper.articles.placing import Placer
from xrsoccer_paper.articles.typesetting import Typesetter
from xrsoccer_paper.drawing.columns import Block, Column, fixed, pour, stacked
from xrsoccer_paper.drawing.paper import Paper, cells
from xrsoccer_paper.drawing.scripts import unmarked
from xrsoccer_paper.drawing.shapes import Box, Group, Page, Paths, Shape, label
from xrsoccer_paper.drawing.text import cut
from xrsoccer_paper.figures.diagrams.legend import legend
from xrsoccer_paper.figures.output import Document
from xrsoccer_paper.figures.templates import Template

_SIDE_MARGIN = 2.0  # Besides what a printer needs.
_RUNNING_HEAD = 9.0
_FOOT = 7.0
_NARROWEST_COLUMN = 85.0
_GUTTER = 7.0
_BELOW_TITLE = 3.0
_BEFORE_GAME = 9.0
_TITLE_SIZE = 22.0  # In points, where the page is wide enough.
_TITLE_SIZE_PER_MM = 0.14


def to_pdf(article: Article, paper: Paper) -> Publication:
    document = on_paper(article, paper)
    [content] = document.files("pdf")
    return Publication(content, warnings=document.all_warnings(), pages=len(document.pages))


def on_paper(article: Article, paper: Paper) -> Document:
    """Returns the article's pages, which can be written as PDF, SVG or PNG."""
    style = article.style
    area = paper.printable.inset(_SIDE_MARGIN, 0)
    title = _title(article, area)
    first_page = _columns(area, below=title.height + _BELOW_TITLE)
    later = _columns(area, below=_RUNNING_HEAD)
    placer = Placer(style, later[0].width, later[0].height)
    if article.contents_title:
        games = [placer.place(chapter.blocks) for chapter in article.chapters]
        columns, starts = _with_contents(article, games, first_page, later)
        subjects = [chapter.head.title for chapter in article.chapters]
    else:
        blocks = [block for block in article.chapters[0].blocks if not isinstance(block, Chart)]
        columns = pour(placer.place(blocks), first_page, later)
        starts = [1]
        subjects = [article.head.details]

    pages = []
    for number in range(1, columns[-1].page + 1):
        if number == 1:
            shapes: list[Shape] = [Group(area.left, area.top, title.draw(title.height))]
        else:
            begun = bisect(starts, number)
            subject = subjects[begun - 1] if begun else article.contents_title
            shapes = _running_head(area, article.head.title, subject, style)
        shapes += [shape for each in columns if each.page == number for shape in each.shapes()]
        font = style.font("caption", "muted")
        shapes.append(label(area.centre_x, area.bottom - 0.5, str(number), font, "middle"))
        pages.append(Page(*paper, shapes))
    return Document(pages, article.head.title, placer.warnings)


def _title(article: Article, area: Box) -> Block:
    """Returns what spans the first page: the head, and a single game's chart and legend."""
    style = article.style
    size = min(_TITLE_SIZE, _TITLE_SIZE_PER_MM * area.width)
    blocks = Typesetter(style, area.width).head(article.head, size)
    if not article.contents_title:
        [chapter] = article.chapters
        blocks.append(_legend(chapter, style, area.width))
        charts = [block for block in chapter.blocks if isinstance(block, Chart)]
        blocks += Placer(style, area.width, area.height).place(charts)
    return stacked(blocks)


def _legend(chapter: Chapter, style: Template, width: float) -> Block:
    scenes = [block.diagram.scene for block in chapter.blocks if isinstance(block, Illustration)]
    return fixed(*legend(scenes, style, width))


def _with_contents(
    article: Article, games: Sequence[list[Block]], first_page: list[Box], later: list[Box]
) -> tuple[list[Column], list[int]]:
    """Returns the columns of the contents and all games, and the page on which each game starts."""
    setter = Typesetter(article.style, later[0].width)
    story = []
    openings = []
    for chapter, game in zip(article.chapters, games, strict=True):
        head = [*setter.head(chapter.head), _legend(chapter, article.style, setter.width)]
        opening = stacked(head)._replace(space_before=_BEFORE_GAME, keeps_with_next=True)
        openings.append(opening)
        first, *others = game  # A single line under its head would leave that as good as stranded.
        story += [opening, first._replace(keeps_with_next=bool(others)), *others]

    def poured(starts: list[int]) -> list[Column]:
        entries = zip((chapter.head for chapter in article.chapters), starts, strict=True)
        return pour(setter.contents(article.contents_title, entries) + story, first_page, later)

    # The contents are as long with any numbers, so a trial finds the true ones.
    trial = poured([0] * len(games))
    page_of = {id(block): column.page for column in trial for block in column.blocks}
    starts = [page_of[id(opening)] for opening in openings]
    return poured(starts), starts


def _columns(area: Box, below: float) -> list[Box]:
    room = area._replace(top=area.top + below, height=area.height - below - _FOOT)
    count = max(1, int((area.width + _GUTTER) // (_NARROWEST_COLUMN + _GUTTER)))
    return cells(room, count, 1, _GUTTER)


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
