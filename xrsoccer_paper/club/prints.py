"""What a tournament prints: a round, the standings and the diplomas."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from xrsoccer_paper.base.languages import load_language
from xrsoccer_paper.base.messages import Message
from xrsoccer_paper.club import wall
from xrsoccer_paper.club.settings import Settings
from xrsoccer_paper.club.standings import TIE_BREAKS
from xrsoccer_paper.club.state import State
from xrsoccer_paper.club.wall import Column
from xrsoccer_paper.drawing import furniture
from xrsoccer_paper.drawing.fonts import Typeface
from xrsoccer_paper.drawing.outlines import boxes, diamonds
from xrsoccer_paper.drawing.paper import parse_paper, split_into_columns
from xrsoccer_paper.drawing.shapes import Box, Dots, Page, Paths, Shape, Weight
from xrsoccer_paper.drawing.text import centred
from xrsoccer_paper.figures.output import Document
from xrsoccer_paper.figures.sheets.pad import pad
from xrsoccer_paper.figures.sheets.parts import SheetRequest, masthead
from xrsoccer_paper.figures.templates import Template, load_template
from xrsoccer_paper.game.rules import OPPONENT, SIDES, Side, side_name
from xrsoccer_paper.records.record import Record
from xrsoccer_paper.reports.as_json import Json
from xrsoccer_paper.spreadsheets.names import folded
from xrsoccer_paper.spreadsheets.results import Result

_TITLE = "xrSoccer tournament"
_MARKS = {"won": "+", "lost": "–", "unfinished": "="}
_ROUNDS_WITH_SCORES, _ROUNDS_TO_A_PAGE = 8, 20


def is_ours(path: Path) -> bool:
    with suppress(OSError):
        return path.is_file() and f"/Title ({_TITLE})".encode() in path.read_bytes()
    return False


def _seats(state: State) -> list[tuple[str, str, Message, str]]:
    """For each player of the newest round, by name: the table, the side and the opponent."""
    found = []
    for _, table, home, away in state.tables:
        if away:
            found.append((home, str(table), side_name("home"), away))
            found.append((away, str(table), side_name("away"), home))
        else:
            found.append((home, "–", Message("tournament.bye"), ""))
    return sorted(found, key=lambda seat: folded(seat[0]))


def _mark(result: Result, side: Side, *, with_score: bool) -> str:
    if (score := result.score) is None:
        return ""
    goals = f"{score.of(side)}:{score.of(OPPONENT[side])}"
    return _MARKS[result.outcome(side)] + (goals if with_score and result.is_played else "")


class Printer:
    """Raises a fault at once if the language, the font or the paper cannot be used."""

    def __init__(self, settings: Settings) -> None:
        self._title, self._paper = settings.title, parse_paper(settings.paper)
        self._language, _ = load_language(settings.language)
        self._typeface = Typeface(settings.font)
        self._style, self._scale = self._template("standings"), wall.scale_on(self._paper)

    def round(self, state: State, links: Mapping[int, str] = {}) -> Document:
        """The newest: the seats, the standings before it, the sheets, and at first the rules."""
        number, blank = len(state.rounds), SheetRequest(Record.new(state.settings.rules))
        orders = [
            blank._replace(home=result.home, away=result.away, round=str(number), table=str(table))
            for table, result in state.rounds[-1].items()
            if result.away and not (result.is_forfeit and {*result.players} & state.absent)
        ]
        orders = [order._replace(link=links.get(int(order.table), "")) for order in orders]
        pages = self._seating(state)
        if number > 1:
            pages += self.standings(state.after(number - 1)).pages
        pages += pad([self._template("match")], orders, self._paper, None) if orders else []
        pages += pad([self._template("rules")], [blank], self._paper, None) if number == 1 else []
        return Document(pages, _TITLE)

    def standings(self, state: State) -> Document:
        style, rows, count = self._style, state.standings(), len(state.rounds)
        heading = style.word("standings" if state.waiting else "after_round", round=count)
        if state.is_finished:
            heading = self._say("final_standings")
        sums = [wall.totals(rows, key, 0.09, style)._replace(size=0.8) for key in TIE_BREAKS]
        goals = [f"{row['for']}:{row['against']}" for row in rows]
        sums.append(Column(self._say("goals"), 0.1, goals, size=0.8))
        rounds, share = [], 0.085 if count <= _ROUNDS_WITH_SCORES else 0.04
        for number, round in enumerate(state.rounds, 1):
            marks = {
                name: _mark(result, side, with_score=count <= _ROUNDS_WITH_SCORES)
                for result in round.values()
                for side, name in zip(SIDES, result.players, strict=False)
            }
            cells = [marks.get(row["player"], "") for row in rows]
            rounds.append(Column(str(number), share, cells, size=0.7))
        notes = ["places_first"] * bool(state.knockout) + ["order", "marks"]
        note, pages = " ".join(map(self._say, notes)), []
        for first in range(0, count, _ROUNDS_TO_A_PAGE):
            columns = [*wall.ranks_and_names(rows, style), *rounds[first:][:_ROUNDS_TO_A_PAGE]]
            columns += [wall.totals(rows, "won", 0.11, style), *sums]
            pages += wall.table_pages(columns, heading, note, style, self._paper, self._title)
        return Document(pages, _TITLE)

    def diplomas(self, state: State) -> Document:
        return Document([Page(*self._paper, self._diploma(r)) for r in state.standings()], _TITLE)

    def _seating(self, state: State) -> list[Page]:
        say = self._language.say
        names, tables, sides, others = ([*map(say, c)] for c in zip(*_seats(state), strict=True))
        columns = [
            Column(self._style.word("player"), 0.36, names, True),
            Column(say(Message("pairing.table")), 0.12, tables, bold_rows=len(names)),
            Column(self._say("side"), 0.25, sides),
            Column(self._say("opponent"), 0.32, others, True, size=0.85),
        ]
        note = self._say("third_place" if state.plays_for_third else "seating")
        heading = say(state.stage)
        return wall.table_pages(columns, heading, note, self._style, self._paper, self._title)

    def _diploma(self, row: Json) -> list[Shape]:
        style, scale, frame = self._style, self._scale, self._paper.printable.inset(0.5)
        box = frame.inset(14 * scale)

        def line(part: float, text: str, size: float, colour: str, weight: Weight) -> Shape:
            font = style.font("heading", colour, weight, scale * size)
            return centred(box, box.top + part * box.height, text, font)

        (x, _), y, step = box.centre, box.top + 0.76 * box.height, 8 * scale
        dots = [(x + file * step, y + rank * step) for file in range(-3, 4) for rank in range(3)]
        gate = [(x + file * step, y - step) for file in (-1, 0, 1)]
        shot = [(x - 2 * step, y + step), (x - step, y + step), (x - step, y), gate[1]]
        place = self._say({1: "place_1", 2: "place_2", 3: "place_3"}.get(row["rank"], "took_part"))
        shapes = [
            boxes([frame], style.pen("gate", 0.9)),
            boxes([frame.inset(2 * scale)], style.pen("gate", 0.25)),
            *masthead(box._replace(height=11.5 * scale), style, scale)[0],
            line(0.25, self._say("diploma"), 3.6, "gate", "bold"),
            line(0.41, row["player"], 2.4, "ink", "bold"),
            line(0.51, place, 1.7, "gate", "regular"),
            line(0.60, self._title, 1.3, "ink", "regular"),
            Dots(dots, scale, style.colour("muted")),
            diamonds(gate, 3.6 * scale, fill=style.colour("gate")),
            Paths([shot], style.pen("ink", 0.6 * scale)),
        ]
        font, pen = style.font("column", "muted", scale=scale * 1.2), style.pen("muted", 0.2)
        foot = Box(box.left, box.bottom - 8 * scale, box.width, 8 * scale)
        date, _, signature = split_into_columns(foot, (0.38, 0.08, 0.54))
        for room, word in ((date, style.word("date")), (signature, self._say("signature"))):
            shapes += furniture.line_to_fill_in(room, word, font, "", font, pen)
        return shapes

    def _template(self, name: str) -> Template:
        return load_template(name, [name], self._typeface, self._language)

    def _say(self, key: str) -> str:
        return self._language.say(Message(f"prints.{key}"))
