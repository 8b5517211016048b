"""`xrsoccer rules`: the rules and the notation, in two screens."""

from xrsoccer_paper.cli import console, options
from xrsoccer_paper.game.rules import RuleOptions, Rules
from xrsoccer_paper.reports.rules import notation_in_brief, rules_in_brief


@options.command("rules --goals 1")
@options.house_rules
@options.language
def rules(rules: RuleOptions) -> None:
    """Show the rules and how to write a move.

    For a page to print, with pictures: xrsoccer sheet --template rules
    """
    console.say_remarks(rules_in_brief(Rules(**rules)))
    console.say("")
    console.say_remarks(notation_in_brief())
