"""Pages of one size as the frames of a GIF."""

import math
from collections.abc import Callable, Sequence
from itertools import combinations

from PIL import GifImagePlugin, Image, ImageChops

from xrsoccer_paper.drawing.png import images
from xrsoccer_paper.drawing.shapes import WHITE, Dots, Page, Paths, all_runs, ungrouped

_CLEAR = 255  # The palette's last place stands for a pixel that stays as it was.
_SHADE = 24  # How far apart the shades of a smoothed edge are, in RGB.
_KEEP_FRAME = 1  # The next frame is drawn over this one.
_END_OF_FILE = b";"
_ONE_PIXEL = (0, 0, 1, 1)  # A frame cannot be empty.
_WHERE_ZERO = [255] + [0] * 255  # A table that makes a mask of the pixels that are 0.


def to_gif(
    pages: Sequence[Page], seconds: Sequence[float], pixels: int | None, on_page: Callable[[], None]
) -> bytes:
    """Encodes frame by frame, since Pillow's `save` would hold all frames in memory."""
    palette = _palette(pages)
    blocks: list[bytes] = []
    previous = None
    for image, shown_for in zip(images(pages, pixels), seconds, strict=True):
        frame = image.quantize(palette=palette, dither=Image.Dither.NONE)
        if previous is None:
            header, _ = GifImagePlugin.getheader(frame.copy(), info={"loop": 0})
            blocks += header
            patch = frame
            corner = (0, 0)
        else:
            patch, corner = _change(previous, frame)
        milliseconds = round(shown_for * 100) * 10  # A GIF counts in hundredths of a second.
        blocks += GifImagePlugin.getdata(
            patch, corner, duration=milliseconds, transparency=_CLEAR, disposal=_KEEP_FRAME
        )
        previous = frame
        on_page()
    return b"".join([*blocks, _END_OF_FILE])


def _change(previous: Image.Image, frame: Image.Image) -> tuple[Image.Image, tuple[int, int]]:
    """Returns the pixels that differ, and their top left corner."""
    difference = ImageChops.difference(previous, frame)
    box = difference.getbbox() or _ONE_PIXEL
    unchanged = difference.crop(box).point(_WHERE_ZERO, "1")
    patch = frame.crop(box)
    patch.paste(_CLEAR, mask=unchanged)
    left, top, _, _ = box
    return patch, (left, top)


def _palette(pages: Sequence[Page]) -> Image.Image:
    """Returns one palette for all frames, so that nothing flickers."""
    colours = _with_blends(_colours_used(pages))
    palette = Image.new("P", (1, 1))
    # Of equal colours the first is chosen, so no pixel comes out clear by itself.
    palette.putpalette(b"".join(colours[:_CLEAR]).ljust(3 * 256, b"\xff"))
    return palette


def _colours_used(pages: Sequence[Page]) -> list[bytes]:
    """Returns each colour as three bytes, with white first."""
    shapes = [shape for page in pages for shape in page.shapes]
    names = {WHITE, *(font.colour for _, font in all_runs(shapes))}
    for shape in ungrouped(shapes):
        if isinstance(shape, Dots | Paths):
            if shape.fill:
                names.add(shape.fill)
            if shape.pen:
                names.add(shape.pen.colour)
    return sorted({bytes.fromhex(name.removeprefix("#")) for name in names}, reverse=True)


def _with_blends(pure: Sequence[bytes]) -> list[bytes]:
    """Returns the colours, and after them the shades that smooth an edge between any two."""
    colours = list(pure)
    for one, other in combinations(pure, 2):
        steps = math.ceil(math.dist(one, other) / _SHADE)
        for step in range(1, steps):
            blend = bytes(a + (b - a) * step // steps for a, b in zip(one, other, strict=True))
            if all(math.dist(blend, colour) > _SHADE * 0.7 for colour in colours):
                colours.append(blend)
    return colours
