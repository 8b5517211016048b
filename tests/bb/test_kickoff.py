"""The set-up and the kick-off."""

import pytest

from tests.bb.calls import DEFENDERS, KICKERS, bb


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


def test_the_kick_off_says_how_to_keep_the_order(view):
    call = f"kickoff --kicking home --to g13 {KICKERS}"
    blitz, fans = (bb(call, f"{dice} 4 4", view)["rolls"][0]["message"] for dice in ("5 5", "2 3"))
    assert blitz.endswith(view("xrsoccer bb pass h13 g13 --kickoff"))
    assert fans.endswith("Play it as in the base game, before the pass.")
    told = bb("kickoff --kicking home", "3 3", view)["message"]
    assert told.endswith(view("xrsoccer bb pass --by home --range RANGE --kickoff --bad-kick"))
