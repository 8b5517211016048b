"""Make the manual's pictures again: python docs/renew_pictures.py"""

import io
import random
import subprocess
import sys
import tempfile
from pathlib import Path

import openpyxl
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
CLUB_NIGHT = str(DOCS.parent / "examples" / "club-night.xrs")
HEIGHT = 900
CLASS = "Ada Bo Cleo Dev Eli Fay Gus Hana Ivo Jo Kit Lena Max Nia Oli"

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
    "free": ["diagram", FULL_GAME, "--upto", "150", "--free", "--width", "90mm"],
    "split": ["diagram", FULL_GAME, "--split", "12", "--paper", "a4"],
    "review": ["review", FIRST_GAME, "--paper", "a4"],
    "article": ["article", CLUB_NIGHT, "--paper", "a4"],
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
        return first_page(pdf)


def first_page(pdf: Path) -> Image.Image:
    page = pypdfium2.PdfDocument(pdf.read_bytes())[0]
    image = page.render(scale=HEIGHT / page.get_height()).to_pil().convert("RGB")
    return ImageOps.expand(image, 1, "#BBBBBB")


def tournament() -> Image.Image:
    """Three pages of a tournament with random results, side by side."""
    rng = random.Random(1)
    options = ["--title", "Class 4c", "--seed", "1", "--final", "4", "--paper", "a4"]
    with tempfile.TemporaryDirectory() as folder:
        (players := Path(folder, "class.txt")).write_text(CLASS.replace(" ", "\n"))
        call = ["tournament", folder, "--list", str(players), *options]
        CliRunner().invoke(xrsoccer, call, catch_exceptions=False)
        for number in range(1, 7):
            book = openpyxl.load_workbook(path := Path(folder, f"round-{number}.xlsx"))
            for *_, home, away in book.worksheets[0].iter_rows(min_row=2):
                home.value, away.value = rng.sample([3, rng.randrange(3)], 2)
            book.save(path)
            CliRunner().invoke(xrsoccer, call, catch_exceptions=False)
        pages = [first_page(Path(folder, f"{n}.pdf")) for n in ("round-1", "standings", "diplomas")]
    step = pages[0].width + 20
    picture = Image.new("RGB", (3 * step - 20, pages[0].height), "white")
    for index, page in enumerate(pages):
        picture.paste(page, (index * step, 0))
    return picture


def replay() -> Image.Image:
    """A phone in the light theme and a desk in the dark one. This needs chromium."""
    picture = Image.new("RGB", (1420, 800), "white")
    annotated = str(DOCS.parent / "examples" / "annotated.xrs")
    views = [(annotated, "5.1.5", 500, 1, 0), (FULL_GAME, "121", 900, 0, 520)]
    with tempfile.TemporaryDirectory() as folder:
        page, shot = Path(folder, "game.html"), Path(folder, "shot.png")
        for game, step, width, is_light, left in views:
            CliRunner().invoke(xrsoccer, ["diagram", game, "-o", str(page)], catch_exceptions=False)
            flags = f"--headless --no-sandbox --hide-scrollbars --window-size={width},800"
            theme = f"--blink-settings=preferredColorScheme={is_light}"
            call = ["chromium", *flags.split(), theme, f"--screenshot={shot}"]
            subprocess.run([*call, f"{page.as_uri()}#{step}"], check=True, capture_output=True)
            picture.paste(Image.open(shot), (left, 0))
    return picture


def serve() -> Image.Image:
    """Four screens of a phone. This needs chromium, and visits the pages as the tests do."""
    sys.path.insert(0, str(DOCS.parent))
    from tests.engines import Chromium
    from tests.web.visiting import Server, Visitor

    picture, screens = Image.new("RGB", (4 * 378 - 16, 722), "white"), []
    with (
        tempfile.TemporaryDirectory() as folder,
        Chromium(folder) as driver,
        Server(folder) as server,
    ):
        phone = Visitor(driver, server, (360, 720), touches=True)
        driver.order("Emulation.setScrollbarsHidden", hidden=True)
        (server.folder / "game.xrs").write_text(Path(FIRST_GAME).read_text().split("17.")[0])
        phone.go("/games/game.xrs")
        phone.play("102")
        phone.enter("5")
        screens.append(driver.get_screenshot_as_png())
        phone.go("/sheet")
        phone.type("[type=file]", DOCS.parent / "examples" / "photo.jpg")
        screens.append(driver.get_screenshot_as_png())
        phone.go("/print")
        screens.append(driver.get_screenshot_as_png())
        phone.theme("dark")
        call = ["tournament", str(server.folder / "4c"), "--title", "Class 4c", "--seed", "1"]
        call += ["--goals", "1"]
        (players := Path(folder, "class.txt")).write_text("\n".join(CLASS.split()[:12]))
        CliRunner().invoke(xrsoccer, [*call, "--list", str(players)], catch_exceptions=False)
        phone.go("/tournaments/4c/")
        phone.tap("#home-1")
        phone.tap("#away-2")
        screens.append(driver.get_screenshot_as_png())
    for index, png in enumerate(screens):
        screen = Image.open(io.BytesIO(png)).convert("RGB")
        picture.paste(ImageOps.expand(screen, 1, "#BBBBBB"), (index * 378, 0))
    return picture


if __name__ == "__main__":
    serve().quantize(256, Image.Quantize.FASTOCTREE).save(DOCS / "pictures" / "serve.png")
    replay().quantize(256).save(DOCS / "pictures" / "replay.png")
    tournament().quantize(64).save(DOCS / "pictures" / "tournament.png", optimize=True)
    for name, call in PICTURES.items():
        picture = render(call).quantize(128, Image.Quantize.FASTOCTREE)
        picture.save(DOCS / "pictures" / f"{name}.png", optimize=True)
    xrsoccer([*ANIMATION, "-o", str(DOCS / "pictures" / "game.gif")])
