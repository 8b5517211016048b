"""The typeface of a drawing: Open Sans, or the user's own font with Open Sans behind it."""

import os
from collections.abc import Iterable
from functools import cache
from importlib.util import find_spec

from xrsoccer_paper.drawing.pdf import load_face
from xrsoccer_paper.drawing.shapes import Face, Font, Page, Weight, all_runs


class Typeface:
    def __init__(self, own_file: str | None = None) -> None:
        self._own = (load_face(own_file, "regular"),) if own_file else ()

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
    return load_face(
        os.path.join(_FOLDER, "ttf", f"OpenSans-{weight.title()}.ttf"), weight, is_trusted=True
    )


def _package_folder() -> str:
    # Found and not imported: the package would load Pillow's font engine.
    spec = find_spec("ttf_opensans")
    assert spec and spec.origin, "ttf-opensans is a dependency"
    return os.path.dirname(spec.origin)


_FOLDER = _package_folder()
