"""Saving everything as a zip, and opening a zip, a record or a list."""

import io
import os
import shutil
import stat
import sys
import unicodedata
import zipfile
from pathlib import Path

import pytest

from tests.helpers import ROOT
from tests.tournament.folders import begin, contents, step
from tests.web.asking import moves_in, organiser, said
from xrsoccer_paper.app import zips
from xrsoccer_paper.base.tables import table_bytes
from xrsoccer_paper.drawing.fonts import open_sans_path
from xrsoccer_paper.tournament.settings import FROM_A_ZIP

SAMPLE = (ROOT / "tests/samples/everything.zip").read_bytes()
GAME = b'[Home "Ada"]\n012\n'


def zipped(files, compression=zipfile.ZIP_DEFLATED):
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", compression) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return output.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def files_in(folder):
    paths = [path for path in Path(folder).rglob("*") if path.is_file() and path.name != FROM_A_ZIP]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def saved(visitor):
    return visitor.get("/keep/xrsoccer.zip").data


def opened(visitor, data, name="saved.zip", **query):
    fields = {"file": (io.BytesIO(data), name)}
    return visitor.open("/keep", method="POST", data=fields, query_string=query)


@pytest.fixture
def teacher():
    Path("here").mkdir()
    return organiser("here")


def test_the_zip_has_the_games_and_tournaments_and_nothing_else():
    teacher = organiser()  # The links' key is below this folder.
    begin("--goals", 1)
    game = teacher.new_game()
    teacher.play(game, "012 444")
    teacher.act(game, "undo")
    Path("letters").mkdir()
    Path("letters/private.xrs").write_bytes(GAME)
    Path("link.xrs").symlink_to("list.txt")
    Path("cup/link.txt").symlink_to("../list.txt")
    Path("linked-cup").symlink_to("cup")
    expected = {f"cup/{name}": data for name, data in contents().items() if name != "link.txt"}
    expected |= {name: Path(name).read_bytes() for name in ("Ada-Bo.xrs", "Ada-Bo.xrs.undo")}
    assert unzipped(saved(teacher)) == expected


def test_the_sample_opens_and_play_goes_on(teacher):
    page = said(opened(teacher, SAMPLE))
    assert "Spring-cup This tournament was added. Łucja-Bo.xrs This game was added." in page
    assert files_in("here") == unzipped(SAMPLE)
    teacher.act("/games/Łucja-Bo.xrs", "redo")
    assert moves_in("here/Łucja-Bo.xrs") == "012 444"
    assert moves_in("here/Spring-cup/round-1-table-2.xrs") == "012"
    teacher.at_desk("result", "/tournaments/Spring-cup/", table=2, score="0:1")
    assert step(folder="here/Spring-cup")["round"] == 2


def arrive_from_a_zip(teacher, *options):
    begin(*options)
    opened(teacher, zipped({f"cup/{name}": data for name, data in contents().items()}))


@pytest.mark.parametrize("option, name", [("--font", "own.ttf"), ("--lang", "own.toml")])
def test_a_tournament_from_a_zip_reads_no_file_outside_its_folder(teacher, option, name):
    shutil.copy(open_sans_path("bold"), "own.ttf")
    Path("own.toml").write_text("format = 1")
    arrive_from_a_zip(teacher, option, name)
    assert "reads no file outside its folder" in said(teacher.get("/tournaments/cup/"))
    assert "reads no file outside" in said(teacher.get("/tournaments/cup/standings.pdf"))
    teacher.at_desk("printing", language="en", paper="a4", font="")
    assert teacher.get("/tournaments/cup/standings.pdf").data.startswith(b"%PDF")


def test_a_tournament_from_a_zip_keeps_the_font_in_its_folder_and_climbs_to_no_other(teacher):
    Path("cup").mkdir()
    shutil.copy(open_sans_path("bold"), "cup/own.ttf")
    arrive_from_a_zip(teacher, "--font", "cup/own.ttf")
    assert teacher.get("/tournaments/cup/standings.pdf").data.startswith(b"%PDF")
    settings = Path("here/cup/tournament.toml")
    settings.write_text(settings.read_text().replace("own.ttf", "../../cup/own.ttf"))
    assert "reads no file outside its folder" in said(teacher.get("/tournaments/cup/"))


def test_without_bidi_the_pages_warn_of_a_name_from_right_to_left(monkeypatch):
    begin(names=["Ada", "דנה"])
    teacher = organiser()
    assert "python-bidi" not in said(teacher.get("/tournaments/cup/"))
    monkeypatch.setitem(sys.modules, "bidi", None)
    assert "python-bidi" in said(teacher.get("/tournaments/cup/"))
    assert "will not print" in said(teacher.get(teacher.new_game(home="דנה") + "/back"))
    assert "will not print" not in said(teacher.get(teacher.new_game(home="Łucja") + "/back"))


