"""A template's colours as CSS variables, toned until they can be read on light and on dark."""

from xrsoccer_paper.figures.templates import Template

_ROLES = ("ink", "muted", "gate", "home", "away", "refused")


class Roles(Template):
    """It draws with the names of colours, and leaves their values to the page."""

    def __init__(self, style: Template) -> None:
        vars(self).update(vars(style))

    def colour(self, key: str) -> str:
        return key


def colours(style: Template) -> str:
    # The grounds are the --panel of board.css, on which contrast is lowest.
    light = _theme(style, "#f8f7f5", "#000000", 4.6, 4.6)
    dark = _theme(style, "#24262b", "#ffffff", 6.5, 12)
    return f":root{{{light}}}\n@media screen and (prefers-color-scheme:dark){{:root{{{dark}}}}}\n"


def _theme(style: Template, ground: str, far: str, least: float, least_ink: float) -> str:
    ratios = dict.fromkeys(_ROLES, least) | {"ink": least_ink, "dot": 3}
    tones = {key: _blend(style.colour(key), far, ground, ratio) for key, ratio in ratios.items()}
    tones |= {f"old-{k}": _blend(ground, tones[k], ground, 3.1) for k in ("ink", "home", "away")}
    return "".join(f"--{k}:{v};" for k, v in (tones | {"yellow": style.colour("yellow")}).items())


def _blend(start: str, end: str, ground: str, ratio: float) -> str:
    """The first colour on the way from `start` to `end` that has this contrast with the ground."""
    pairs = list(zip(bytes.fromhex(start[1:]), bytes.fromhex(end[1:]), strict=True))
    way = ("#" + bytes(a + (b - a) * n // 50 for a, b in pairs).hex() for n in range(50))
    return next((c for c in way if not 1 / ratio < _light(c) / _light(ground) < ratio), end)


def _light(colour: str) -> float:
    """Relative luminance, plus the 0.05 of WCAG's contrast ratio."""
    levels = (byte / 255 for byte in bytes.fromhex(colour[1:]))
    red, green, blue = (v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in levels)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05)
