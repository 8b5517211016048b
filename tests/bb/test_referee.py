"""BB Soccer's rules. Each case is written for Home, and is also played mirrored by Away."""

import re
import shlex
from pathlib import Path

import pytest

from tests.helpers import ROOT, cases, run, run_json, words

KEEPER = '--away "h26 keeper"'
QUICK = "shot h24 --home h24 --aim h+2"
SHORT = "shot h21 --home h21"
PASS = "pass h10 h15 --home h10"
KICKERS = "--home g13 --home h13 --home i13"
DEFENDERS = "--away e14 --away h16 --away j15"

# In the dice, DN is a D8, which the mirror turns from north to south.
MIRRORED_D8 = dict(zip("12345678", "67845123", strict=True))


def mirrored(text):
    text = re.sub(r"\b([a-o])(\d+)\b", lambda found: f"{found[1]}{27 - int(found[2])}", text)
    text = re.sub(r"D(\d)", lambda found: f"D{MIRRORED_D8[found[1]]}", text)
    return re.sub("home|away", lambda found: "away" if found[0] == "home" else "home", text)


@pytest.fixture(params=[str, mirrored], ids=["home", "away"])
def view(request):
    return request.param


def bb(call, dice=None, view=str, status=0):
    given = ["--dice", view(dice).replace("D", "")] if dice is not None else []
    [answer] = run_json("bb", *shlex.split(view(call)), *given, status=status)
    return answer


