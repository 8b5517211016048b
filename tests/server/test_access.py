"""Nobody gets in where they don't belong."""

import os
import re
import stat
from pathlib import Path

import pytest

from tests.terminal import needs_posix
from tests.tournament.folders import begin, contents, edit
from tests.web.asking import organiser, said

FILLINGS = {
    "kept": "0",
    "game": "Ada-Bo",
    "name": "cup",
    "filename": "pages.js",
    "weight": "bold",
    "number": "1",
}
PUBLIC = {"/static/pages.js", "/fonts/bold.ttf", "/theme.css"}
FOR_LEARNERS = ("/learn", "/how-to-play", "/puzzles")  # How these addresses begin.
GAME = "/games/Ada-Bo.xrs"
WALL = "/tournaments/cup/wall"


def every_request(app):
    for rule in app.url_map.iter_rules():
        address = re.sub(r"<any\((\w+)[^>]*:(?:kind|level|extension)>", r"\1", rule.rule)
        address = re.sub(r"<(?:[^>]*:)?(\w+)>", lambda found: FILLINGS[found[1]], address)
        yield from ((method, address) for method in rule.methods)


def admitted(visitor, **options):
    asked = set(every_request(visitor.app))
    assert len(asked) > 70
    return {
        address
        for method, address in asked
        if visitor.open(address, method=method, **options).status_code != 403
    }


def open_to_any_link(visitor):
    addresses = {address for _, address in every_request(visitor.app)}
    return PUBLIC | {address for address in addresses if address.startswith(FOR_LEARNERS)}


@pytest.fixture
def teacher(little_effort):
    begin("--goals", 1)
    teacher = organiser()
    teacher.new_game()
    return teacher


def test_with_no_secret_only_the_style_is_served(teacher):
    before = contents("."), contents()
    assert admitted(teacher.stranger()) == PUBLIC
    assert admitted(teacher.stranger(), query_string={"token": "ż" * 32}) == PUBLIC
    assert teacher.stranger().get("/no/such/page").status_code == 403
    assert (contents("."), contents()) == before


@pytest.mark.parametrize("other", ["/games/Cleo-Bo.xrs", "/games/cup/round-1-table-1.xrs"])
def test_another_games_link_opens_nothing_else(teacher, other):
    teacher.new_game(home="Cleo")
    link = teacher.link(other)
    opened = admitted(teacher.stranger(link), query_string=link.partition("?")[2])
    assert opened == open_to_any_link(teacher)


def test_a_games_link_opens_that_game_alone(teacher):
    ends = (
        "",
        "/link",
        "/back",
        "/record",
        "/replay",
        "/review",
        "/analysis",
        "/figures.pdf",
        "/article.pdf",
        "/comment",
        "/share",
    )
    advice = ("/review/1", "/review/1/try", "/review.pdf", "/analysis.pdf")
    own = {GAME + end for end in (*ends, *advice, "/replay.html")}
    assert admitted(teacher.stranger(teacher.link(GAME))) == open_to_any_link(teacher) | own


def test_revoking_the_links_closes_the_learners_pages_too(teacher):
    phone = teacher.stranger(teacher.link(GAME))
    assert "/puzzles" in admitted(phone)
    teacher.links.revoke()
    assert admitted(phone) == PUBLIC


def test_a_walls_link_only_reads_that_wall(teacher):
    projector = teacher.stranger(teacher.link(WALL))
    assert admitted(projector) == open_to_any_link(teacher) | {WALL}
    assert projector.post(WALL).status_code == 403
    begin(folder="other")
    assert projector.get("/tournaments/other/wall").status_code == 403


def test_a_fault_in_a_workbook_is_named_only_to_the_teacher(teacher):
    projector = teacher.stranger(teacher.link(WALL))
    edit("players.xlsx", A3="Ada", C3="needs help")
    assert "players.xlsx, row 3" in said(teacher.get("/tournaments/cup/"))
    answer = projector.get(WALL)
    assert answer.status_code == 200
    assert "needs help" not in said(answer) and "players.xlsx" not in said(answer)


def test_one_phone_holds_several_links(teacher):
    other = teacher.new_game(home="Cleo")
    phone = teacher.stranger(teacher.link(GAME))
    cookie = phone.get(f"{other}?{teacher.link(other).partition('?')[2]}").headers["Set-Cookie"]
    assert "HttpOnly" in cookie and "SameSite=Lax" in cookie
    assert [phone.get(each).status_code for each in (GAME, other, "/")] == [200, 200, 403]


