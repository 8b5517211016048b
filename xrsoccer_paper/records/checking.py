"""A written game to its record: its house rules, its moves up to the first fault, and its end."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any, NamedTuple

from xrsoccer_paper.base.faults import Fault, InputWarning
from xrsoccer_paper.base.lines import Line
from xrsoccer_paper.base.messages import Joined, Message, setting
from xrsoccer_paper.game.game import Game
from xrsoccer_paper.game.notation import Move
from xrsoccer_paper.game.position import Position
from xrsoccer_paper.game.rules import RuleOptions, Rules, Score
from xrsoccer_paper.game.setup import Setup
from xrsoccer_paper.records import bare_numbers, claims, tags
from xrsoccer_paper.records.advice.slips import slips_behind
from xrsoccer_paper.records.advice.warnings import warnings_about
from xrsoccer_paper.records.numbering import Numbering
from xrsoccer_paper.records.reader import WrittenGame, split_games
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.records.replay import Replay
from xrsoccer_paper.records.tags import RULE_TAGS
from xrsoccer_paper.records.titles import title_of
from xrsoccer_paper.records.tokens import ScoreClaim


class CheckedGame(NamedTuple):
    number: int  # Of the game in its file, from 1.
    record: Record
    fault: Fault | None
    warnings: list[InputWarning]


def read_games(lines: Iterable[Line], options: RuleOptions) -> Iterator[CheckedGame]:
    return (check_game(written, options) for written in split_games(lines))


def check_game(
    written: WrittenGame,
    options: RuleOptions,
    setup: Setup | None = None,
    *,
    find_slips: bool = True,
) -> CheckedGame:
    """Play a written game. `options` and `setup` supply the rules and start that it leaves out."""
    values = {tag.name: tag.value for tag in written.tags.values()}
    record = Record(Game(Position(Rules(**options))), values, map(title_of, written.titles))
    is_set_up = bool(setup or written.tag("DrawnLines"))
    if is_set_up and bare_numbers.counts_on(written.body):
        written.body = bare_numbers.as_table(written.body)
    written.body.decide_moves_or_scores()
    numbering = Numbering(written.body)
    replay = Replay(record, written.body, numbering)
    fault = None
    try:
        record.game = Game(Position(_rules(written, options)))
        if is_set_up:
            _set_up(written, record, setup)
        _drop_chess_result(written, record)
        replay.run()
        _close(written, record)
    except Fault as error:
        fault = error.with_traceback(None)  # Or it would keep the whole game's text alive.
        if find_slips:
            close = partial(_close, written)
            fault.suggestions += slips_behind(fault, record, written.body, replay.starts, close)
    warnings = [*warnings_about(written, record, numbering), *replay.warnings]
    warnings.sort(key=lambda warning: warning.line)
    return CheckedGame(written.number, record, fault, warnings)


def _rules(written: WrittenGame, options: RuleOptions) -> Rules:
    """The house rules of the tags and the options, which must agree."""
    settings: dict[str, Any] = dict(options)
    for name, rule in RULE_TAGS.items():
        if tag := written.tag(name):
            value = tags.rule_value(tag)
            settings.setdefault(rule.name, value)
            if settings[rule.name] != value:
                given = Joined(setting(rule.name), settings[rule.name])
                cause = Message("record.other_rule", tag=name, value=value, setting=given)
                raise tag.span.fault("bad-tag", cause, Message("record.keep_one"))
    return Rules(**settings)


def _set_up(written: WrittenGame, record: Record, setup: Setup | None) -> None:
    """Start the record's game from the position of its tags, or of `setup`. Both must agree."""
    rules = record.position.rules
    given = setup.proof(rules).position() if setup else None
    if lines_tag := written.tag("DrawnLines"):
        spans = {name: tag.span for name, tag in written.tags.items()}
        proof = tags.proof_of(record.tags, rules, spans)
        try:
            record.game = Game(proof.position(tags.BY_TAGS))
        except Fault as fault:
            fault.place = lines_tag.span.place
            raise
        if given and given != record.position:
            cause = Message("record.other_start")
            raise lines_tag.span.fault("bad-position", cause, Message("record.leave_out_start"))
    elif given:
        record.game = Game(given)
        record.tags = tags.with_start(record.tags, given)


def _chess_result(written: WrittenGame, record: Record) -> Score | None:
    """1-0 or 0-1, which after a resignation say who won, whatever the goals."""
    resigned = written.tag("Resigned")
    if not resigned:
        return None
    try:
        return claims.LOST_AS_IN_CHESS[tags.resigned_value(resigned, record.tags)]
    except Fault:  # It is reported after the moves.
        return None


def _drop_chess_result(written: WrittenGame, record: Record) -> None:
    """Let such a result after the last move claim no score."""
    result = _chess_result(written, record)
    if result is None:
        return
    tokens = written.body.tokens
    for index in reversed(range(len(tokens))):
        if isinstance(tokens[index], Move):
            return
        if tokens[index] == ScoreClaim(result):
            tokens[index] = ScoreClaim(None)


def _close(written: WrittenGame, record: Record) -> None:
    """Check the Result tag, and play the Resigned tag."""
    if result := written.tag("Result"):
        score = tags.result_value(result)
        true_scores = (record.position.score, _chess_result(written, record))
        if score is not None and score not in true_scores:
            raise claims.wrong_score(score, result.span, record)
    if resigned := written.tag("Resigned"):
        side = tags.resigned_value(resigned, record.tags)
        if winner := record.position.winner:
            cause = f"Nobody can resign: {record.label(winner)} has already won."
            raise resigned.span.fault("game-over", cause, "Remove the Resigned tag.")
        record.game.resign(side)
