"""The rules and the notation, in two screens."""

from xrsoccer_paper.base.text import counted
from xrsoccer_paper.game.notation import ROSE
from xrsoccer_paper.game.rules import Rules

_AFTER_CARRY = {
    "pass": "A carry ends the move.",
    "continue": "The mover draws the remaining parts from there.",
}
_THIRD_PART_CARRY = {
    "mover": "",
    "next": " After a third part, the carry is made for the other player.",
}


def rules_in_brief(rules: Rules, *, at_table: bool = False) -> list[tuple[str, str]]:
    return [
        ("", "The rules of xrSoccer"),
        (
            "Pitch",
            "13 files (a to m) by 19 ranks of points. Home defends the gate f1 g1 h1, and Away "
            "f19 g19 h19. The ball starts on g10, and Home moves first.",
        ),
        (
            "Move",
            "Draw three parts, each a line from the ball to a neighbouring point, straight or "
            "diagonal. Lines may turn, touch and cross, but none is drawn twice.",
        ),
        ("Yellow", "A point with no free line left is yellow: it is out of play."),
        (
            "Carry",
            "A ball stuck on a yellow point is lifted to an open point: one that is neither "
            "yellow nor a gate point. These tests decide, in order:\n"
            "1. level or ahead (it goes back only if it must)\n"
            "2. nearest, in a straight line\n"
            "3. fewest ranks away\n"
            "4. on the side that the last part was heading for; after a part due north or "
            "south, towards file g; on file g, to the right\n"
            f"{_AFTER_CARRY[rules.after_carry]}{_THIRD_PART_CARRY[rules.third_part_carry]}",
        ),
        (
            "Goal",
            "A part that ends on a gate point ends the move, and scores for whoever attacks that "
            "gate. Lines stay. The player who conceded restarts on the open point nearest to g10.",
        ),
        (
            "End",
            f"The first to {counted(rules.goals, 'goal')} wins."
            + (" For a first game, use --goals 1." if rules.goals > 3 and not at_table else ""),
        ),
    ]


def notation_in_brief() -> list[tuple[str, str]]:
    return [
        ("", "Writing a move"),
        ("Rose", "\n".join(ROSE) + "\n0 is towards rank 19, for both players."),
        ("Forms", "012, 0-1-2, N-NE-E and g11-h12-i12 are the same first move."),
        ("Record", '[Home "Ada"] [Away "Bo"] [Goals "1"]\n1. 000  2. 345 {a comment}  3. 700'),
        ("Claims", "@h12 says where the ball is and 2:1 the score. Both are checked."),
    ]
