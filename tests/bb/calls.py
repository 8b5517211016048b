"""Calls of `xrsoccer bb`. Each is written for Home, and `view` also plays it mirrored by Away."""

import re
import shlex

from tests.helpers import run_json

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


def bb(call, dice=None, view=str, status=0):
    given = ["--dice", view(dice).replace("D", "")] if dice is not None else []
    [answer] = run_json("bb", *shlex.split(view(call)), *given, status=status)
    return answer
