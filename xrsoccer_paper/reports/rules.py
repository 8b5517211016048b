"""The rules and the notation, in two screens."""

from xrsoccer_paper.base.messages import Joined, Message, english
from xrsoccer_paper.game.notation import ROSE
from xrsoccer_paper.game.rules import HOUSE_RULES, Rules
from xrsoccer_paper.reports.verdict import Remark, labelled, says


def rules_in_brief(rules: Rules, *, at_table: bool = False) -> list[Remark]:
    keys = (f"house_rules.{rule.name}_{getattr(rules, rule.name)}_in_full" for rule in HOUSE_RULES)
    variants = [Message(key) for key in keys if key in english().words]  # Not all need saying.
    is_long = rules.goals > 3 and not at_table
    ending = Message("brief.end", count=rules.goals)
    return [
        says(Message("brief.title")),
        *(labelled(topic, Message(f"brief.{topic}")) for topic in ("pitch", "move", "yellow")),
        labelled("carry", Joined(Message("brief.carry"), Joined(*variants), by="\n")),
        labelled("goal", Message("brief.goal")),
        labelled("end", ending, Message("brief.first_game") if is_long else ""),
    ]


def notation_in_brief() -> list[Remark]:
    topics = ("forms", "record", "claims")
    return [
        says(Message("brief.notation")),
        labelled("rose", Joined(*ROSE, Message("brief.rose"), by="\n")),
        *(labelled(topic, Message(f"brief.{topic}", open="{", close="}")) for topic in topics),
    ]