RULES = {
    "agility needs 7 minus AG": (f"{SHORT} --aim h+2", "4 D2", "goal h+3"),
    "a failed kick scatters 2 D2 at short range": (f"{SHORT} --aim h+2", "3 D7 4 1", "in-play h25"),
    "a natural 1 fumbles": ('shot h24 --home "h24 ag6" --aim h+2', "1 D4", "fumble g24"),
    "a total of 1 fumbles": ('shot h17 --home "h17 ag6" --aim h+2', "2 D2", "fumble h18"),
    "a natural 6 succeeds": (f"{QUICK} --modifier -9", "6", "goal h+2"),
    "a tackle zone gives -1": (f"{QUICK} --away g23", "3 D2 1", "goal h+3"),
    "a player who is down has no zone": (f'{QUICK} --away "g23 down"', "3", "goal h+2"),
    "a fumble off the board is still a fumble": (
        "shot h26 --home h26 --aim h+2",
        "1 D2",
        "fumble None",
    ),
    "long range drifts twice": ("shot h18 --home h18 --aim h+2", "5 D5 D5", "goal j+2"),
    "a bomb drifts three times, and only the end counts": (
        "shot h14 --home h14 --aim h+3",
        "6 D2 D2 D7 D7 1 1 1 1",
        "in-play h26",
    ),
    "range is measured to height 1": ("shot h24 --home h24 --aim h+3", "3", "goal h+3"),
    "aim takes h2": ("shot h24 --home h24 --aim H2", "3", "goal h+2"),
    "a quick shot is -1 to save": (f"{QUICK} {KEEPER}", "3 4", "goal h+2"),
    "a save": (f"{QUICK} {KEEPER}", "3 5", "saved h26"),
    "the save modifier": (f"{QUICK} {KEEPER} --save-modifier 1", "3 4", "saved h26"),
    "the keeper feels tackle zones": (f"{QUICK} {KEEPER} --home g25", "3 5", "goal h+2"),
    "the keeper reaches two files": (f'{QUICK} --away "f26 keeper"', "3 5", "saved f26"),
    "but not three": (f'{QUICK} --away "e26 keeper"', "3", "goal h+2"),
    "unless the reach says so": (f'{QUICK} --away "e26 keeper" --reach 3', "3 5", "saved e26"),
    "a keeper off his line cannot save": (f'{QUICK} --away "f25 keeper"', "3", "goal h+2"),
    "nor one who is down": (f'{QUICK} --away "h26 keeper down"', "3", "goal h+2"),
    "a rebound into the mouth is a goal": (
        f"{SHORT} --aim h+3 {KEEPER}",
        "4 D2 D7 1 1",
        "goal h+2",
    ),
    "a rebound at the keeper is saved at -2": (
        f"{SHORT} --aim h+3 {KEEPER}",
        "4 D2 D7 1 4 6",
        "saved h26",
    ),
    "where a 5 is not enough": (f"{SHORT} --aim h+3 {KEEPER}", "4 D2 D7 1 4 5", "goal h+1"),
    "a rebound may hit the frame again": (f"{SHORT} --aim h+3", "4 D2 D5 1 1 D6 1 1", "goal h+2"),
    "a goal kick goes to the keeper": (f"{SHORT} --aim h+3 {KEEPER}", "3 D2 1 1", "goal-kick h26"),
    "or to the nearest who stands": (
        f'{SHORT} --aim h+3 --away "h26 keeper down" --away c22 --away h19',
        "3 D2 1 1",
        "goal-kick c22",
    ),
    "or the coach chooses": (
        f"{SHORT} --aim h+3 --away e23 --away k26",
        "3 D2 1 1",
        "goal-kick None",
    ),
    "the corner behind the side line is a goal kick": (
        f"shot f14 --home f14 --aim f+1 {KEEPER}",
        "5 D4 6 6 6 6",
        "goal-kick h26",
    ),
    "over the side line is out": ("shot f14 --home f14 --aim f+1", "5 D6 6 6 6 6", "out None"),
    "Shoot re-rolls once": ('shot h24 --home "h24 shoot" --aim h+2', "1 1 D5", "fumble i24"),
    "r re-rolls a kick and a save": (f"{QUICK} {KEEPER}", "1 r 5 2 r 6", "saved h26"),
    "an interception is at -2": (
        f"{SHORT} --aim h+2 --away h23 --interceptor h23",
        "5 4 D2",
        "goal h+3",
    ),
    "and ends the kick": (
        f'{SHORT} --aim h+2 --away "h23 ag4" --interceptor h23',
        "5",
        "intercepted h23",
    ),
    "after a pass, from inside the area": (f"{QUICK} --after-pass", "3", "goal h+2"),
    "an accurate pass is +1 to catch": (f"{PASS} --home h15", "4 3", "caught h15"),
    "an inaccurate one is not": (f"{PASS} --home h17", "3 D2 1 1 3", "dropped h17"),
    "the catch modifier": (f"{PASS} --home h15 --catch-modifier -1", "4 3", "dropped h15"),
    "a pass to a player who is down": (f'{PASS} --home "h15 down"', "4", "in-play h15"),
    "a pass over the side line": ("pass a10 a12 --home a10", "2 D4 1", "out None"),
    "a pass cannot score": (f"pass h23 h26 --home h23 {KEEPER}", "2 D2 1", "goal-kick h26"),
    "a pass behind the own back line": (
        'pass h3 g1 --home h3 --home "j2 keeper"',
        "2 D7 1",
        "goal-kick j2",
    ),
    "the kick-off table": ("kickoff --kicking home", "6 6", "pitch-invasion h13"),
    "the kick-off with its pass": (
        f"kickoff --kicking home --to g13 {KICKERS}",
        "3 4 3 3",
        "caught g13",
    ),
    "Bad Kick needs no agility roll": (
        f"kickoff --kicking home --to g13 {KICKERS}",
        "3 3 D7 4",
        "in-play g11",
    ),
    "nor as a pass of its own": (
        f"pass h13 g13 {KICKERS} --kickoff --bad-kick",
        "D7 4",
        "in-play g11",
    ),
    "armour must be exceeded": ("push h26 --into g+1", "4 4", "reserves None"),
    "stunned in the mouth is the reserves": (
        'push h26 --into h+1 --away "h26 av7"',
        "4 4 3 4",
        "reserves None",
    ),
    "hurt in the mouth": ("push h26 --into h+1", "4 5 5 5", "badly-hurt None"),
    **{
        f"a post and {dice}": ("push f26 --into e+1", dice, f"{injury} None")
        for dice, injury in [
            ("3 4", "stunned"),
            ("4 4", "knocked-out"),
            ("4 5", "knocked-out"),
            ("5 6", "seriously-injured"),
            ("6 6", "dead"),
        ]
    },
    "blocking the keeper on a 2": ("block-keeper", "2", "sent-off None"),
    "and on a 3": ("block-keeper", "3", "play-on None"),
}


