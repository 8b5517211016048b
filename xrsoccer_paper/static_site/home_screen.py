"""What makes the site an app for the home screen: its manifest and icons."""

import json

from xrsoccer_paper.base.messages import Message, english
from xrsoccer_paper.drawing.png import to_png
from xrsoccer_paper.drawing.shapes import WHITE, Dots, Page, Paths, Pen, Shape
from xrsoccer_paper.drawing.svg import to_svg
from xrsoccer_paper.figures.templates import diagram_style

_SIDE = 100
_MANIFEST_SIZES = (192, 512)
_APPLE_SIZE = 180


def home_screen_files() -> dict[str, bytes]:
    """Returns the files by their paths in the site."""
    style = diagram_style(english())
    icon = _icon(ground=style.colour("gate"), ball=style.colour("yellow"))
    files = {
        "icons/icon.svg": to_svg(icon, "xrSoccer"),
        "icons/apple-touch-icon.png": to_png(icon, pixels=_APPLE_SIZE),
    }
    listed = []
    for size in _MANIFEST_SIZES:
        path = f"icons/icon-{size}.png"
        files[path] = to_png(icon, pixels=size)
        listed += [
            {"src": path, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
            for purpose in ("any", "maskable")
        ]
    # It names no `id`, which would be taken from the host's top and not from the site's folder.
    manifest = {
        "name": "xrSoccer",
        "short_name": "xrSoccer",
        "description": english().say(Message("course.what_it_is")),
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": WHITE,
        "theme_color": style.colour("gate"),
        "icons": listed,
    }
    files["manifest.webmanifest"] = json.dumps(manifest, indent=2).encode()
    return files


def _icon(ground: str, ball: str) -> Page:
    """A move of three lines among nine points.

    It keeps within 40% of the side from the centre, which no launcher's mask cuts off.
    """
    places = (28, 50, 72)
    move = [(28, 72), (28, 50), (50, 50), (72, 28)]
    corners = [(0, 0), (_SIDE, 0), (_SIDE, _SIDE), (0, _SIDE)]
    shapes: list[Shape] = [
        Paths([corners], fill=ground, closed=True),
        Dots([(x, y) for x in places for y in places], 5, fill=WHITE),
        Paths([move], Pen(WHITE, 7)),
        Dots([move[-1]], 17, fill=ball),
    ]
    return Page(_SIDE, _SIDE, shapes)
