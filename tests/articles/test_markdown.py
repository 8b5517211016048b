"""The Markdown form, as markdown-it reads it."""

import re
from html import unescape
from pathlib import Path
from urllib.parse import unquote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from tests.helpers import run
from xrsoccer_paper.articles.article import Span
from xrsoccer_paper.articles.markdown import inline

READER = MarkdownIt().enable(["table", "strikethrough"])
GAME = """[Home "*Ada* <b>"] [Away "[Bo](x) &amp;"] [Event "Cup"] [Author "_Cy_ #"]
{A *quiet* **start**, <i>so</i>.

3. three
4. four
   - inner}
000 000 {[%mark g13=A] [%figure The `trap`]} 206 (3. 222 {Safer.}) 163
"""
PIECES = [*'ab1é*_`[]()<>&#-+=.!"\\~|€ \n', "&amp;", "1. ", "- ", "    ", "---", "http://a.b"]
SPANS = st.builds(
    Span, st.lists(st.sampled_from(PIECES), max_size=4).map("".join), st.booleans(), st.booleans()
)


def letters(spans):
    return [(c, span.is_bold, span.is_italic) for span in spans for c in span.text if c.strip()]


@settings(max_examples=1000)
@given(st.lists(SPANS, max_size=5).filter(letters))
def test_a_paragraph_reads_back_as_its_spans(spans):
    tokens = READER.parse(inline(spans))
    assert [token.type for token in tokens] == ["paragraph_open", "inline", "paragraph_close"]
    depth = {"strong": 0, "em": 0}
    read = []
    for token in tokens[1].children:
        assert token.type == "text" or token.tag in ("strong", "em", "br")
        if token.tag in depth:
            depth[token.tag] += token.nesting
        text = "\n" if token.type == "hardbreak" else token.content
        read.append(Span(text, depth["strong"] > 0, depth["em"] > 0))
    assert letters(read) == letters(spans)
    words_read, words = ("".join(span.text for span in each).split() for each in (read, spans))
    assert words_read == words


def write(name="post.md", game=GAME, *options, status=0):
    Path("game.xrs").write_text(game, "utf-8")
    return run("article", "game.xrs", "-o", name, *options, status=status)


def figures():
    return sorted(path.name for path in Path("post-figures").iterdir())


def test_names_and_prose_stay_text():
    write()
    html = READER.render(Path("post.md").read_text("utf-8"))
    assert html.startswith("<h1>*Ada* &lt;b&gt; – [Bo](x) &amp;amp; 0:0</h1>")
    assert "_Cy_ #</em>" in html and "The `trap`" in html and "[%" not in html
    assert "A <em>quiet</em> <strong>start</strong>, &lt;i&gt;so&lt;/i&gt;." in html
    assert re.search(r'<ol start="3">.*three.*four.*<ul>\s*<li>inner', html, re.DOTALL)
    tags = {"h1", "p", "br", "em", "strong", "ol", "ul", "li", "img"}
    assert set(re.findall(r"<(\w+)", html)) == tags


@pytest.mark.parametrize("name", ["post.md", "club night (1) #ż%20.md"])
def test_each_figure_is_a_file_with_a_true_description(name):
    write(name)
    html = READER.render(Path(name).read_text("utf-8"))
    images = re.findall(r'<img src="(.*?)" alt="(.*?)"', html)
    paths = [Path(unquote(address)) for address, _ in images]
    assert len(paths) == 4 and paths == sorted(Path(name[:-3] + "-figures").iterdir())
    first, _, variation, _ = (unescape(alt) for _, alt in images)
    assert "The `trap`" in first and "*Ada* <b>" in first and "A (g13)" in first
    assert "not played" in variation and "not played" not in first
    assert ">A</text>" in paths[0].read_text("utf-8")


def test_a_shorter_article_leaves_none_of_the_old_figures():
    write()
    Path("post-figures/photo.svg").write_text("<svg/>")
    Path("post-figures/figure-9.svg").write_text("<svg/>")
    write(game="000")
    assert figures() == ["figure-1.svg", "figure-9.svg", "photo.svg"]


@pytest.mark.parametrize("name", ["post.md", "post-figures/figure-2.svg"])
@pytest.mark.parametrize("is_edited", [False, True])
def test_what_someone_else_wrote_is_not_replaced_in_silence(name, is_edited):
    write()
    theirs = Path(name).read_bytes().replace(b"Ada", b"Eva") if is_edited else b"<svg/>"
    Path(name).write_bytes(theirs)
    assert "--force" in write(status=1).stderr
    assert Path(name).read_bytes() == theirs
    write("post.md", GAME, "--force")
    assert Path(name).read_bytes() != theirs