@pytest.mark.parametrize(("call", "dice", "expected"), RULES.values(), ids=RULES)
def test_rule(call, dice, expected, view):
    answer = bb(call, dice, view)
    assert f"{answer['outcome']} {answer['ball']}" == view(expected)


REFUSALS = [
    ("shot p9 --aim h+2", None, "bad-square", '"p9"'),
    (f"{QUICK} --away h24", None, "square-taken", "h24"),
    (f'{QUICK} --away "a20 ag7"', None, "bad-player", "ag7"),
    (f'{QUICK} {KEEPER} --away "a20 keeper"', None, "two-keepers", "a20"),
    ("shot h24 --aim h+2", None, "no-player", "h24"),
    ('shot h24 --home "h24 down" --aim h+2', None, "player-down", "h24"),
    ("shot h13 --home h13 --aim h+2", None, "out-of-range", "h13"),
    ("pass a10 m15 --home a10", None, "out-of-range", "m15"),
    ("pass a10 h21 --home a10", None, "out-of-range", "h21"),
    ("pass a10 a10 --home a10", None, "bad-target", "a10"),
    (f"{SHORT} --aim e+2", None, "bad-aim", "e+2"),
    (f"{QUICK} --home h25 --interceptor h25", None, "bad-interceptor", "h25"),
    (f"{SHORT} --aim h+2 --after-pass", None, "after-pass", "h21"),
    (f"{QUICK} --kickoff-turn", None, "kickoff-turn", "kick-off"),
    ("pass g13 h13 --kickoff " + KICKERS, None, "bad-kickoff", "h13"),
    ("kickoff --kicking home --to h14 --home h13 --home h14", None, "bad-kickoff", "h14"),
    ("push h25 --into h+1", None, "bad-push", "h25"),
    ("push d26 --into d+1", None, "bad-push", "d+1"),
    (f"{SHORT} --aim h+2", "4", "too-few-dice", "Die 2, the D8 for the drift"),
    (QUICK, "4 4", "unused-dice", "From die 2"),
    (QUICK, "7", "bad-die", 'the D6 for the kick, cannot be "7"'),
    (QUICK, "4 r 4", "bad-reroll", "before die 2"),
    (QUICK, "1 r 1 r 5", "bad-reroll", "twice"),
    ('shot h24 --home "h24 shoot" --aim h+2', "1 r 5", "bad-reroll", "Shoot"),
]


@pytest.mark.parametrize(("call", "dice", "code", "says"), REFUSALS, ids=[r[2] for r in REFUSALS])
def test_refusal(call, dice, code, says, view):
    error = bb(call, dice, view, status=1)["error"]
    assert (
        error["code"],
        (view(says) if says[0].islower() and len(says) < 4 else says) in error["message"],
    ) == (code, True)


def test_nothing_is_told_when_the_dice_are_wrong():
    assert run("bb", *QUICK.split(), "--dice", "2 2", status=1).stdout == ""


def test_turnovers(view):
    calls = [
        (QUICK, "3"),
        (f"{QUICK} {KEEPER}", "3 6"),
        (f"{PASS} --home h15", "4 3"),
        (f"{PASS} --away h15", "4 3"),
    ]
    assert [bb(*call, view)["turnover"] for call in calls] == [False, True, False, True]
    assert "turnover unless a team-mate" in bb(PASS, "4", view)["message"]


@pytest.mark.parametrize(
    ("target", "band"),
    [
        ("b4", "quick"),
        ("c4", "short"),
        ("d7", "short"),
        ("a8", "long"),
        ("c11", "long"),
        ("d11", "bomb"),
        ("b14", "bomb"),
    ],
)
def test_the_edges_of_the_ranges(target, band, view):
    assert bb(f"pass a1 {target} --home a1", "6", view)["range"] == band


