"""A comment's Markdown as paragraphs, headings and lists. Links and HTML stay as they are typed."""

from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.token import Token

from xrsoccer_paper.articles.article import Heading, List, Paragraph, Prose, Span
from xrsoccer_paper.base.text import safe_line

_DEEPEST_HEADING = 3
_DEEPEST_TOKEN = 10  # Five lists in one another. Past twice that, the parser would drop text.
_RULES = ["emphasis", "escape", "newline", "heading", "lheading", "hr"]
_WITHOUT_LISTS = MarkdownIt("zero").enable(_RULES)
_WITH_LISTS = MarkdownIt("zero").enable([*_RULES, "list"])


def read_prose(markdown: str) -> list[Prose]:
    tokens = _WITH_LISTS.parse(markdown)
    if any(token.level > _DEEPEST_TOKEN + 1 for token in tokens):
        tokens = _WITHOUT_LISTS.parse(markdown)
    return list(_blocks(iter(tokens)))


def plain_paragraph(text: str) -> Paragraph:
    return Paragraph([Span(text)])


def _blocks(tokens: Iterator[Token]) -> Iterator[Prose]:
    """Takes tokens up to the end of the list item that they stand in."""
    for token in tokens:
        match token.type:
            case "paragraph_open":
                yield Paragraph(_spans(next(tokens)))
            case "heading_open":
                words = "".join(span.text for span in _spans(next(tokens)))
                level = int(token.tag.removeprefix("h"))
                if words:
                    yield Heading(safe_line(words), min(level, _DEEPEST_HEADING))
            case "bullet_list_open":
                yield List(list(_items(tokens)))
            case "ordered_list_open":
                yield List(list(_items(tokens)), start=int(token.attrs.get("start", 1)))
            case "hr":
                yield plain_paragraph("* * *")
            case "list_item_close":
                return


def _items(tokens: Iterator[Token]) -> Iterator[list[Prose]]:
    while next(tokens).type == "list_item_open":
        yield list(_blocks(tokens))


def _spans(inline: Token) -> list[Span]:
    spans = []
    depth = {"strong": 0, "em": 0}
    for token in inline.children or ():
        if token.tag in depth:
            depth[token.tag] += token.nesting
            continue
        text = {"softbreak": " ", "hardbreak": "\n"}.get(token.type) or safe_line(token.content)
        if text:
            spans.append(Span(text, is_bold=depth["strong"] > 0, is_italic=depth["em"] > 0))
    return spans
