import io
import struct
import sys
import zlib
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter

from tests.helpers import EXAMPLES, read, run, run_json, texts_of, words
from tests.photo.simulator import photo, printed
from tests.terminal import Terminal, needs_posix
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.points import parse_lines
from xrsoccer_paper.photo.deciding import decide
from xrsoccer_paper.photo.strokes import LINES


def names(lines):
    return [pitch.line_name(line) for line in sorted({tuple(sorted(line)) for line in lines})]


def scanned(image, *options, status=0):
    image.save("a.png", compress_level=1)
    return run_json("scan", "a.png", *options, status=status)[0]


def drawn(*runs, options=()):
    """A clean sheet with lines in the given greys."""
    sheet, at = printed(*options)
    image = Image.fromarray(sheet)
    pen = ImageDraw.Draw(image)
    for text, grey in runs:
        for line in parse_lines(text):
            pen.line(at[list(line)].ravel().tolist(), (grey,) * 3, 3)
    return image


@pytest.mark.parametrize("kind", ["scan", "phone", "rings", "rough"])
def test_a_simulated_photo_reads_exactly(kind):
    jpeg, lines = photo(kind, 0)
    assert run_json("scan", "-", input=jpeg)[0]["lines"] == names(lines)


@pytest.mark.parametrize(
    "options",
    [("--paper", "a3", "--template", "plain", "--lang", "ru"), ("--paper", "a5", "--lang", "pl")],
)
def test_a_sheet_that_from_printed_reads_as_a_pdf_and_upside_down(options):
    game = (EXAMPLES / "full-game.xrs", "--upto", 60)
    run("sheet", "--from", *game, *options)
    lines = names(
        part for m in read(game[0].read_text())[0].record.game.moves[:60] for part in m.parts
    )
    assert run_json("scan", "pitch.pdf")[0]["lines"] == lines
    run("sheet", "--from", *game, *options, "-o", "sheet.png")
    assert scanned(Image.open("sheet.png").convert("L").rotate(180))["lines"] == lines


def test_an_empty_sheet_is_the_start_of_a_game():
    answer = scanned(drawn())
    assert (answer["lines"], answer["state"]["ball"], answer["doubtful"]) == ([], "g10", [])


def test_the_record_has_only_the_house_rules_that_were_given():
    scanned(drawn(), "-o", "a.xrs", "--after-carry", "pass")
    assert Path("a.xrs").read_text() == '[DrawnLines ""]\n[AfterCarry "pass"]\n'


def test_off_a_terminal_the_doubts_go_into_the_record_and_the_check_picture():
    answer = scanned(
        drawn(("g10:0124 i10:4667535", 40), ("i11:4", 170)), "-o", "a.xrs", "--check", "c.png"
    )
    assert (answer["doubtful"], answer["state"]["ball"]) == (["i10-i11"], "e7")
    assert "the ball must have gone on: i10-i11." in answer["warnings"][0]["message"]
    assert "i10-i11" in texts_of(read(Path("a.xrs").read_text())[0].record, 0)[0]
    with Image.open("c.png") as check:
        assert check.getpixel((9 * 96 + 15, int(9.5 * 96))) == (235, 0, 120)
    assert "read by this command" in run("scan", "a.png", "--check", "a.png", status=1).stderr


@needs_posix
def test_on_a_terminal_it_asks_about_doubts_and_takes_corrections():
    drawn(("g10:0124 i10:4667535", 40), ("i11:4", 170)).save("a.png", compress_level=1)
    with Terminal("scan", "a.png", "-o", "a.xrs") as terminal:
        assert "Is i10-i11 drawn? [Y/n]" in terminal.until(": ")
        assert "11 lines" in terminal.type("n\n")
        terminal.type("i11:4\n")
        assert terminal.leave("done\n")[1] == 0
    assert run_json("check", "a.xrs")[0]["state"]["ball"] == "e7"


@pytest.mark.parametrize(
    ("strength", "is_read", "doubtful"),
    # A gap leaves the rest of the trail joined to nothing.
    [(0.3, True, slice(0)), (0.11, True, slice(4, 5)), (0.0, False, slice(4, None))],
)
def test_the_rules_mend_a_faint_line_but_invent_none(strength, is_read, doubtful):
    trail = [tuple(sorted(line)) for line in parse_lines("g10:012444667535")]
    strengths = np.array([0.3 if line in trail else 0.002 for line in LINES])
    strengths[LINES.index(trail[4])] = strength
    reading = decide(strengths)
    assert set(reading.lines) == set(trail) - (set() if is_read else {trail[4]})
    assert sorted(reading.doubtful) == sorted(trail[doubtful])


def two_sheets():
    both = Image.new("RGB", (2940, 2079))
    both.paste(drawn())
    both.paste(drawn(), (1470, 0))
    return both


