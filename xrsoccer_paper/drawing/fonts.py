"""The typeface of a drawing: Open Sans, or the user's own font with Open Sans behind it."""

import hashlib
import io
import os
from collections.abc import Iterable
from functools import cache
from importlib.util import find_spec

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.files import reading
from xrsoccer_paper.drawing.shapes import Face, Font, Page, Weight, all_runs


class Typeface:
    def __init__(self, own_file: str | None = None) -> None:
        self._own = (_load_face(own_file, "regular"),) if own_file else ()

    def font(self, size: float, colour: str, weight: Weight = "regular") -> Font:
        return Font((*self._own, _open_sans(weight)), weight, size, colour).sized(size)


def missing_characters(pages: Iterable[Page]) -> list[str]:
    distinct = {id(page): page for page in pages}.values()
    missing = {
        character: None
        for page in distinct
        for text, font in all_runs(page.shapes)
        if not text.isascii()
        for character in text
        if not any(ord(character) in face.widths for face in font.faces)
    }
    return list(missing)


@cache
def _open_sans(weight: Weight) -> Face:
    # Found and not imported: the package would load Pillow's font engine.
    spec = find_spec("ttf_opensans")
    assert spec and spec.origin, "ttf-opensans is a dependency"
    path = os.path.join(os.path.dirname(spec.origin), "ttf", f"OpenSans-{weight.title()}.ttf")
    return _load_face(path, weight, is_trusted=True)


@cache
def _load_face(path: str, weight: Weight, *, is_trusted: bool = False) -> Face:
    from reportlab.pdfbase import pdfmetrics
    from reportlab.pdfbase.ttfonts import TTFont

    with reading(path), open(path, "rb") as file:
        data = file.read()
    # reportlab keeps the first font of a name, so the name must follow the contents.
    name = hashlib.sha256(data).hexdigest()[:16]
    try:
        font = TTFont(name, io.BytesIO(data), asciiReadable=False)
        if not is_trusted:
            font.face.makeSubset(list(font.face.charToGlyph)[-200:])  # Is the file cut off?
    except Exception as error:  # A damaged font raises whatever its parser trips over.
        cause = "This is not a TrueType font that can be embedded."
        advice = "Give a whole .ttf file; most .otf files have outlines of another kind."
        raise Fault("bad-font", cause, advice, file=path) from error
    family = font.face.familyName.decode("utf-8", "replace")
    font.face.name += b"-" + name[:6].encode()  # It also merges fonts of one PostScript name.
    pdfmetrics.registerFont(font)
    return Face(name, family, weight, font.face.charWidths)
