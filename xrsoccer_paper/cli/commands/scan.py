"""`xrsoccer scan`: read a played sheet from a photo."""

import click

from xrsoccer_paper.base.files import check_is_no_input, reading
from xrsoccer_paper.base.messages import Joined, Message
from xrsoccer_paper.cli import console, options, pictures, source
from xrsoccer_paper.cli.sheet_dialogue import SheetDialogue, dialogue_options
from xrsoccer_paper.figures.output import Document, choose_output
from xrsoccer_paper.game.pitch import Point, line_name
from xrsoccer_paper.game.rules import RuleOptions, Rules, Side
from xrsoccer_paper.game.setup import Setup
from xrsoccer_paper.photo import missing_libraries
from xrsoccer_paper.records.record import Record


@options.command("scan examples/photo.jpg --check check.png -o game.xrs")
@click.argument("photo", type=source.GAME_FILE)
@options.number("--page", "The page of a PDF. Default: the first that is not blank.", least=1)
@options.ball_and_turn
@click.option(
    "--check", metavar="FILE", help="Draw the reading over the straightened photo (.png)."
)
@options.house_rules
@dialogue_options
def scan(
    photo: str,
    page: int | None,
    ball: Point | None,
    by: Side | None,
    check: str | None,
    rules: RuleOptions,
    dialogue: SheetDialogue,
) -> None:
    """Read the lines of a played sheet from a photo.

    PHOTO is a JPEG, PNG, WebP or HEIC picture of the whole sheet, or a scanner's PDF. Confirm the
    reading against the paper, and the game goes on from there.
    """
    dialogue.check()
    check_is_no_input(dialogue.output or "", [photo])
    pictures.keep_off_standard_output(check)
    check_output = None
    if check:
        check_output = choose_output(check, None, console.consent(dialogue.force), ["png"])
    with console.faults_as_json(dialogue.as_json):
        if missing := missing_libraries():
            raise missing
        from xrsoccer_paper.photo.check_picture import check_picture
        from xrsoccer_paper.photo.loading import load
        from xrsoccer_paper.photo.reading import read_photo

        with reading(photo), source.opened(photo) as file:
            loaded = load(file, page)
            found, straightened = read_photo(loaded)
        if loaded.which_page:
            console.say(loaded.which_page, err=True)
        if check_output:
            png = check_picture(found, straightened, console.language())
            stdout_is_taken = dialogue.as_json or dialogue.output == "-"
            pictures.deliver(check_output, Document([], "", ready=png), beside_json=stdout_is_taken)
        record = Record.new(Rules(**rules))
        lines = found.lines
        doubts = found.doubts()
        if dialogue.asks:
            lines = dialogue.confirm_lines(record.position.rules, lines, found.doubtful, doubts)
        elif doubts:
            record.add_comment(console.in_words(Joined(Message("photo.comment"), *doubts)))
            for doubt in doubts:
                console.warn(doubt)
        more = {
            "page": loaded.page,
            "pages": loaded.pages,
            "doubtful": list(map(line_name, found.doubtful)),
            "warnings": [{"message": doubt, "line": None} for doubt in doubts],
        }
        dialogue.conclude(Setup(lines, ball, by), record, rules, more, with_board=not dialogue.asks)