@pytest.mark.parametrize(
    ("players", "codes"),
    [
        (f"{KICKERS} {DEFENDERS}", []),
        (f"{KICKERS} {DEFENDERS} --home a14", ["wrong-half"]),
        (f"{KICKERS} {DEFENDERS} --home a1 --home d2 --home l1 --home o1", []),
        (f"{KICKERS} {DEFENDERS} --away l20 --away m20 --away o20", ["wide-zone"]),
        (
            f"{KICKERS} {DEFENDERS}" + "".join(f" --home h{n}" for n in range(1, 10)),
            ["too-many-players"],
        ),
        (f"--home e13 --home f13 --home k13 {DEFENDERS}", ["no-kicker"]),
        (f"--home h13 --home d13 --home g13 {DEFENDERS}", ["thin-line"]),
        (f"{KICKERS} --away e14 --away f14 --away h15 --away k14", ["thin-line", "in-circle"]),
    ],
)
def test_setup(players, codes, view):
    answer = bb(f"setup --kicking home {players}", None, view, status=int(bool(codes)))
    assert (answer["ok"], [fault["code"] for fault in answer["faults"]]) == (not codes, codes)


def test_the_shared_shots():
    for case in cases("bb-shots"):
        [answer] = run_json(*case["args"])
        assert {key: answer.get(key, case["args"]) for key in case} == case


@pytest.mark.parametrize(
    ("band", "rank"), [("quick", 24), ("short", 21), ("long", 18), ("bomb", 14)]
)
def test_the_short_form_agrees_with_the_long_one(band, rank, view):
    short = f"--range {band} --by home --ag 4 --shoot --zones 1 --keeper g --keeper-ag 2"
    long = f'h{rank} --home "h{rank} ag4 shoot" --away h{rank - 1} --away "g26 keeper ag2"'
    short, long = view(short), view(long)
    assert bb(f"odds {short} --aim h+1") == bb(f"odds {long} --aim h+1")
    for seed in range(15):
        first, second = (bb(f"shot {form} --aim h+1 --seed {seed}") for form in (short, long))
        assert first["rolls"] == second["rolls"]
        assert first == second or first["outcome"] == second["outcome"] == "fumble"


def test_the_short_form_is_home_unless_told():
    call = "shot --range short --aim h+2 --keeper none"
    assert [bb(call + by, "5 2")["ball"] for by in ("", " --by away")] == ["h+3", "h+1"]


@pytest.mark.parametrize(
    ("more", "dice", "expected"),
    [
        ("", "4 3", ("caught", None, False)),
        ("", "4 2", ("dropped", None, True)),
        ("", "4 2 r 3", ("caught", None, False)),
        ("--catcher-ag 4", "4 2", ("caught", None, False)),
        ("--catcher-zones 1", "4 3", ("dropped", None, True)),
        ("--catch-modifier -1", "4 3", ("dropped", None, True)),
        ("--ag 4 --modifier 1", "2 3", ("caught", None, False)),
        ("--shoot", "1 4 3", ("caught", None, False)),
        ("--zones 1", "4 1 4 2", ("in-play", "3 squares north-west", True)),
        ("--kickoff --bad-kick", "7 1 1", ("in-play", "2 squares south", True)),
        ("", "1 5", ("fumble", "east", True)),
    ],
)
def test_a_pass_in_the_short_form(more, dice, expected, view):
    answer = bb(view(f"pass --range short --by home {more}"), dice)
    assert (answer["outcome"], answer["ball"], answer["turnover"]) == expected


@pytest.mark.parametrize(
    ("call", "dice", "outcome", "square"),
    [
        (f"shot j22 --aim h+1 --home j22 {KEEPER}", "6 D7", "in-play", "h26"),
        ("shot --range short --by home --aim h+1", "6 D7", "in-play", "h26"),
        (f"{SHORT} --aim f+1 --home e25", "4 D4 D7 1 1", "in-play", "e25"),
        (f"{QUICK} --home g24", "1 D4", "fumble", "g24"),
        (f"{PASS} --away h11", "1 D2", "fumble", "h11"),
        ('shot j22 --aim h+1 --home j22 --away "h26 down"', "6 D7", "in-play", None),
        (f"{QUICK} {KEEPER}", "3 5", "saved", None),
        (f"{PASS} --home h15", "4 2", "dropped", None),
    ],
)
def test_a_loose_ball_on_a_standing_player(call, dice, outcome, square, view):
    answer = bb(call, dice, view)
    assert (answer["outcome"], answer["lands_on"]) == (outcome, square and view(square))
    assert ("must try to catch it by the base game" in answer["message"]) == bool(square)


