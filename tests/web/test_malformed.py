"""Whatever a field holds, the answer is a page that says so, and every file still opens."""

import pytest

from tests.tournament.folders import begin, step
from tests.web.asking import HOME_WINS, field, on_disk, organiser, shown_fields

ODD = [
    None,
    "",
    " ",
    "0",
    "-1",
    "999",
    "1:2:3",
    ":",
    "²",
    "٣",
    "\0\n",
    "{",
    '[Goals "3"]',
    "a" * 999,
]
PLAYERS = {"home": "A", "away": "B", "opponent": "easy", "computer": "away", "goals": 1}
LENGTHS = {"rounds": 3, "final": 2}
GAME = "/games/Ada-Bo.xrs"
TABLE = "/games/cup/round-1-table-1.xrs"
DESK = "/tournaments/cup/"
FORMS = [
    ("/new", PLAYERS),
    ("/open", {"text": "012"}),
    ("/sheet", {"lines": "g10:012", "ball": "i12", "turn": "away", "sure": "on"}),
    ("/sheet/photo", {"photo": ""}),
    (GAME, {"do": "play", "move": "000"}),
    (GAME, {"do": "fix", "number": 1, "move": "011"}),
    (GAME, {"do": "resign", "side": "home"}),
    (TABLE, {"do": "report", "home": 1, "away": 0}),
    ("/tournaments/", {"text": "Ada\nBo", "columns": ""}),
    ("/tournaments/start", {"names": "A\nB", "title": "T", "system": "swiss"} | LENGTHS),
    (DESK, {"do": "result", "table": 1, "score": "1:0"}),
    (DESK, {"do": "result", "table": 1, "home": "1", "away": "0"}),
    (DESK, {"do": "join", "name": "Ivy"}),
    (DESK, {"do": "absent", "player": 1}),
    (DESK, {"do": "rename", "player": 1, "name": "Ida"}),
    (DESK, {"do": "remove", "player": 1}),
    (DESK, {"do": "prefer", "player": 1}),
    (DESK, {"do": "withdraw", "table": 1, "source": "report"}),
    (DESK, {"do": "back", "to": 1}),
    (DESK, {"do": "printing", "language": "en", "paper": "a4", "font": ""}),
    (DESK, {"do": "lengths"} | LENGTHS),
]


@pytest.mark.parametrize(("address", "form"), FORMS, ids=lambda v: v if v == str(v) else "")
def test_forms(address, form):
    if "cup" in address:
        begin("--goals", 1, names=["Ada", "Bo", "Cleo", "Dev"])
    teacher = organiser()
    teacher.play(teacher.new_game(), "012")
    for name, value in ((name, value) for name in form for value in ODD):
        fields = {key: v for key, v in (form | {name: value}).items() if v is not None}
        if address == DESK:
            shown = shown_fields(teacher.get(DESK).text, form.get("table"))
            shown.pop("table", None)  # The form has its own, which may be odd.
            fields |= shown
        elif "do" in form:
            fields["seen"] = field(teacher.get(address).text, "seen")
        answer = teacher.open(address, method="POST", data=fields, follow_redirects=True)
        is_for_no_table = name == "table" and answer.status_code == 409
        assert answer.status_code in (200, 400, 422) or is_for_no_table, (name, value)
    on_disk("Ada-Bo.xrs")
    if "cup" in address:
        step()


def test_queries_and_a_game_that_is_over(little_effort):
    begin()
    teacher = organiser()
    teacher.play(teacher.new_game(), HOME_WINS)
    pages = [f"/print?{name}" for name in ("kind", "paper", "seed", "level", "goals", "_anchor")]
    pages += [
        f"{GAME}/analysis?upto",
        f"{DESK}?round",
        f"{DESK}round.pdf?round",
        "/print.svg?goals",
    ]
    for address in (f"{page}={value}" for page in pages for value in ("", "-1", "%00", "19")):
        assert teacher.get(address).status_code in (200, 400, 422), address
    for do in ("hint", "computer", "play", "resign"):
        assert teacher.act(GAME, do, move="000").status_code in (200, 422)
