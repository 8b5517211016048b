"""The words that the referee's prompt knows besides moves."""

import os
import re
from collections.abc import Callable

from xrsoccer_paper.base.faults import Fault, WrongCall
from xrsoccer_paper.base.files import Confirm
from xrsoccer_paper.base.lines import Line
from xrsoccer_paper.base.messages import listed
from xrsoccer_paper.base.text import counted, quoted, safe_line
from xrsoccer_paper.game import pitch
from xrsoccer_paper.game.illegal import IllegalMove
from xrsoccer_paper.game.moves import legal_moves
from xrsoccer_paper.game.pitch import strokes
from xrsoccer_paper.game.position import Report
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.records.replacing import write_record
from xrsoccer_paper.records.tags import sides_by_name
from xrsoccer_paper.records.writer import format_moves, format_record
from xrsoccer_paper.referee.saving import GameFile, all_to_keep
from xrsoccer_paper.referee.session import Session
from xrsoccer_paper.reports import verdict
from xrsoccer_paper.reports.as_json import Json, fault_json, report_json
from xrsoccer_paper.reports.rules import rules_in_brief
from xrsoccer_paper.reports.verdict import Remark, says

Answer = tuple[list[Remark], Json]

AFTER_THE_GAME = "again, review, undo or quit"
# Each word, what follows it, and what it does.
COMMANDS = {
    "undo": ("[N]", "take back the last move, or the last N"),
    "redo": ("", "play again what undo took back"),
    "fix": ("N MOVE", "replace move N and replay the rest"),
    "try": ("MOVE", "get the verdict without playing the move"),
    "hint": ("", "ask the computer for a move"),
    "score": ("", "show the score, and who attacks which gate"),
    "moves": ("", "show the free directions and count the legal moves"),
    "yellow": ("", "list the yellow points"),
    "board": ("", "show the whole pitch"),
    "log": ("", "list the moves so far, and where each left the ball"),
    "save": ("FILE", "write the game's record"),
    "diagram": ("FILE", "draw the game as .pdf, .svg, .png, .txt, .html or .gif"),
    "resign": ("[home|away]", "give up the game"),
    "review": ("", "list the goals that were missed or given away"),
    "again": ("", "start the next game, once this one is over"),
    "rules": ("", "show the rules"),
    "help": ("", "show this list"),
    "quit": ("", "leave"),
}