def test_a_fumble_into_the_mouth_is_no_goal(view):
    assert "cannot score" in bb("shot h26 --home h26 --aim h+2", "1 D2", view)["message"]


@pytest.mark.parametrize(
    "call",
    [
        "shot h18 --aim h+2 --seed 1",
        "pass h18 h25 --seed 1",
        "odds h18 --aim h+2",
        "odds h18 --to h25",
    ],
)
@pytest.mark.parametrize(
    ("square", "warns"), [("h22", False), ("j22", False), ("k22", True), ("h17", True)]
)
def test_an_interceptor_far_from_the_way(call, square, warns, view):
    args = view(f"{call} --home h18 --away {square} --interceptor {square}").split()
    assert ("not near the ball's way" in run("bb", *args).stderr) == warns


def test_an_interceptor_beyond_the_target_of_a_kick_off():
    call = f"kickoff --kicking home --to g13 {KICKERS} --away e14 --interceptor e14 --seed 1"
    assert "not near the ball's way" in run("bb", *call.split()).stderr


def test_the_kick_off_says_how_to_keep_the_order(view):
    call = f"kickoff --kicking home --to g13 {KICKERS}"
    blitz, fans = (bb(call, f"{dice} 4 4", view)["rolls"][0]["message"] for dice in ("5 5", "2 3"))
    assert blitz.endswith(view("xrsoccer bb pass h13 g13 --kickoff"))
    assert fans.endswith("Play it as in the base game, before the pass.")
    told = bb("kickoff --kicking home", "3 3", view)["message"]
    assert told.endswith(view("xrsoccer bb pass --by home --range RANGE --kickoff --bad-kick"))


@pytest.mark.parametrize(
    ("more", "dice", "says"),
    [
        (
            "--zones 2",
            "2 1",
            "2, minus 1 for long range and minus 2 for 2 tackle zones, which makes -1. That is 1 or"
            " less: a fumble.",
        ),
        (
            "--modifier 2",
            "3 6",
            "3, minus 1 for long range and plus 2 for weather or a skill, which makes 4. AG3 needs"
            " 4: accurate.",
        ),
        ("--zones 2", "6 6", "a natural 6: accurate."),
    ],
)
def test_a_roll_in_words(more, dice, says):
    assert (
        bb(f"pass --range long {more}", dice)["rolls"][0]["message"] == f"The kicker rolls {says}"
    )


def test_the_short_form_gives_a_fumble_as_a_direction():
    assert bb("shot --range quick --aim h+2 --keeper none", "1 1")["ball"] == "north-west"


@pytest.mark.parametrize(
    "call",
    [
        "shot --aim h+2",
        f"{QUICK} --range short",
        f"{QUICK} --zones 0",
        "shot --range short --aim h+2 --home h20",
        f"{QUICK} --dice 4 --ask",
        f"{PASS} --bad-kick",
        "odds --range short --map",
        f"{QUICK} --by away",
        "pass",
        "pass h10 --range short",
        f"{PASS} --catcher-ag 3",
        "pass --range short --home h10",
        "pass --range short --interceptor h10",
        "odds --range short --to h12",
        "odds h10 --home h10 --to h12 --aim h+2",
        "odds h10 --home h10 --to h12 --reach 2",
        "odds --range short --catch-modifier 1",
    ],
)
def test_wrong_calls(call):
    assert "error" in run("bb", *call.split(), status=2).stderr


