"""The variant in words, for the reference page and `bb rules`. Its numbers are the referee's."""

from xrsoccer_paper.base.messages import listed
from xrsoccer_paper.bb import board, setup
from xrsoccer_paper.bb.contact import INJURIES, SENT_OFF_UP_TO
from xrsoccer_paper.bb.kicks import TO_INTERCEPT
from xrsoccer_paper.bb.passes import KICK_OFF_TABLE, TO_CATCH_AN_ACCURATE_PASS
from xrsoccer_paper.bb.ranges import RANGES
from xrsoccer_paper.bb.shots import TO_SAVE_A_REBOUND, USUAL_REACH

CREDIT = "An unofficial aid for Martin Howard’s BB Soccer (1996). † marks a ruling of this aid."
Section = tuple[str, list[tuple[str, str]]]


def range_rows() -> list[list[str]]:
    rows = [["Range", "To kick", "Scatter, rebound", "Drift", "To save"]]
    for band in RANGES.values():
        drift = f"{band.drift_steps} D8" if band.drift_steps else "none"
        scatter = f"D8, {band.scatter_dice} D2 squares"
        rows.append([band.name, _signed(band.to_kick), scatter, drift, _signed(band.to_save)])
    return rows


def kicks() -> list[Section]:
    dice = [
        (
            "Agility:",
            (
                "a D6, −1 for each tackle zone, needs 7\xa0−\xa0AG. A natural 1 fails and a natural"
                " 6 succeeds."
            ),
        ),
        ("D2:", "a D6, where 1–3 is 1 and 4–6 is 2.†"),
    ]
    kick = [
        ("1.", f"An interceptor rolls agility at {_signed(TO_INTERCEPT)}."),
        ("2.", "The kicker rolls agility for the range. Shoot re-rolls a failure once."),
        (
            "3.",
            (
                "A natural 1, or a total of 1 or less, is a fumble: one D8 step from the kicker."
                " A fumble into the mouth is no goal, but a ball off the board.† Any other failure"
                " scatters from the target."
            ),
        ),
    ]
    passing = [
        (
            "Catch:",
            (
                f"agility, at {_signed(TO_CATCH_AN_ACCURATE_PASS)} if accurate. It is a turnover"
                " unless a team-mate catches."
            ),
        ),
        ("Behind a back line:", "a goal kick.†"),
    ]
    shot = [
        (
            "Aim",
            (
                "at a square of the mouth. An accurate shot drifts, one square for each D8. Only"
                " where it ends counts."
            ),
        ),
        (
            "Mouth:",
            (
                "a goal, unless the keeper saves with an agility roll.† House rule: he must stand"
                f" in the end zone, within {USUAL_REACH} files of the ball."
            ),
        ),
        ("Frame:", "it rebounds from there, as often as it hits the frame."),
        (
            "Mouth, on a rebound:",
            (
                "a goal. The keeper may save only in his square, which is height 1 of his file,†"
                f" at a further {_signed(TO_SAVE_A_REBOUND)}."
            ),
        ),
        ("Elsewhere behind:", "a goal kick."),
        ("No goal:", "a turnover."),
        (
            "After a pass",
            (
                "in the same turn, shoot only from inside the penalty area. No shot in the kick-off"
                " turn.†"
            ),
        ),
    ]
    return [("Dice", dice), ("A kick", kick), ("A pass", passing), ("A shot", shot)]


def the_rest() -> list[Section]:
    line = listed(sorted(board.DEFENDING_LINE["away"]))
    set_up = [
        (
            "Each side:",
            (
                f"at most {setup.MOST_PLAYERS} players in its own half, at most"
                f" {setup.MOST_IN_A_WIDE_ZONE} in each wide zone, and at least"
                f" {setup.FEWEST_ON_THE_LINE} on its line."
            ),
        ),
        ("Kicking side,", "first: its line is files e–k at the centre, with the kicker on h."),
        (
            "Other side:",
            f"nobody in the circle. For Away the line is {line}; for Home, the mirror image.",
        ),
    ]
    kick_off = [
        (
            "2D6:",
            " · ".join(_unbroken(f"{roll} {event}") for roll, event in KICK_OFF_TABLE.items()),
        ),
        (
            "The kicker",
            (
                "may not move, and passes to a team-mate in his own half. After Bad Kick, the pass"
                " scatters with no roll."
            ),
        ),
        ("After a goal,", "the side that conceded kicks off."),
    ]
    goal_kick = [
        (
            "The keeper",
            (
                "gets the ball. If he is stunned or absent, the standing team-mate in or nearest"
                " to the penalty area does. Any keeper who is down counts as stunned.†"
            ),
        )
    ]
    lowest = [2, *(highest + 1 for highest in INJURIES.values())]
    injuries = (
        f"{f'{low}–' * (low < high)}{high}\xa0{name.replace('-', ' ')}"
        for low, (name, high) in zip(lowest, INJURIES.items(), strict=False)
    )
    pushes = [
        (
            "Into the mouth:",
            (
                "armour,† then injury. The player leaves the board: unhurt or stunned, to the"
                " reserves."
            ),
        ),
        ("Into a post:", "injury at once, and the player is not moved."),
        ("Injury, 2D6:", " · ".join(injuries)),
    ]
    foul = [
        (
            "Blocking the keeper",
            f"is the turn’s foul. On a D6 of 1 or {SENT_OFF_UP_TO} the blocker is sent off.",
        ),
    ]
    return [
        ("Set-up", set_up),
        ("Kick-off", kick_off),
        ("Goal kick", goal_kick),
        ("Pushes", pushes),
        ("Fouls", foul),
    ]


def _unbroken(text: str) -> str:
    return text.replace(" ", "\xa0")


def _signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"
