"""A file to pixels of a workable size."""

import io
import warnings
from typing import IO, NamedTuple

from PIL import Image, ImageOps, ImageStat

from xrsoccer_paper.base.faults import Fault, WrongCall
from xrsoccer_paper.base.files import read_at_most
from xrsoccer_paper.base.messages import Joined, Message
from xrsoccer_paper.drawing.png import page_count, page_image

_MOST_MEGABYTES = 100
_MOST_MEGAPIXELS = 65
_LONGEST_SIDE = 2000  # That puts some 80 pixels between the points, and more would add only time.
_MOST_PAGES_SEARCHED = 20
_FAINTEST_INK = 40  # In grey levels below the paper's. What shows through from the back is fainter.
_LEAST_INKED_SHARE = 0.0005
_HEIF_BRANDS = (b"heic", b"heix", b"hevc", b"heim", b"heis", b"mif1", b"msf1")


class Photo(NamedTuple):
    image: Image.Image
    page: int = 1
    pages: int = 1

    @property
    def which_page(self) -> Message:
        """Says which of several pages it is. Empty if there is only one."""
        if self.pages == 1:
            return Joined()
        return Message("photo.which_page", page=self.page, count=self.pages)


def load(file: IO[bytes], page: int | None = None) -> Photo:
    """Load a picture or a page of a PDF, by default its first that is not blank."""
    data = read_at_most(file, _MOST_MEGABYTES)
    try:
        if data.startswith(b"%PDF-"):
            return _page_of(data, page)
        _check_page(page, pages=1)
        return Photo(_picture(data))
    except Fault:
        raise
    except Image.DecompressionBombError:
        raise _too_large() from None
    except Exception as error:  # A damaged file raises whatever its decoder trips over.
        raise Fault("not-a-photo", Message("photo.damaged"), Message("photo.if_damaged")) from error


def _page_of(pdf: bytes, chosen: int | None) -> Photo:
    pages = page_count(pdf)
    _check_page(chosen, pages)

    def rendered(page: int) -> Photo:
        return Photo(page_image(pdf, page, _LONGEST_SIDE, _check_size), page, pages)

    if chosen:
        return rendered(chosen)
    for page in range(1, min(pages, _MOST_PAGES_SEARCHED) + 1):
        photo = rendered(page)
        if not _is_blank(photo.image):
            return photo
    return rendered(1)


def _check_page(page: int | None, pages: int) -> None:
    if page is not None and not 1 <= page <= pages:
        raise WrongCall(Message("photo.no_such_page", page=page, count=pages))


def _is_blank(page: Image.Image) -> bool:
    """A scanned blank page still has specks, and shadows or punched holes along its edges."""
    middle = ImageOps.crop(page.convert("L"), border=min(page.size) // 10)
    [paper] = ImageStat.Stat(middle).median
    inked = sum(middle.histogram()[: max(0, paper - _FAINTEST_INK)])
    return inked < _LEAST_INKED_SHARE * middle.width * middle.height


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
        # It comes with the other libraries for photos wherever it has a wheel.
        raise Fault("not-installed", Message("photo.heic"), Message("photo.as_jpeg")) from None
    register_heif_opener()


def _check_size(pixels: int) -> None:
    if pixels > _MOST_MEGAPIXELS * 10**6:
        raise _too_large()


def _too_large() -> Fault:
    cause = Message("photo.too_large", most=_MOST_MEGAPIXELS)
    return Fault("too-large", cause, Message("photo.if_too_large"))