def test_the_stored_position_opens_whole():
    players = (
        '--home "g22 ag4 shoot" --home j23 --home h17 --away "h26 keeper" --away "f23 av9" --away'
        ' "i24 down"'
    )
    stored = shlex.quote(str(ROOT / "tests" / "samples" / "position.toml"))
    for call in ("odds j23", "odds g22", "setup --kicking home"):
        status = int(call.startswith("setup"))
        assert bb(f"{call} --position {stored}", status=status) == bb(
            f"{call} {players}", status=status
        )


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ('hom = ["h20"]', 'a.toml:1:1: error: There is no key "hom".'),
        ('home = "h20"', "a.toml:1:1: error: home must be a list"),
        ("home = [3]", "text in quotes"),
        ('home = [\n  "h20",\n  "h27 ag3",\n]', 'a.toml:3:4: error: "h27" is not a square'),
    ],
)
def test_a_wrong_position_file(text, says):
    Path("a.toml").write_text(text)
    assert says in words(run("bb", "odds", "h20", "--position", "a.toml", status=1).stderr)


@pytest.mark.parametrize(
    ("band", "dice", "told"),
    [
        ("short", "6 5", "D8 5: east from h+2, to i+2."),
        ("long", "6 5 2", "D8 5, 2: east then north from h+2, to i+3."),
        ("bomb", "6 5 2 4", "D8 5, 2, 4: east, north then west from h+2, to h+3."),
    ],
)
def test_a_drift_names_its_steps_in_order(band, dice, told):
    answer = bb(f"shot --range {band} --aim h+2 --keeper none", dice)
    assert answer["rolls"][1]["message"] == told


@pytest.mark.parametrize(
    ("call", "dice", "advice"),
    [
        (QUICK, "", "Add it to --dice, or use --ask."),
        ("shot h24 --aim h+2", "3", 'with --home "h24" or --away "h24", or in --position.'),
    ],
)
def test_advice_names_the_options(call, dice, advice):
    assert bb(call, dice, status=1)["error"]["message"].endswith(advice)


@pytest.mark.parametrize(
    ("call", "dice"),
    [
        (f"{PASS} --home h15", "4 1"),
        (PASS, "4"),
        ("pass a10 a12 --home a10", "2 4 1"),
        ("pass --range short", "4 1"),
        ("pass --range short", "2 2 1 1"),
    ],
)
def test_a_loose_pass_speaks_once_of_a_turnover(call, dice):
    said = words(run("bb", *shlex.split(call), "--dice", dice).stdout)
    assert said.lower().count("turnover") == 1
    assert said.endswith("It is a turnover unless a team-mate then catches it.")


def test_a_pass_behind_the_line_is_a_turnover_for_good():
    said = words(run("bb", "pass", "a24", "a26", "--home", "a24", "--dice", "2 2 1").stdout)
    assert "Turnover. A goal kick" in said and "unless" not in said


def test_an_option_restates_a_player_of_the_file():
    Path("a.toml").write_text('format = 1\nhome = ["h24 ag1"]\naway = ["h26 keeper"]')
    restated = '--home "h24 ag4" --away "h26 keeper down"'
    odds = bb(f"odds h24 --position a.toml {restated}")
    assert odds == bb(f"odds h24 {restated}") != bb("odds h24 --position a.toml")
    for clash in ("--away h24", "--home h24 --home h24"):
        assert (
            bb(f"odds h24 --position a.toml {clash}", status=1)["error"]["code"] == "square-taken"
        )


@pytest.mark.parametrize(
    ("options", "completed"),
    [
        ("--pass", "1/3"),
        ("--catcher-ag 4", "5/12"),
        ("--ag 4 --catcher-zones 1", "1/3"),
        ("--pass --modifier 1 --catch-modifier -2", "2/9"),
        ("--pass --reroll", "1/2"),
    ],
)
def test_the_odds_of_a_pass_in_the_short_form(options, completed):
    answer = bb(f"odds --range short {options}")
    assert (answer["to"], answer["range"], answer["completed"]) == (None, "short", completed)


@pytest.mark.parametrize(
    "call",
    [
        "--pass",
        "--pass --range short --keeper none",
        "--pass --range short --home h10",
        "--range short --to h12",
        "h10 --pass --home h10",
        "h10 --to h12 --home h10 --catcher-ag 4",
    ],
)
def test_the_odds_of_a_pass_leave_no_option_unused(call):
    assert run("bb", "odds", *call.split(), status=2).stdout == ""
