"""Pages of one size as the frames of a GIF."""

import math
from collections.abc import Callable, Sequence
from itertools import combinations

from PIL import GifImagePlugin, Image, ImageChops

from xrsoccer_paper.drawing.png import images
from xrsoccer_paper.drawing.shapes import WHITE, Dots, Page, Paths, all_runs, ungrouped

_CLEAR = 255  # The palette's last place stands for a pixel that stays as it was.
_SHADE = 24  # How far apart the shades of a smoothed edge are, in RGB.
_KEEP_FRAME = 1


def to_gif(
    pages: Sequence[Page], seconds: Sequence[float], pixels: int | None, on_page: Callable[[], None]
) -> bytes:
    """Written frame by frame, since Pillow's `save` would hold them all in memory."""
    palette, parts, before = _palette(pages), list[bytes](), None
    for image, shown in zip(images(pages, pixels), seconds, strict=True):
        frame = image.quantize(palette=palette, dither=Image.Dither.NONE)
        if before is None:
            parts += GifImagePlugin.getheader(frame.copy(), info={"loop": 0})[0]
        patch, corner = _change(before, frame) if before else (frame, (0, 0))
        overlay = {"transparency": _CLEAR, "disposal": _KEEP_FRAME}
        parts += GifImagePlugin.getdata(patch, corner, duration=round(shown * 100) * 10, **overlay)
        before = frame
        on_page()
    return b"".join([*parts, b";"])


def _change(before: Image.Image, frame: Image.Image) -> tuple[Image.Image, tuple[int, int]]:
    """The pixels that differ, and their top left corner."""
    difference = ImageChops.difference(before, frame)
    box = difference.getbbox() or (0, 0, 1, 1)
    patch = frame.crop(box)
    patch.paste(_CLEAR, mask=difference.crop(box).point([255] + [0] * 255, "1"))
    return patch, box[:2]


def _palette(pages: Sequence[Page]) -> Image.Image:
    """One for all frames, so that nothing flickers: the colours used, then their blends."""
    shapes = [shape for page in pages for shape in page.shapes]
    names = {WHITE, *(font.colour for _, font in all_runs(shapes))}
    for shape in ungrouped(shapes):
        if isinstance(shape, Dots | Paths):
            names |= {shape.fill or WHITE, shape.pen.colour if shape.pen else WHITE}
    colours = sorted({bytes.fromhex(name[1:]) for name in names}, reverse=True)
    for one, other in list(combinations(colours, 2)):
        steps = math.ceil(math.dist(one, other) / _SHADE)
        for n in range(1, steps):
            blend = bytes(a + (b - a) * n // steps for a, b in zip(one, other, strict=True))
            if all(math.dist(blend, colour) > _SHADE * 0.7 for colour in colours):
                colours.append(blend)
    palette = Image.new("P", (1, 1))
    # Of equal colours the first is chosen, so no pixel comes out clear by itself.
    palette.putpalette(b"".join(colours[:_CLEAR]).ljust(3 * 256, b"\xff"))
    return palette