def test_a_clash_gets_a_new_name_and_the_same_comes_in_once(teacher):
    opened(teacher, SAMPLE)
    assert said(opened(teacher, SAMPLE)).count("The very same was here already.") == 2
    teacher.act("/games/Łucja-Bo.xrs", "redo")
    teacher.at_desk("result", "/tournaments/Spring-cup/", table=2, score="0:1")
    before = files_in("here")
    page = said(opened(teacher, SAMPLE))
    assert "Spring-cup-2 This tournament was added. In the zip it is called Spring-cup." in page
    assert "Łucja-Bo-2.xrs This game was added. In the zip it is called Łucja-Bo.xrs." in page
    renamed = {
        name.replace("cup/", "cup-2/").replace("Bo.", "Bo-2."): data
        for name, data in unzipped(SAMPLE).items()
    }
    assert files_in("here") == before | renamed


def test_games_keep_their_order(teacher):
    Path("there").mkdir()
    for name, changed in [("a", 1_700_000_000), ("b", 1_600_000_000), ("c", 0)]:
        Path(f"there/{name}.xrs").write_bytes(GAME)
        os.utime(f"there/{name}.xrs", (changed, changed))
    opened(teacher, saved(organiser("there")))
    assert Path("here/a.xrs").stat().st_mtime == 1_700_000_000
    page = teacher.get("/").text
    assert page.index("a.xrs") < page.index("b.xrs") < page.index("c.xrs")


def test_a_served_tournament_comes_in_under_the_name_of_its_zip(teacher):
    begin()
    Path("cup/friendly.xrs").write_bytes(GAME)
    opened(teacher, saved(organiser("cup")), "May.zip")
    assert contents("here") == {"friendly.xrs": GAME}
    assert contents("here/May") | contents("here") == contents("cup") | {FROM_A_ZIP: b""}


def test_a_game_never_becomes_a_table_of_the_served_tournament():
    begin()
    opened(organiser("cup"), zipped({"round-1-table-1.xrs": GAME}))
    assert [path.name for path in Path("cup").glob("*.xrs")] == ["_round-1-table-1.xrs"]


def test_a_damaged_store_is_saved_as_it_is(teacher):
    opened(teacher, SAMPLE)
    Path("here/Spring-cup/tournament.sqlite").write_bytes(b"damaged" * 100)
    assert unzipped(saved(teacher)) == files_in("here")


def with_unmarked_names(files, encoding):
    """As Windows and macOS write them: with no word of their encoding."""
    names = {name: name.encode(encoding) for name in files}
    stand_ins = {
        name: f"<{number}>".ljust(len(names[name]), "#") for number, name in enumerate(files)
    }
    data = zipped({stand_ins[name]: files[name] for name in files})
    for name in files:
        data = data.replace(stand_ins[name].encode(), names[name])
    return data


def test_a_zip_that_macos_packed_again(teacher):
    files = unzipped(SAMPLE) | {"Zoé.xrs": GAME}
    again = {f"saved/{unicodedata.normalize('NFD', name)}": files[name] for name in files}
    again |= {"saved/": b"", "saved/.DS_Store": b"x", "__MACOSX/saved/._Zoé.xrs": b"x"}
    page = said(opened(teacher, with_unmarked_names(again, "utf-8")))
    assert files_in("here") == files
    assert "Left out" not in page


def test_a_zip_that_windows_packed_again(teacher):
    files = unzipped(SAMPLE)
    clutter = ["Spring-cup/Thumbs.db", "Spring-cup/~$round-1.xlsx", "desktop.ini"]
    again = files | dict.fromkeys(clutter, b"x")
    again = {f"a/b/{name}".replace("/", "\\"): data for name, data in again.items()}
    opened(teacher, with_unmarked_names(again, "cp852"), lang="pl")
    assert files_in("here") == files


def test_other_files_are_left_out_by_name(teacher):
    page = said(opened(teacher, zipped({"a.xrs": GAME, "run.py": b"", "b.xrs.undo": b""})))
    assert 'no part of a game or a tournament: "b.xrs.undo" and "run.py".' in page
    assert files_in("here") == {"a.xrs": GAME}


@pytest.mark.parametrize(
    ("name", "stored"),
    [("1:0?", "1_0_"), ("nul", "_nul"), ("a\nb", "a_b"), ("ż" * 200, "ż" * 100), ("#1 50%", None)],
)
def test_any_name_becomes_one_that_opens(teacher, name, stored):
    page = opened(teacher, zipped({f"{name}.xrs": GAME})).text
    assert files_in("here") == {f"{stored or name}.xrs": GAME}
    address = page.partition('<li><a href="')[2].partition('"')[0]
    assert teacher.get(address).status_code == 200


def symbolic_link():
    entry = zipfile.ZipInfo("link.xrs")
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


