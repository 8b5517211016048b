"""Transcripts: text files of cases, each with what is typed and the exact answer.

`## ` opens a section, `> ` a line of input and `$ ` a command's options. A blank line ends a case.
"""

from pathlib import Path

import pytest


def sections(test_file, name):
    """A parameter for each section of the file `name` beside `test_file`."""
    text = Path(test_file).with_name(name).read_text(encoding="utf-8")
    parts = (part.partition("\n") for part in f"\n{text}".split("\n## ")[1:])
    return [pytest.param(body.strip().split("\n\n"), id=title) for title, _, body in parts]


def answered(case, answer):
    """The case with what `answer(text, *options)` says now. An empty line is shown as a dot."""
    given = [line for line in case.split("\n") if line.startswith((">", "$ "))]
    text = "\n".join(line[2:].replace("⇥", "\t") for line in given if line[0] == ">")
    options = [word for line in given if line[0] == "$" for word in line.split()[1:]]
    said = "\n".join(answer(text, *options)).splitlines()
    return "\n".join([*given, *(line.rstrip() or "." for line in said)])


def check(cases, answer):
    assert "\n\n".join(answered(case, answer) for case in cases) == "\n\n".join(cases)
