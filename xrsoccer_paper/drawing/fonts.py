"""The typeface of a drawing: Open Sans, or the user's own font with Open Sans behind it."""

import hashlib
import io
import os
from functools import cache, lru_cache, partial
from importlib.util import find_spec
from typing import Any

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.files import read_at_most, reading
from xrsoccer_paper.drawing.shapes import Face, Font, Weight

_REGULAR_WEIGHT = 400

_MOST_MEGABYTES = 64  # A font for Chinese has up to 40.


class Typeface:
    def __init__(self, own_file: str | None = None) -> None:
        self.own_file, self.language = own_file, "en"
        self._own = (_load_face(own_file, "regular"),) if own_file else ()

    def font(self, size: float, colour: str, weight: Weight = "regular") -> Font:
        faces = (*self._own, _load_face(open_sans_path(weight), weight, is_trusted=True))
        return Font(faces, weight, size, colour, self.language).sized(size)


@cache
def open_sans_path(weight: Weight) -> str:
    # Found and not imported: the package would load Pillow's font engine.
    spec = find_spec("ttf_opensans")
    assert spec and spec.origin, "ttf-opensans is a dependency"
    return os.path.join(os.path.dirname(spec.origin), "ttf", f"OpenSans-{weight.title()}.ttf")


@cache
def _load_face(path: str, weight: Weight, *, is_trusted: bool = False) -> Face:
    from reportlab.pdfbase import pdfmetrics, ttfonts

    with reading(path), open(path, "rb") as file:
        data = read_at_most(file, _MOST_MEGABYTES)
    # reportlab keeps the first font of a name, so the name must follow the contents.
    name = hashlib.sha256(data).hexdigest()[:16]
    try:
        font: Any = ttfonts.TTFont(name, io.BytesIO(data), asciiReadable=False)
        prints_thin = _default_weight(font.face) < _REGULAR_WEIGHT
        if not is_trusted:
            font.face.makeSubset(list(font.face.charToGlyph)[-200:])  # Is the file cut off?
    except Exception as error:  # A damaged font raises whatever its parser trips over.
        cause = "This is not a TrueType font that can be embedded."
        advice = "Give a whole .ttf file; most .otf files have outlines of another kind."
        raise Fault("bad-font", cause, advice, file=path) from error
    family = font.face.familyName.decode("utf-8", "replace")
    font.face.name += b"-" + name[:6].encode()  # It also merges fonts of one PostScript name.
    pdfmetrics.registerFont(font)
    # Glyph 0 is the empty box, and some fonts list characters for it.
    widths = dict(font.face.charWidths)
    for code in font.face.glyphToChar.get(0, ()):
        widths.pop(code, None)
    return Face(name, family, weight, widths, partial(_shaped, name), prints_thin)


def _default_weight(face: Any) -> int:
    """Of a variable font, reportlab embeds only the default, which is often the thinnest."""
    axes = face.get_table("fvar") if "fvar" in face.table else b""
    _, found, values = axes.partition(b"wght")  # The least, the default and the most, as 16.16.
    return int.from_bytes(values[4:6]) if found else _REGULAR_WEIGHT


@lru_cache(maxsize=1024)
def _shaped(name: str, text: str) -> tuple[str, float]:
    from reportlab.lib.abag import ABag
    from reportlab.pdfbase.ttfonts import shapeFragWord

    # Not shapeStr, which turns on ornamental ligatures.
    word: Any = [0, (ABag(fontName=name, fontSize=1000), text)]
    width, (_, glyphs) = shapeFragWord(word, features={}, force=True)
    return glyphs, width
