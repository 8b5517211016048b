"""Records to an article's files. The command, the pages and the review all come through here."""

import hashlib
import os
from collections.abc import Sequence

from xrsoccer_paper.articles.article import Article, Publication
from xrsoccer_paper.articles.composing import Manuscript, compose
from xrsoccer_paper.drawing.paper import Paper
from xrsoccer_paper.figures.output import Document
from xrsoccer_paper.figures.templates import Template

FORMATS = ("pdf", "html", "md")

# A text file ends in an unseen line with its checksum, by which a later run knows it unchanged.
_SEAL_IN_MARKUP = b"<!-- xrsoccer article %s -->\n"
_SEAL_IN_MARKDOWN = b"[//]: # (xrsoccer article %s)\n"
_PDF_CREATOR = b"/Creator (xrsoccer-paper)"


def publish(
    manuscripts: Sequence[Manuscript],
    format: str,
    style: Template,
    paper: Paper,
    *,
    title: str = "",
    path: str = "article",
) -> Document:
    """`path` is where the article will be written. Markdown names its figures' folder after it."""
    article = compose(manuscripts, style, title)
    publication = _in_form(article, format, paper, path)
    content = publication.content
    if format == "html":
        content = _sealed(content + b"\n", _SEAL_IN_MARKUP)
    elif format == "md":
        content = _sealed(content + b"\n", _SEAL_IN_MARKDOWN)
    return Document(
        [],
        article.head.title,
        publication.warnings,
        ready=content,
        beside={name: _sealed(svg, _SEAL_IN_MARKUP) for name, svg in publication.figures.items()},
        ready_on=[paper] * publication.pages,
        may_replace=_is_own_work,
    )


def _in_form(article: Article, format: str, paper: Paper, path: str) -> Publication:
    """Loads only the form that is asked for."""
    if format == "pdf":
        from xrsoccer_paper.articles.pdf import to_pdf

        return to_pdf(article, paper)
    if format == "html":
        from xrsoccer_paper.articles.html.page import to_html

        return to_html(article)
    from xrsoccer_paper.articles.markdown import to_markdown

    stem, _ = os.path.splitext(os.path.basename(path))
    return to_markdown(article, f"{stem}-figures")


def _sealed(text: bytes, seal: bytes) -> bytes:
    return text + seal % hashlib.sha256(text).hexdigest()[:12].encode()


def _is_own_work(content: bytes) -> bool:
    """Whether this program wrote it, and nobody has changed its text since."""
    if content.startswith(b"%PDF-"):
        return _PDF_CREATOR in content
    content = content.replace(b"\r\n", b"\n")
    text = b"".join(content.splitlines(keepends=True)[:-1])
    return content in (_sealed(text, _SEAL_IN_MARKUP), _sealed(text, _SEAL_IN_MARKDOWN))
