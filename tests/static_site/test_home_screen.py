"""The manifest and the icons."""

import io
import json

import pytest
from PIL import Image, ImageDraw

from xrsoccer_paper.static_site.home_screen import home_screen_files


@pytest.fixture(scope="module")
def files():
    return home_screen_files()


def test_the_manifest_works_under_any_path_and_its_icons_are_as_it_says(files):
    manifest = json.loads(files["manifest.webmanifest"])
    assert manifest["start_url"] == manifest["scope"] == "./"
    assert manifest["display"] == "standalone"
    found = set()
    for icon in manifest["icons"]:
        width, height = Image.open(io.BytesIO(files[icon["src"]])).size
        assert icon["sizes"] == f"{width}x{height}"
        found.add((width, icon["purpose"]))
    assert found == {(192, "any"), (512, "any"), (192, "maskable"), (512, "maskable")}


def test_a_mask_cuts_off_nothing_but_the_ground(files):
    icon = Image.open(io.BytesIO(files["icons/icon-512.png"]))
    ground = icon.getpixel((0, 0))
    assert icon.getpixel((256, 256)) != ground
    ImageDraw.Draw(icon).ellipse([0.1 * 512, 0.1 * 512, 0.9 * 512, 0.9 * 512], fill=ground)
    assert icon.getcolors() == [(512 * 512, ground)]


def test_apples_icon_is_opaque(files):
    icon = Image.open(io.BytesIO(files["icons/apple-touch-icon.png"]))
    assert (icon.size, icon.mode) == ((180, 180), "RGB")
