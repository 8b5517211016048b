"""`xrsoccer bb rules`: the reference page, on the screen."""

from xrsoccer_paper.bb.sheets.rules import CREDIT, kicks, range_rows, the_rest
from xrsoccer_paper.cli import console, options


@options.command("bb rules")
def rules() -> None:
    """Show the rules that the variant adds.

    They are also the last page of: xrsoccer bb sheet
    """
    console.say(*("  {:<10}{:<10}{:<20}{:<8}{}".format(*row) for row in range_rows()), "")
    for title, entries in (*kicks(), *the_rest()):
        console.say_remarks([(title, "\n".join(map(" ".join, entries)))])
        console.say("")
    console.say_remarks([("", CREDIT)])
