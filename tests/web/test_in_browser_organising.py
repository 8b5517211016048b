"""A sheet with no record, printing, looking back and a tournament, as people use them."""

from pathlib import Path

import pypdfium2
import pytest

from tests.helpers import EXAMPLES, run

FIRST_GAME = (EXAMPLES / "first-game.xrs").read_text()
CLASS = [
    f"{first} {last}"
    for first in ["Ada", "Bartłomiej", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hana", "Ivo", "Łucja"]
    for last in ("Nowak", "Wiśniewska-Król", "Bąk")
]
UNFOLD_AND_LENGTHEN = r"""
for (const fold of document.querySelectorAll('main details')) fold.open = true;
const texts = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT);
for (let text; (text = texts.nextNode()); ) {
  if (text.parentElement.closest('svg')) continue;
  text.data = text.data.replace(/\p{L}+/gu, (word) => word + word.slice(word.length * 0.6));
}"""


def text_of(pdf):
    pages = pypdfium2.PdfDocument(pdf.read_bytes())
    return " ".join(page.get_textpage().get_text_range() for page in pages)


def traced(visitor):
    return {"-".join(sorted(line.split("-"))) for line in visitor.value("#lines").split()}


def tournament(visitor, name, players, *options):
    Path("class.txt").write_text("\n".join(players), "utf-8")
    run("tournament", visitor.server.folder / name, "--list", "class.txt", "--seed", 1, *options)
    return f"/tournaments/{name}/"


def test_a_sheet_is_traced_by_drag_and_tap(anyone):
    anyone.go("/sheet")
    if anyone.touches:
        anyone.touch_between("g10")
    anyone.stroke(*anyone.places("g10", "g12", "h12"))
    anyone.touch_between("e9", "f9")
    anyone.until(lambda: traced(anyone) == {"g10-g11", "g11-g12", "g12-h12", "e9-f9"})
    anyone.touch_between("e9", "f9")
    for diagonal in (("f10", "g9"), ("f9", "g10")):
        anyone.stroke(*anyone.places(*diagonal))
        anyone.until(lambda line=diagonal: "-".join(line) in traced(anyone))
        anyone.touch_between(*diagonal)
    anyone.until(lambda: len(traced(anyone)) == 3)
    anyone.reload()
    anyone.tap("#play-on")
    assert anyone.each(".to-move bdi") == ["Away"]
    anyone.type("#move", "444\n")
    assert "h12 - h11 - h10 - h9" in anyone.text()


def test_a_corner_is_reached_and_an_odd_sheet_needs_a_tick(on_phone):
    on_phone.go("/sheet")
    on_phone.touch_between("d16")
    if on_phone.driver.has_fingers:
        on_phone.stroke((100, 150), (200, 250), (290, 400), fingers=2)
    on_phone.touch_between("a19", "b19")
    on_phone.tap("label:has([value=ball])")
    on_phone.touch_between("b19")
    on_phone.choose("#field-turn", "away")
    assert on_phone.each(".check", "hidden") == [True]
    on_phone.tap("#play-on")
    assert "tick that the sheet is right" in on_phone.text("#alert")
    assert (traced(on_phone), on_phone.value("#ball")) == ({"a19-b19"}, "b19")
    on_phone.tap(".check")
    on_phone.tap("#play-on")
    assert on_phone.each(".to-move bdi") == ["Away"]


def test_another_page_of_a_pdf_is_chosen(on_phone):
    pytest.importorskip("cv2")
    pdf = Path(__file__).parents[1] / "cases" / "reported" / "two-sheets.pdf"
    on_phone.go("/sheet")
    on_phone.type("[type=file]", pdf)
    on_phone.sees("page 1 was read", "main")
    on_phone.type("[name=page]", 2)
    on_phone.type("[type=file]", pdf)
    on_phone.sees("page 2 was read", "main")
    assert "g19-h18" in traced(on_phone)


def test_a_photo_shows_its_doubt_and_outlasts_a_change_of_language(on_phone):
    pytest.importorskip("cv2")
    from tests.photo.test_scan import drawn

    drawn(("g10:0124 i10:4667535", 40), ("i11:4", 170)).save("sheet.png", compress_level=1)
    on_phone.go("/sheet")
    on_phone.type("#ball", "a1")
    on_phone.type("[type=file]", Path("sheet.png").resolve())
    on_phone.sees("unclear in 1 place")
    assert (len(on_phone.each(".doubtful")), on_phone.value("#ball")) == (1, "")
    as_read = traced(on_phone)
    on_phone.touch_between("i10")
    on_phone.touch_between("i10", "i11")
    on_phone.until(lambda: as_read - traced(on_phone) == {"i10-i11"})
    on_phone.tap(".languages summary")
    on_phone.tap("a[lang=pl]")
    assert on_phone.each("html", "lang") == ["pl"]
    assert (len(on_phone.each("#board image")), as_read - traced(on_phone)) == (1, {"i10-i11"})


def test_printing_and_looking_back(anyone):
    anyone.go("/print")
    anyone.choose("#field-paper", "a5")
    assert anyone.width_to_height("img.paper") == pytest.approx(148 / 210, abs=0.01)
    sheet = pypdfium2.PdfDocument(anyone.download("a.main").read_bytes())
    assert [round(side) for side in sheet[0].get_size()] == [420, 595]
    anyone.go("/open")
    anyone.type("#text", "012 448")
    anyone.tap("button.main")
    assert (anyone.each("#alert mark"), anyone.value("#text")) == (["448"], "012 448")
    anyone.driver.find_element("id", "text").clear()
    anyone.type("[type=file]", EXAMPLES / "first-game.xrs")
    anyone.tap("button.main")
    assert "19. 67 1:0" in anyone.download("[href$=record]").read_text()
    anyone.tap("[href$=replay]")
    anyone.tap("#last")
    anyone.sees("Ada", "#notes")
    anyone.tap("h1 a")
    anyone.sees("Look back", "h1")


def test_a_tournament_runs_from_the_list_to_the_diplomas(anyone):
    goals = 3 if anyone.touches else 1
    anyone.go("/tournaments/")
    anyone.type("#text", "Ada\nBo\nCleo\nDev")
    anyone.tap("button.main")
    anyone.type("[name=title]", "Cup")
    anyone.choose("#field-system", "knockout")
    anyone.choose("#field-goals", goals)
    anyone.tap("button.main")
    assert "Cleo" in text_of(anyone.download("a.main"))

    def wins(button):
        name = anyone.text(button)
        anyone.tap(button)
        if goals > 1:
            anyone.tap(f"{button}-scores button:last-child")
        return name

    winners = {wins("#home-1"), wins("#away-2")}
    assert anyone.each("output") == [f"{goals}:{goals - 1}", f"{goals - 1}:{goals}"]
    anyone.tap("#next")
    assert {anyone.text("#home-1"), anyone.text("#away-1")} == winners
    champion = wins("#away-1")
    if anyone.each("#home-2"):
        wins("#home-2")
    assert anyone.each("td.player")[0] == champion
    assert champion in text_of(anyone.download("[href$='diplomas.pdf']"))


def test_the_projector_shows_thirty_players_at_once_and_keeps_current(at_desk):
    at_desk.go(tournament(at_desk, "class", CLASS, "--goals", 1) + "wall")
    room = "const page = document.documentElement; return [page.scrollWidth, page.scrollHeight]"
    letters = "return parseFloat(document.querySelector('main').style.fontSize)"
    for size, least in (([1920, 1080], 24), ([1280, 720], 16)):
        at_desk.resize(*size)
        # A larger window fits the page before the script has heard of it.
        at_desk.until(lambda least=least: at_desk.run(letters) > least)
        at_desk.until(lambda size=size: at_desk.run(room) == size)
        assert at_desk.run(letters) > least
    assert sorted(at_desk.each(".standings span")) == sorted(CLASS)
    home, away = at_desk.each("td.player")[:2]
    game = FIRST_GAME.replace("Ada", home).replace('"Bo"', f'"{away}"')
    (at_desk.server.folder / "class" / "round-1-table-1.xrs").write_text(game, "utf-8")
    at_desk.sees(f"{home} 1:0 {away}", "table")
    assert at_desk.run(room) == [1280, 720]


def test_every_page_suits_a_phone_in_either_theme_and_with_longer_words(on_phone, axe):
    cup = tournament(on_phone, "audit", CLASS[:5], "--goals", 3)
    on_phone.open_game(FIRST_GAME.split("18.")[0])
    game = f"/games/{on_phone.file.name}"
    pages = ("/", "/sheet", "/print", "/open", "/learn/side", "/how-to-play")
    for path in (game, f"{game}/back", *pages, cup, f"{cup}wall"):
        on_phone.go(path)
        on_phone.run(UNFOLD_AND_LENGTHEN)
        for theme in ["light", "dark"] if on_phone.driver.has_themes else ["light"]:
            on_phone.theme(theme)
            assert axe(on_phone.driver) == [], (path, theme)
        assert on_phone.flaws() == [], path
