"""Make the manual's pictures again: python docs/renew_pictures.py"""

import tempfile
from pathlib import Path

import pypdfium2
from click.testing import CliRunner
from PIL import Image, ImageOps

from xrsoccer_paper.cli.main import xrsoccer

DOCS = Path(__file__).parent
FIRST_GAME, FULL_GAME, DISPUTED = (
    str(DOCS.parent / "examples" / f"{name}.xrs")
    for name in ("first-game", "full-game", "disputed")
)
SHOOTER = ["g22", "--position", str(DOCS.parent / "examples" / "position.toml")]
SET_UP = str(DOCS.parent / "examples" / "set-up.toml")
HEIGHT = 900

# Each picture is the first page of what a command writes.
PICTURES = {
    "match": ["sheet", "--paper", "a4"],
    **{
        name: ["sheet", "--paper", "a4", "--template", name]
        for name in ("plain", "pocket", "scoresheet", "rules", "strategy")
    },
    "game": ["diagram", FIRST_GAME, "--width", "120mm"],
    "full-game": ["diagram", FULL_GAME, "--width", "120mm"],
    "range": ["diagram", FULL_GAME, "--range", "205-214", "--width", "90mm"],
    "split": ["diagram", FULL_GAME, "--split", "12", "--paper", "a4"],
    "review": ["review", FIRST_GAME, "--paper", "a4"],
    "puzzles": ["puzzles", "--count", "2", "--seed", "1", "--paper", "a4"],
    "bb-board": ["bb", "sheet", "--paper", "a4"],
    "bb-shot": ["bb", "shot", *SHOOTER, "--aim", "f+3", "--dice", "5 1 8 1 1"],
    "bb-match": ["bb", "sheet", "--match", "--paper", "a4"],
    "bb-setup": ["bb", "setup", "--kicking", "home", "--position", SET_UP],
    "bb-map": ["bb", "odds", *SHOOTER, "--map"],
    "fault": ["diagram", DISPUTED, "--range", "5-7", "--mark", "j13=A", "--width", "80mm"],
}
ANIMATION = ["diagram", FIRST_GAME, "--width", "360px", "--delay", "0.7"]


def render(call: list[str]) -> Image.Image:
    with tempfile.TemporaryDirectory() as folder:
        pdf = Path(folder, "picture.pdf")
        result = CliRunner().invoke(xrsoccer, [*call, "-o", str(pdf)], catch_exceptions=False)
        assert pdf.exists(), result.output
        page = pypdfium2.PdfDocument(pdf.read_bytes())[0]
    image = page.render(scale=HEIGHT / page.get_height()).to_pil().convert("RGB")
    return ImageOps.expand(image, 1, "#BBBBBB")


if __name__ == "__main__":
    for name, call in PICTURES.items():
        picture = render(call).quantize(128, Image.Quantize.FASTOCTREE)
        picture.save(DOCS / "pictures" / f"{name}.png", optimize=True)
    xrsoccer([*ANIMATION, "-o", str(DOCS / "pictures" / "game.gif")])
