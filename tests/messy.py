"""Games written the way people write them, and records damaged at random."""

from xrsoccer_paper.game.notation import format_move
from xrsoccer_paper.game.pitch import NAMES

FORMS = ["digits", "dashed", "compass", "points", "glued", "from-ball", "lone", "lone-compass"]
SCRAPS = [
    *"[]{}()#@>\"'\\=:;,.|!?*-–\t\n\r\0\x1b\xa0\u200b…“”ＡéΩ１",
    *["Home", "Away:", "Goals ", "Result: ", '[Resigned "home"]', '[Goals "1"]', "After carry "],
    *["1", "12.", "3...", "2-1", "0:1", "goal", "g10", "z99", "N-NE", "25.12.2026", "\\u000a"],
    *["9" * 5000, "layout", "[words]", "[sizes]", " = ", "{goals}", "1e400", "true", '"""'],
]


def written(report, form):
    points = format_move(report, "points")
    return {
        "digits": report.digits,
        "dashed": "-".join(report.digits),
        "compass": format_move(report, "compass"),
        "points": points,
        "glued": points.replace("-", ""),
        "from-ball": f"{NAMES[report.start]}-{points}",
        "lone": " ".join(report.digits),
        "lone-compass": format_move(report, "compass").replace("-", ", "),
    }[form]


def messy_record(record, rng):
    """The bytes of `log`, played by Zoë and Bo Li, in a random mix of the forms."""
    rules, names = record.position.rules, {"home": "Zoë", "away": "Bo Li"}
    tags = {"Home": "Zoë", "Away": "Bo Li", "Goals": rules.goals}
    tags |= {"AfterCarry": rules.after_carry, "ThirdPartCarry": rules.third_part_carry}
    tag_forms = ['[{} "{}"]', "[{} “{}”]", "{}: {}", "{} = {}", "{}:,{},,", '"{}:";"{}"']
    lines = rng.choice([[], ["Friday club (table 2)"], ["25.12.2026"], ["# Notes"]])[:]
    lines += [rng.choice(tag_forms).format(*tag) for tag in tags.items()]
    lines += rng.choice([[], ["No;Player;Move;Ball"]])
    number = rng.choice(["", "{}. ", "{}) ", "{}.", "{}: ", "{},", "{}\t"])
    to_a_row, forms = rng.choice([1, 2]), rng.sample(FORMS, rng.randint(1, 4))
    for index, report in enumerate(record.game.moves):
        opens_row = index % to_a_row == 0
        # A game is known to be in dashed digits by a move of three parts.
        form = "dashed" if index == 0 and "dashed" in forms else rng.choice(forms)
        if form in ("points", "glued") and len(report.parts) == 1:
            form = "from-ball"  # A bare point after another form would be a ball claim.
        cell = rng.choice(["{}", "{}", '"{}"', "'{}", '="{}"']).format(written(report, form))
        turn = rng.choice(["", "", f"{report.player}: ", f"{names[report.player]},"])
        claims = [f" @{NAMES[report.ball]}", f" {report.score}", " {a, b}", " (c\n444)"]
        claims += [" GOAL!"] * bool(report.goal)
        entry = turn + rng.choice([cell, cell.upper()]) + rng.choice(["", "", *claims])
        if opens_row:
            lines.append(number.format(index // to_a_row + 1) + entry)
        else:
            lines[-1] += rng.choice([" ", "\xa0", "; ", " | ", " – ", "\t"]) + entry
    lines += rng.choice([[], [f"Result: {record.position.score}"]])
    text = "\n".join(lines).replace("\n", rng.choice(["\n", "\r\n", "\r", "\n\n"]))
    return text.encode(rng.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"]))


def damaged(data, rng):
    for _ in range(rng.randint(1, 6)):
        at, other = rng.randint(0, len(data)), rng.randint(0, len(data))
        scrap = rng.choice(
            [rng.choice(SCRAPS).encode()] * 3 + [b"", rng.randbytes(1), data[other : other + 20]]
        )
        data = data[:at] + scrap + data[at + rng.choice([0, 0, 1, 5, 200]) :]
    return data
