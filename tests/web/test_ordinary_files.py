"""The pages read a file in the code page of the reader's language, and any page of a PDF."""

import io
from pathlib import Path

from tests.helpers import CASES
from tests.web.asking import on_disk, organiser, said

POLISH_RECORD = '[Home "Łucja Źródło"]\n012\n'.encode("cp1250")


def reported(name):
    return io.BytesIO((CASES / "reported" / name).read_bytes()), name


def test_a_class_list_is_read_in_the_readers_language():
    ada = organiser()
    refusal = said(ada.post("/tournaments/", file=reported("russian-excel.csv")))
    assert "The likely cause is the file’s encoding" in refusal and "“Language”" in refusal
    page = said(ada.post("/tournaments/?lang=ru", file=reported("russian-excel.csv")))
    assert "Анна Берёзова" in page and "Windows-1251" in page


def test_an_uploaded_record_keeps_its_letters():
    answer = organiser().post("/open?lang=pl", file=(io.BytesIO(POLISH_RECORD), "a.xrs"))
    assert "Windows-1250" in said(answer)
    [stored] = Path().glob("*.xrs")
    assert on_disk(stored).tags["Home"] == "Łucja Źródło"


def test_a_stored_record_is_rewritten_with_right_letters_and_its_bytes_are_kept():
    Path("old.xrs").write_bytes(POLISH_RECORD)
    ada = organiser()
    assert "Windows-1250" in said(ada.get("/games/old.xrs?lang=pl"))
    assert "Windows-1250" not in said(ada.play("/games/old.xrs", "444"))
    assert on_disk("old.xrs").tags["Home"] == "Łucja Źródło"
    assert Path("old.xrs.bak").read_bytes() == POLISH_RECORD


def test_the_photo_page_says_which_page_it_read_and_takes_another():
    ada = organiser()
    first = ada.post("/sheet/photo", photo=reported("two-sheets.pdf"), page="")
    assert "This PDF has 2 pages, and page 1 was read." in said(first)
    second = ada.post("/sheet/photo", photo=reported("two-sheets.pdf"), page="2")
    assert "page 2 was read" in said(second) and "g19-h18" in second.text