class Commands:
    def __init__(
        self,
        session: Session,
        file: GameFile | None,
        confirm: Confirm | None,
        warn: Callable[[str], None],
    ) -> None:
        self._session = session
        self._confirm, self._warn = confirm, warn
        self.file = file

    @property
    def _record(self) -> Record:
        return self._session.record

    @property
    def what_to_type(self) -> str:
        if self._session.position.winner:
            return f"The game is over. Type {AFTER_THE_GAME}."
        return "Type a move (012, or up up left) or help."

    def answer(self, word: str, rest: Line) -> Answer:
        """`rest` is the typed line with the word blanked out."""
        takes, given = COMMANDS[word][0], rest.plain.strip()
        if (given and not takes) or (takes and not given and not takes.startswith("[")):
            raise _usage(word)
        handler: Callable[[Line], Answer] = getattr(self, f"_{word}")
        return handler(rest)

    def _undo(self, rest: Line) -> Answer:
        count = rest.plain.strip() or "1"
        if not re.fullmatch("0*[1-9][0-9]{0,5}", count):
            raise _usage("undo")
        comments = dict(self._record.comments)
        undone = self._session.undo(int(count))
        if len(undone) > 3:
            remarks = [says(f"Took back {len(undone)} moves.")]
        else:
            remarks = [remark for report in undone for remark in self._rub_out(report)]
        gone = [
            c.text for n, own in comments.items() if n not in self._record.comments for c in own
        ]
        if gone:
            texts = listed(quoted(text, 200) for text in gone)
            remarks.append(Remark("Comment", f"Gone too, unless you redo: {texts}"))
        return [*remarks, self._state()], {}

    def _rub_out(self, report: Report | None) -> list[Remark]:
        if report is None:
            return [says("Took back the resignation.")]
        paths = list(map(verdict.stroke_words, strokes(report.parts)))
        if report.new_yellow:
            paths.append(f"the yellow on {' '.join(pitch.names(report.new_yellow))}")
        move = verdict.reading(report, self._session.across)
        return [
            says(f"Took back move {report.number}, {move}."),
            Remark("Rub out", ", ".join(paths)),
        ]

    def _redo(self, _: Line) -> Answer:
        reports, across = self._session.redo(), self._session.across
        if not reports:
            return [self._state()], {}
        remarks = [
            r for report in reports for r in verdict.verdict(report, self._record, across=across)
        ]
        return remarks, {"report": report_json(reports[0])}

    def _hint(self, _: Line) -> Answer:
        move, reason = hint = self._session.hint()
        remarks = verdict.hint_remarks(hint, self._record, across=self._session.across)
        return remarks, {"hint": {"move": move, "reason": reason}}

    def _fix(self, rest: Line) -> Answer:
        found = re.match(r"(?i)\s*+(?:move\s++)?([0-9]{1,6})[.):]?\s++(?=\S)", rest.plain)
        if not found:
            raise _usage("fix")
        number, moves = int(found[1]), self._session.game.moves
        move = rest.blanked_to(found.end())
        report = self._session.fix(number, move)
        now = verdict.reading(report, self._session.across)
        remarks = [says(f"Move {number} is now {now}, not {moves[number - 1].digits}.")]
        remarks += verdict.consequences(report, self._record)
        if later := len(moves) - number:
            remarks.append(says(f"Replayed {counted(later, 'later move')} from there."))
        return [*remarks, self._state()], {"report": report_json(report)}

    def _try(self, rest: Line) -> Answer:
        across = self._session.across
        try:
            report = self._session.try_move(rest)
        except IllegalMove as refusal:
            remarks = verdict.refusal(refusal, self._record, across=across)
            return remarks, {"report": None, "error": fault_json(refusal)}
        headline = says(f"{verdict.reading(report, across)} would be legal. It is not played yet.")
        return [headline, *verdict.consequences(report, self._record)], {
            "report": report_json(report)
        }

    def _moves(self, _: Line) -> Answer:
        position = self._session.position
        if position.winner:
            return [self._state()], {"directions": [], "count": 0}
        count = len(legal_moves(position))
        free = verdict.free_directions(position.free, position.ball, self._session.is_flipped)
        facts = {"directions": pitch.DIRECTIONS_IN[position.free[position.ball]], "count": count}
        return [says(f"{free} That makes {counted(count, 'legal move')}.")], facts

    def _yellow(self, _: Line) -> Answer:
        points = pitch.names(pitch.yellow_points(self._session.position.free))
        return [
            Remark("Yellow", " ".join(points)) if points else says("No point is yellow yet.")
        ], {}

    def _board(self, _: Line) -> Answer:
        return [self._state()], {}

    def _log(self, _: Line) -> Answer:
        return [says(format_moves(self._record, every_ball=True) or "No moves yet.")], {}

    def _save(self, rest: Line) -> Answer:
        path, confirm = self._path(rest, "save")
        if self.file and os.path.realpath(path) == os.path.realpath(self.file.path):
            self.file.save(format_record(self._record))
            return [says(f"Saved {safe_line(self.file.path)}.")], {"file": self.file.path}
        try:
            data = write_record(path, self._record, {}, None, confirm)
        except WrongCall as refusal:
            raise Fault("bad-word", refusal.cause, *refusal.suggestions) from None
        if (self.file and not self.file.has_failed) or not os.path.isfile(path):
            return [says(f"Wrote a copy to {safe_line(path)}.")], {"file": path}
        self.file = GameFile(path, data)
        return [says(f"Saved {safe_line(path)}. Later moves are saved there too.")], {"file": path}

    def _diagram(self, rest: Line) -> Answer:
        from xrsoccer_paper.figures.output import choose_output
        from xrsoccer_paper.figures.request import FORMATS, Request, diagram

        path, confirm = self._path(rest, "diagram")
        output = choose_output(path, None, confirm, FORMATS)
        output = output._replace(inputs=[self.file.path] if self.file else [])
        document = diagram(self._record, None, Request(), output.format)
        return [says(output.write(document, self._warn))], {"file": path}

    def _resign(self, rest: Line) -> Answer:
        name = rest.plain.strip().lower() or self._session.position.turn
        side = sides_by_name(self._record.tags).get(name)
        if side is None:
            raise Fault("bad-word", f"{quoted(name)} is not a player.", "Type: resign [home|away]")
        self._session.resign(side)
        return [self._state()], {}

    def _help(self, _: Line) -> Answer:
        rows = [f"  {f'{word} {takes}':<20}{does}" for word, (takes, does) in COMMANDS.items()]
        head = "Type a move as 012, up up-right right, N-NE-E or g11-h12-i12, or a word:"
        if self._session.position.winner:
            head = "The game is over. Type one of these words:"
        return [says(row) for row in (head, *rows)], {}

    def _score(self, _: Line) -> Answer:
        if self._session.position.winner:
            return [self._state()], {}
        return [self._state(), says(verdict.attack_line(self._record))], {}

    def _rules(self, _: Line) -> Answer:
        return [
            Remark(*rule) for rule in rules_in_brief(self._session.position.rules, at_table=True)
        ], {}

    def _review(self, _: Line) -> Answer:
        from xrsoccer_paper.computer.review import review, review_remarks

        findings = list(review(self._record.game))
        facts = {"findings": [finding.as_json() for finding in findings]}
        return review_remarks(self._record, findings)[1:], facts

    def _again(self, _: Line) -> Answer:
        if not self._session.position.winner:
            raise Fault("bad-word", "This game is not over yet.", "To give it up, type: resign")
        remarks, file = [], self.file
        if not file or file.has_failed:
            remarks.append(says(f"The last game's moves:\n{all_to_keep(self._record)}"))
        self._session.play_again()
        self.file = file and file.next_beside()
        keeping = f" Saving to {safe_line(self.file.path)}." if self.file else ""
        return [*remarks, says(f"A new game.{keeping}")], {"file": self.file and self.file.path}

    def _quit(self, _: Line) -> Answer:
        return [], {}

    def _state(self) -> Remark:
        return says(verdict.state_line(self._record))

    def _path(self, rest: Line, word: str) -> tuple[str, Confirm | None]:
        """The file that is named, and whom to ask before it is replaced."""
        name, forced = re.subn(r"(?:^|\s)--force(?!\S)", "", rest.text)
        name = name.strip().strip("\"'")
        if name in ("", "-"):
            raise _usage(word)
        return os.path.expanduser(name), None if forced else self._confirm


def _usage(word: str) -> Fault:
    takes, does = COMMANDS[word]
    return Fault("bad-word", f"To {does}, type: {word} {takes}".rstrip())