def test_the_organisers_secret_shows_only_on_request(teacher):
    secret = teacher.organisers_token
    for page in ("/", "/links", GAME, f"{GAME}/link", WALL, "/tournaments/cup/"):
        assert secret not in teacher.get(f"{page}?token={secret}").text
    assert secret in teacher.get("/links?show=1").text


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://other.example"},
        {"Origin": "http://localhost:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "image"},
        {"Sec-Fetch-Site": "same-site", "Sec-Fetch-Dest": "iframe"},
        {"Host": "other.example"},
        {"Host": "localhost.other.example"},
        {"Host": "192.0.2.1"},
    ],
    ids=str,
)
def test_another_site_or_host_is_refused_even_with_the_secret(teacher, headers):
    secret = {"token": teacher.organisers_token}
    assert admitted(teacher, headers=headers, query_string=secret) == set()


def test_a_link_may_be_followed_from_another_site_but_no_form_sent():
    teacher = organiser()
    headers = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}
    assert teacher.get("/new", headers=headers).status_code == 200
    assert teacher.open("/new", method="POST", headers=headers).status_code == 403


def test_on_a_network_an_address_will_do_but_no_foreign_name():
    teacher = organiser(on_lan=True)
    home = f"/?token={teacher.organisers_token}"
    hosts = {"192.0.2.1:8319": 200, "other.example:8319": 403, "[": 403}
    assert {host: teacher.get(home, headers={"Host": host}).status_code for host in hosts} == hosts


def test_every_answer_has_a_strict_policy(teacher):
    answers = [teacher.get(address) for _, address in set(every_request(teacher.app))]
    for answer in [*answers, teacher.stranger().get("/"), teacher.get("/nowhere")]:
        policy = answer.headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy
        assert not re.search(r"unsafe|\*|http", policy)
        assert answer.headers["X-Content-Type-Options"] == "nosniff"
        assert answer.headers["Referrer-Policy"] == "same-origin"
    assert teacher.get(GAME).headers["Cache-Control"] == "no-store"


@needs_posix
def test_no_path_leads_out_of_the_folder_or_to_a_file_that_is_not_ours(tmp_path):
    Path("served/notes/deep").mkdir(parents=True)
    for name in ("out.xrs", "served/.hidden.xrs", "served/diary.txt", "served/notes/a.xrs"):
        Path(name).write_text('[Home "private"]\n012')
    begin()
    begin(folder="served/inner")
    links = {"link.xrs": "../out.xrs", "alias.xrs": "diary.txt", "cup": "../cup"}
    for name, target in links.items():
        Path("served", name).symlink_to(target)
    os.mkfifo("served/pipe.xrs")
    Path("served/inner/players.xlsx").unlink()
    Path("served/inner/players.xlsx").symlink_to(tmp_path / "cup/players.xlsx")
    teacher = organiser("served")
    names = ["../out", "%2e%2e/out", "..%5Cout", f"%2F{tmp_path}/out", "notes/../../out", "a%00"]
    names += [".hidden", "link", "alias", "pipe", "notes/a", "a" * 300, "C:out"]
    names += ["cup/round-1-table-1", "inner/round-1-table-1"]
    addresses = [f"/games/{name}.xrs{end}" for name in names for end in ("", "/record")]
    addresses += [f"/tournaments/{name}/" for name in ("cup", "inner", "..", "notes", "-")]
    addresses += ["/games/diary.txt", "/diary.txt", "/static/../app.py"]
    for address in addresses:
        assert teacher.get(address, follow_redirects=True).status_code == 404, address
    assert not re.search(r"/games/|/tournaments/cup", teacher.get("/").text)


def test_links_survive_a_restart_until_they_are_revoked(teacher):
    links = [teacher.link(GAME), teacher.link(WALL)]
    restarted = organiser()
    phone, projector = map(restarted.stranger, links)
    other_laptop = restarted.stranger(f"/?token={restarted.organisers_token}")
    assert restarted.open("/links", method="POST", follow_redirects=True).status_code == 200
    for visitor in (phone, projector, other_laptop):
        assert admitted(visitor) == PUBLIC
    assert organiser().stranger().get(f"{GAME}?{links[0].partition('?')[2]}").status_code == 403
    assert restarted.get("/").status_code == 200


@needs_posix
def test_each_folder_has_a_private_key_of_its_own():
    Path("a").mkdir()
    Path("b").mkdir()
    one, other = (organiser(name).links for name in "ab")
    assert one.token("organiser") != other.token("organiser")
    one.revoke()
    modes = [stat.S_IMODE(path.stat().st_mode) for path in Path(".settings/links").iterdir()]
    assert modes == [0o600, 0o600]