def hidden():
    image = drawn()
    ImageDraw.Draw(image).ellipse((-200, 500, 400, 1100), "#D9A07E")
    return image


@pytest.mark.parametrize(
    ("make", "code"),
    [
        (lambda: Image.new("L", (1, 1)), "no-pitch"),
        (lambda: Image.effect_noise((900, 700), 60), "no-pitch"),
        (lambda: drawn().crop((300, 0, 1470, 2079)), "cut-off"),
        (lambda: drawn().crop((0, 0, 1470, 1400)), "no-pitch"),
        (hidden, "cut-off"),
        (two_sheets, "several-pitches"),
        (lambda: drawn().filter(ImageFilter.GaussianBlur(7)), "too-blurred"),
    ],
)
def test_what_cannot_be_read_is_refused(make, code):
    assert scanned(make(), "-o", "a.xrs", status=1)["error"]["code"] == code
    assert not Path("a.xrs").exists()


def test_a_sheet_of_scribbles_has_too_many_doubts():
    rng = np.random.default_rng(1)
    runs = [(pitch.line_name(line), rng.integers(40, 230)) for line in LINES if rng.random() < 0.5]
    assert scanned(drawn(*runs), status=1)["error"]["code"] == "too-doubtful"


def png_header(width, height):
    head = b"IHDR" + struct.pack(">2I5B", width, height, 8, 0, 0, 0, 0)
    return (
        b"\x89PNG\r\n\x1a\n\0\0\0\r" + head + struct.pack(">I", zlib.crc32(head)) + b"\0\0\0\0IDAT"
    )


@pytest.mark.parametrize(
    ("data", "says"),
    [
        (b"\0\0\0\x18ftypheic\0\0", "no whole JPEG, PNG, WebP, HEIC or PDF"),
        (png_header(9000, 9000), "more than 65 megapixels"),
        (png_header(90000, 90000), "more than 65 megapixels"),
        (png_header(90, 90), "no whole JPEG, PNG, WebP, HEIC or PDF"),
        (b"%PDF-1.4", "no whole JPEG, PNG, WebP, HEIC or PDF"),
    ],
    ids=range(5),
)
def test_a_file_that_is_no_photo_says_what_to_do(data, says):
    assert says in words(run("scan", "-", input=io.BytesIO(data), status=1).stderr)


SHORT_GAME = "g10:0124 i10:4667535"


def test_webp_is_read():
    drawn((SHORT_GAME, 40)).save("a.webp", method=0)
    assert run_json("scan", "a.webp")[0]["lines"] == names(parse_lines(SHORT_GAME))


def test_heic_is_read_or_its_library_is_asked_for(monkeypatch):
    heic = Path(__file__).with_name("short-game.heic")
    if find_spec("pi_heif"):  # It has no wheel for some systems.
        assert run_json("scan", heic)[0]["lines"] == names(parse_lines(SHORT_GAME))
    monkeypatch.setitem(sys.modules, "pi_heif", None)
    assert "as a JPEG" in run("scan", heic, status=1).stderr


def test_a_malformed_exif_tag_does_no_harm():
    turned = (0x112, 3, 1, b"\0\6\0\0")
    text_for_a_number = (0x11A, 2, 4, b"abc\0")
    tags = b"".join(struct.pack(">HHI4s", *tag) for tag in (turned, text_for_a_number))
    drawn((SHORT_GAME, 40)).save("a.jpg", exif=b"Exif\0\0MM\0*\0\0\0\x08\0\2" + tags + bytes(4))
    assert run_json("scan", "a.jpg")[0]["lines"] == names(parse_lines(SHORT_GAME))


def test_a_black_and_white_scan_without_its_dots_is_to_be_made_in_grey():
    scan = drawn((SHORT_GAME, 40)).convert("L").filter(ImageFilter.GaussianBlur(2.2))
    error = scanned(scan.point(lambda grey: 255 * (grey > 150), "1"), status=1)["error"]
    assert error["code"] == "no-dots"
    assert "again in grey" in words(run("scan", "a.png", status=1).stderr)


def test_without_its_libraries_it_gives_the_command_that_installs_them(monkeypatch):
    monkeypatch.setattr("xrsoccer_paper.photo.find_spec", lambda name: None)
    assert 'pip install --prefer-binary ".[photo]"' in run("scan", "-", input="", status=1).stderr


def test_the_record_never_replaces_its_photo():
    data = (EXAMPLES / "photo.jpg").read_bytes()
    Path("photo").write_bytes(data)
    assert "cannot be replaced" in run("scan", "photo", "-o", "photo", "--force", status=1).stderr
    assert Path("photo").read_bytes() == data
