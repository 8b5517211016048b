"""A record to a game: its house rules, its moves up to the first fault, and how it ends."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from xrsoccer_paper.base.faults import Doubt, Fault
from xrsoccer_paper.base.lines import Line
from xrsoccer_paper.game.rules import RuleOptions, Rules
from xrsoccer_paper.records import claims, tags
from xrsoccer_paper.records.clean_lines import play_quickly
from xrsoccer_paper.records.doubts import doubts_about
from xrsoccer_paper.records.log import Log
from xrsoccer_paper.records.numbering import Numbering
from xrsoccer_paper.records.reader import Record, read_records
from xrsoccer_paper.records.scanner import with_clean_lines_scanned
from xrsoccer_paper.records.tags import RULE_TAGS


class Adjudication(NamedTuple):
    number: int  # Of the game in its file, from 1.
    log: Log
    fault: Fault | None
    doubts: list[Doubt]


def read_games(lines: Iterable[Line], options: RuleOptions) -> Iterator[Adjudication]:
    return (adjudicate(record, options) for record in read_records(lines))


def adjudicate(record: Record, options: RuleOptions) -> Adjudication:
    log, numbering, fault = _before_the_first_move(record, options), Numbering(), None
    if not _is_quickly_found_legal(record, options, log):
        log = _before_the_first_move(record, options)
        fault = _replay(record, options, log, numbering)
    return Adjudication(record.number, log, fault, doubts_about(record, log.position, numbering))


def _before_the_first_move(record: Record, options: RuleOptions) -> Log:
    log = Log(Rules(**options), {tag.value.name: tag.value.value for tag in record.tags.values()})
    log.titles = [title.value.text for title in record.titles]
    return log


def _is_quickly_found_legal(record: Record, options: RuleOptions, log: Log) -> bool:
    with suppress(Fault):
        log.position.rules = _rules(record, options)
        if play_quickly(log, record.body):
            _close(record, log)
            return True
    return False


def _replay(record: Record, options: RuleOptions, log: Log, numbering: Numbering) -> Fault | None:
    # Most records never get here, and need not wait for these modules.
    from xrsoccer_paper.records.replay import Replay, with_pairs_decided
    from xrsoccer_paper.records.slips import likely_slips, lost_zeros

    tokens = with_pairs_decided(with_clean_lines_scanned(record.body))
    replay = Replay(log, tokens, numbering)
    try:
        log.position.rules = _rules(record, options)
        replay.run()
        _close(record, log)
    except Fault as fault:
        evidence = (fault, log, tokens, replay.starts)
        fault.mends += lost_zeros(*evidence) or likely_slips(*evidence, partial(_close, record))
        return fault.with_traceback(None)  # Or it would keep the whole record alive.
    return None


def _rules(record: Record, options: RuleOptions) -> Rules:
    settings: dict[str, Any] = dict(options)
    for name, field in RULE_TAGS.items():
        if tag := record.tag(name):
            value = tags.rule_value(tag)
            if settings.setdefault(field, value) != value:
                option = f"--{field.replace('_', '-')} {settings[field]}"
                cause = f"The record sets {name} to {value}, and {option} contradicts it."
                raise tag.fault("bad-tag", cause, "Leave the option out, or change the record.")
    return Rules(**settings)


def _close(record: Record, log: Log) -> None:
    if result := record.tag("Result"):
        claims.check_score(result, tags.result_value(result), log)
    if resigned := record.tag("Resigned"):
        side = tags.resigned_value(resigned, log.tags)
        if winner := log.position.winner:
            cause = f"Nobody can resign: {log.label(winner)} has already won."
            raise resigned.fault("game-over", cause, "Remove the Resigned tag.")
        log.position.resign(side)
