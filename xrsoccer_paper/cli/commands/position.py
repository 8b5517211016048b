"""`xrsoccer position`: take up a sheet that has no record."""

from xrsoccer_paper.app.copying import rubbed_out
from xrsoccer_paper.base.faults import InputWarning, WrongCall
from xrsoccer_paper.cli import console, options, source
from xrsoccer_paper.cli.sheet_dialogue import SheetDialogue, dialogue_options
from xrsoccer_paper.cli.source import Source
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.pitch import Part
from xrsoccer_paper.game.position import Position
from xrsoccer_paper.game.rules import Rules
from xrsoccer_paper.game.setup import Setup
from xrsoccer_paper.records.record import Record


@options.command(
    'position --drawn "g10:012444667535"',
    'position --drawn "a2-a1-b1 a1:1 c3:0024" --ball c4 --by away -o sheet.xrs',
)
@source.one_file
@options.lines("--rub", "Lines to take out again.")
@dialogue_options
def position(source: Source, rub: tuple[list[Part], ...], dialogue: SheetDialogue) -> None:
    """Take up a sheet from its lines, and say what they prove.

    Give lines as g10-g11-h12, or as a point and directions: g10:012344. They are added to those of
    GAME. On a terminal, give none and it takes them one run at a time.
    """
    dialogue.check()
    setup = source.setup or Setup()
    rubbed = [line for lines in rub for line in lines]
    record = Record.new(Rules(**source.rules))
    warnings: list[InputWarning] = []
    has_game = bool(source.paths) or source.moves is not None
    has_changes = bool(setup.lines or rubbed)
    is_typed = dialogue.asks and not (has_game or has_changes)
    if not (source.is_given or is_typed):
        raise WrongCall("There are no lines to take up.", 'Give them as --drawn "g10:012344".')
    with console.faults_as_json(dialogue.as_json):
        if has_game:
            game = source._replace(setup=None).one_game()
            if game.fault:
                raise game.fault
            record = game.record
            warnings = game.warnings
            setup = _added_to(record.position, setup, has_changes=has_changes)
            for node in record.nodes():
                record.clear_annotations(node.move.number)
        lines = dialogue.copy_lines(record.position.rules, []) if is_typed else setup.lines
        more = {"warnings": [warning._asdict() for warning in warnings]}
        setup = setup._replace(lines=rubbed_out(lines, rubbed))
        dialogue.conclude(setup, record, source.rules, more, with_board=not is_typed)


def _added_to(end: Position, given: Setup, *, has_changes: bool) -> Setup:
    """Return the set-up of a game's last position, with what the options give on top of it."""
    lines = [*pitch.drawn_lines(end.free), *given.lines]
    if has_changes:  # Other lines may mean another ball and turn.
        return given._replace(lines=lines)
    ball = end.ball if given.ball is None else given.ball
    return Setup(lines, ball, given.turn or end.turn)
