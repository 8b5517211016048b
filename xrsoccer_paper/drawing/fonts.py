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
_EMPTY_BOX = 0  # The glyph for what is missing. Some fonts list characters for it.
_MOST_MEGABYTES = 64  # A font for Chinese has up to 40.


class Typeface:
    def __init__(self, own_file: str | None = None) -> None:
        self.own_file = own_file
        self.language = "en"
        self._own_faces = (_load_face(own_file, "regular"),) if own_file else ()

    def font(self, size: float, colour: str, weight: Weight = "regular") -> Font:
        open_sans = _load_face(open_sans_path(weight), weight, is_trusted=True)
        font = Font((*self._own_faces, open_sans), weight, size, colour, self.language)
        return font.sized(size)  # Rounded, and never too small to read.


@cache
def open_sans_path(weight: Weight) -> str:
    # Found and not imported: the package would load Pillow's font engine.
    spec = find_spec("ttf_opensans")
    assert spec and spec.origin, "ttf-opensans is a dependency"
    name = weight.title().replace("-", "")
    return os.path.join(os.path.dirname(spec.origin), "ttf", f"OpenSans-{name}.ttf")


@cache
def _load_face(path: str, weight: Weight, *, is_trusted: bool = False) -> Face:
    """Reads a font file, and registers it with reportlab under the name of the face."""
    from reportlab.pdfbase import pdfmetrics, ttfonts

    with reading(path), open(path, "rb") as file:
        data = read_at_most(file, _MOST_MEGABYTES)
    # reportlab keeps the first font of a name, so the name must follow the contents.
    name = hashlib.sha256(data).hexdigest()[:16]
    try:
        font: Any = ttfonts.TTFont(name, io.BytesIO(data), asciiReadable=False)
        prints_thin = _default_weight(font.face) < _REGULAR_WEIGHT
        if not is_trusted:
            # A file that is cut off fails only when its last glyphs are embedded.
            font.face.makeSubset(list(font.face.charToGlyph)[-200:])
    except Exception as error:  # A damaged font raises whatever its parser trips over.
        cause = "This is not a TrueType font that can be embedded."
        advice = "Give a whole .ttf file; most .otf files have outlines of another kind."
        raise Fault("bad-font", cause, advice, file=path) from error
    font.face.name += b"-" + name[:6].encode()  # reportlab merges fonts of one PostScript name.
    pdfmetrics.registerFont(font)
    return Face(
        name=name,
        family=font.face.familyName.decode("utf-8", "replace"),
        weight=weight,
        widths=_widths(font.face),
        shaped=partial(_shaped, name),
        prints_thin=prints_thin,
    )


def _widths(face: Any) -> dict[int, float]:
    """Returns the width of each character that the font really has."""
    widths = dict(face.charWidths)
    for code in face.glyphToChar.get(_EMPTY_BOX, ()):
        widths.pop(code, None)
    return widths


def _default_weight(face: Any) -> int:
    """Returns the weight that reportlab embeds. Of a variable font it is often the thinnest."""
    if "fvar" not in face.table:
        return _REGULAR_WEIGHT
    _, has_weight_axis, axis = face.get_table("fvar").partition(b"wght")
    if not has_weight_axis:
        return _REGULAR_WEIGHT
    # The least, the default and the most follow: two bytes of whole number, two of fraction.
    return int.from_bytes(axis[4:6])


@lru_cache(maxsize=1024)
def _shaped(name: str, text: str) -> tuple[str, float]:
    """Returns the joined glyphs of a word, and their width in thousandths of the size."""
    from reportlab.lib.abag import ABag
    from reportlab.pdfbase.ttfonts import shapeFragWord

    # Not shapeStr, which turns on ornamental ligatures.
    word: Any = [0, (ABag(fontName=name, fontSize=1000), text)]
    width, (_, glyphs) = shapeFragWord(word, features={}, force=True)
    return glyphs, width
