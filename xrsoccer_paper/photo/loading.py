"""A file to pixels of a workable size."""

import io
import warnings
from typing import IO

from PIL import Image

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.files import read_at_most
from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.drawing.png import first_page

_MOST_MEGABYTES = 100
_MOST_MEGAPIXELS = 65
_LONGEST_SIDE = 2000  # That puts some 80 pixels between the points, and more would add only time.
_HEIF_BRANDS = (b"heic", b"heix", b"hevc", b"heim", b"heis", b"mif1", b"msf1")


def load(file: IO[bytes]) -> Image.Image:
    data = read_at_most(file, _MOST_MEGABYTES)
    try:
        if data.startswith(b"%PDF-"):
            page: Image.Image = first_page(data, _LONGEST_SIDE, _check_size)
            return page
        return _picture(data)
    except Fault:
        raise
    except Image.DecompressionBombError:
        raise _too_large() from None
    except Exception as error:  # A damaged file raises whatever its decoder trips over.
        raise Fault("not-a-photo", Message("photo.damaged"), Message("photo.if_damaged")) from error


def _picture(data: bytes) -> Image.Image:
    """Decode a picture, shrink it and lay it on white.

    EXIF tags are left unread: some are malformed, and the sheet itself shows which way is up.
    """
    formats = ["JPEG", "PNG", "WEBP"]
    if data[8:12] in _HEIF_BRANDS:
        _register_heif()
        formats = ["HEIF"]
    with warnings.catch_warnings(action="ignore"):  # Pillow's own limit is higher than ours.
        image: Image.Image = Image.open(io.BytesIO(data), formats=formats)
        _check_size(image.width * image.height)
        if image.mode.startswith("I"):  # Sixteen bits of grey.
            image = image.point(lambda value: value / 256).convert("L")
        if image.mode in ("1", "P"):  # Shrinking would drop their pixels, and not blend them.
            image = image.convert("RGBA")
        image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE), Image.Resampling.BOX, reducing_gap=1)
        image = image.convert("RGBA")
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")


def _register_heif() -> None:
    try:
        from pi_heif import register_heif_opener
    except ImportError:
        raise Fault("not-installed", Message("photo.heic"), Message("photo.install")) from None
    register_heif_opener()


def _check_size(pixels: int) -> None:
    if pixels > _MOST_MEGAPIXELS * 10**6:
        raise _too_large()


def _too_large() -> Fault:
    cause = Message("photo.too_large", most=_MOST_MEGAPIXELS)
    return Fault("too-large", cause, Message("photo.if_too_large"))