def with_password(data):
    flags = data.index(b"PK\x01\x02") + 8
    return data[:flags] + b"\x01" + data[flags + 1 :]


OUTSIDE = ["../a.xrs", "cup/../../a.xrs", "/a.xrs", "..\\a.xrs", "C:\\a.xrs", symbolic_link()]
STORED = zipped({"a.xrs": GAME, "b.xrs": b"444"}, zipfile.ZIP_STORED)
REFUSED = [
    *[(zipped({"good.xrs": GAME, path: GAME}), "leads out of the folder") for path in OUTSIDE],
    (SAMPLE[:-100], "is damaged"),
    (b"", "is damaged"),
    (STORED.replace(b"444", b"445"), "is damaged"),
    (STORED.replace(b"b.xrs", b"a.xrs"), "is damaged"),
    (with_password(STORED), "has a password"),
    (zipped({"a.xrs": GAME}, zipfile.ZIP_BZIP2), "packed in an unusual way"),
    (zipped({"photo.jpg": b"x"}), "holds no game and no tournament"),
    (zipped({f"{number}.xrs": b"" for number in range(10_001)}), "more than 10,000 files"),
]


@pytest.mark.parametrize(("data", "cause"), REFUSED, ids=range(len(REFUSED)))
def test_a_refused_zip_changes_nothing(teacher, data, cause):
    before = sorted(Path().rglob("*"))
    answer = opened(teacher, data)
    assert answer.status_code == 422
    assert cause in said(answer)
    assert sorted(Path().rglob("*")) == before


def test_the_limits_of_size(teacher, monkeypatch):
    assert "up to 100 MB, and hold 10,000 files with 200 MB" in said(teacher.get("/keep"))
    monkeypatch.setattr(zips, "MOST_MEGABYTES", 1)
    monkeypatch.setattr(zips, "MOST_MEGABYTES_UNPACKED", 2)
    files = {"a.xrs": bytes(2**20), "b.xrs": bytes(2**20 + 1)}
    assert "more than 2 MB" in said(opened(teacher, zipped(files)))
    assert "larger than 1 MB" in said(opened(teacher, zipped(files, zipfile.ZIP_STORED)))
    assert os.listdir("here") == []


def test_a_failure_halfway_leaves_nothing(teacher, monkeypatch):
    rename = Path.rename

    def fail_at_the_last(path, target):
        if len(os.listdir("here")) == 3 and Path(target).parent.name == "here":
            raise OSError(28, "No space left on device")
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", fail_at_the_last)
    assert "no space left" in said(opened(teacher, SAMPLE))
    assert os.listdir("here") == []


@pytest.mark.parametrize("name", ["game.xrs", "game.xrs.txt", "game"])
def test_a_record_comes_in_beside_its_namesake(teacher, name):
    teacher.new_game()
    page = said(opened(teacher, b'[Home "Ada"]\n[Away "Bo"]\n012 444', name))
    assert "Ada-Bo-2.xrs This game was added." in page
    assert moves_in("here/Ada-Bo-2.xrs") == "012 444"
    assert moves_in("here/Ada-Bo.xrs") == ""


def test_a_faulty_record_or_no_file_is_refused(teacher):
    assert "game.xrs Line 1" in said(opened(teacher, b"012 666 222", "game.xrs"))
    assert "Choose a file first." in said(teacher.post("/keep"))
    assert os.listdir("here") == []


@pytest.mark.parametrize("name", ["4b.txt", "4b.csv", "4b.xlsx"])
def test_a_list_leads_to_a_new_tournament(teacher, name):
    page = opened(teacher, table_bytes([["Ada Lane"], ["Bo Li"], ["Cleo Day"]], name), name).text
    assert ">Ada Lane\nBo Li\nCleo Day</textarea>" in page


def test_only_the_organiser_may_save_or_open(teacher):
    player = teacher.stranger(teacher.link(teacher.new_game()))
    assert player.get("/keep/xrsoccer.zip").status_code == 403
    assert opened(player, SAMPLE).status_code == 403


def test_in_a_browser_after_a_refusal(on_phone):
    Path("cut.zip").write_bytes(SAMPLE[:500])
    shutil.copy(ROOT / "tests/samples/everything.zip", "whole.zip")
    on_phone.go("/keep")
    on_phone.type("[type=file]", Path("cut.zip").resolve())
    on_phone.tap("#open")
    on_phone.sees("This zip is damaged", "#alert")
    on_phone.driver.new_errors()
    on_phone.type("[type=file]", Path("whole.zip").resolve())
    on_phone.tap("#open")
    on_phone.sees("Spring-cup This tournament was added.")
    assert on_phone.run("return document.querySelector('#verdict').getBoundingClientRect().top") > 0
    assert unzipped(on_phone.download("#save").read_bytes()) == unzipped(SAMPLE)
