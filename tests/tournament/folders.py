"""A tournament's folder, handled as a teacher would."""

from pathlib import Path

import openpyxl

from tests.helpers import run, run_json, words

NAMES = ["Ada", "Bo", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hana"]


def begin(*options, names=NAMES, folder="cup"):
    Path("list.txt").write_text("\n".join(["Name", *names]), "utf-8")
    return step("--list", "list.txt", "--seed", 1, *options, folder=folder)


def step(*options, folder="cup"):
    [state] = run_json("tournament", folder, *options)
    return state


def said(*options, status=0):
    return words(run("tournament", "cup", *options, status=status).output)


def refusal(*options, status=1):
    """What is said when the command stops, having changed nothing."""
    before, text = contents(), said(*options, status=status)
    assert contents() == before
    return text


def contents(folder="cup"):
    return {path.name: path.read_bytes() for path in Path(folder).glob("*") if path.is_file()}


def rows(name, folder="cup"):
    return list(map(list, openpyxl.load_workbook(Path(folder, name)).active.values))


def edit(name, folder="cup", **cells):
    book = openpyxl.load_workbook(path := Path(folder, name))
    for cell, value in cells.items():
        book.active[cell] = value
    book.save(path)


def type_scores(round, scores=None, folder="cup"):
    """By table. In the other open games, the name that comes first in the alphabet wins 1:0."""
    cells, name = {}, f"round-{round}.xlsx"
    for row, (_, table, home, away, typed, _) in enumerate(rows(name, folder)[1:], 2):
        usual = (int(home < away), int(away < home)) if typed is None and away != "BYE" else ()
        cells |= zip((f"E{row}", f"F{row}"), (scores or {}).get(table, usual), strict=False)
    edit(name, folder, **cells)


def play_out(state, folder="cup"):
    """Returns the state after each step."""
    states = [state]
    while not states[-1]["finished"]:
        assert len(states) < 20
        type_scores(states[-1]["round"], folder=folder)
        states.append(step(folder=folder))
    return states


def mark_absent(name, mark="x"):
    edit("players.xlsx", **{f"B{[row[0] for row in rows('players.xlsx')].index(name) + 1}": mark})


def seated(state):
    return sorted(t[side] for t in state["tables"] for side in ("home", "away") if t[side])
