"""Damage records and templates at random, for a long time: python -m tests.fuzz [SECONDS [SEED]]"""

import io
import json
import random
import sys
import tempfile
import time
import traceback
from contextlib import chdir, redirect_stderr, suppress
from pathlib import Path

from tests.helpers import CASES, ROOT, comments_of, random_record, read, snapshot
from tests.messy import damaged, messy_record
from xrsoccer_paper import Rules
from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.base.messages import english
from xrsoccer_paper.base.tables import read_table
from xrsoccer_paper.cli.console import in_words, show_fault
from xrsoccer_paper.drawing.fonts import Typeface
from xrsoccer_paper.drawing.paper import PAPERS
from xrsoccer_paper.figures.diagrams import figure, pages, scene
from xrsoccer_paper.figures.output import Document
from xrsoccer_paper.figures.sheets.pad import pad
from xrsoccer_paper.figures.sheets.parts import SheetRequest
from xrsoccer_paper.figures.templates import DIAGRAMS, SHEETS, load_template
from xrsoccer_paper.records.writer import format_records
from xrsoccer_paper.reports.as_json import fault_json
from xrsoccer_paper.spreadsheets.pairs import read_pairs


def check_record(data):
    """A fault can be shown, and a legal game survives being written and read again."""
    games = read(data)
    for game in games:
        if game.fault:
            json.dumps(fault_json(game.fault), default=in_words)
            with redirect_stderr(io.StringIO()) as shown:
                show_fault(game.fault)
            assert "\x1b" not in shown.getvalue()
    records = [game.record for game in games if not game.fault]
    again = read("".join(format_records(records))) if records else []
    for record, (_, other, fault, _) in zip(records, again, strict=True):
        assert fault is None
        assert snapshot(other.game) == snapshot(record.game)
        assert _prose(other) == _prose(record)
        assert other.given_name("home") == record.given_name("home")
    with suppress(Fault):
        read_pairs(read_table(io.BytesIO(data), "a.csv", None))


def _prose(record):
    """Titles and comments by move. A title may have become a comment."""
    comments = comments_of(record)
    comments[0] = sorted(text.strip() for text in record.titles + comments.get(0, []))
    return comments


def check_template(data):
    """A template is refused with a fault, or can be drawn."""
    Path("fuzz.toml").write_bytes(data)
    record = random_record(Rules(), 1, 4)
    with suppress(Fault):
        style = load_template("fuzz.toml", SHEETS + DIAGRAMS, Typeface(), english())
        if style.layout in DIAGRAMS:
            drawn = [
                pages.alone(figure.Figure(scene.stretch(record, 2, 4), style, figure.Framing()))
            ]
        else:
            drawn = pad([style], [SheetRequest(record)], PAPERS["a4"], None)
        assert Document(drawn[:1], "").files("svg")


def fuzz(seconds=600, seed=0):
    """Print each input that breaks a check, and return how many did."""
    rng = random.Random(seed)
    end = time.monotonic() + seconds
    records = [path.read_bytes() for path in CASES.glob("*/*.xrs")]
    templates = [
        path.read_bytes()
        for path in sorted([*ROOT.glob("templates/*.toml"), *ROOT.glob("tests/samples/*.toml")])
    ]
    runs = 0
    findings = 0
    while time.monotonic() < end:
        runs += 1
        if runs % 4 == 0:
            check = check_template
            data = rng.choice(templates)
        elif runs % 4 == 1:
            check = check_record
            data = rng.choice(records)[:150]
        else:
            games = [random_record(Rules(), rng.random(), rng.randint(0, 6)) for _ in range(2)]
            check = check_record
            data = b"\n".join(messy_record(game, rng) for game in games)
        data = damaged(data, rng)
        try:
            check(data)
        except Exception:
            findings += 1
            print(f"{check.__name__}({data!r})\n{traceback.format_exc(limit=-2)}", flush=True)
    print(f"{runs:,} inputs, {findings} findings")
    return findings


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        sys.exit(bool(fuzz(*map(int, sys.argv[1:]))))
