"""Transcripts: text files of cases, each with what is typed and the exact answer.

`## ` opens a section, `> ` a line of input and `$ ` a command's options. A blank line ends a case.
`python -m tests.transcripts` renews them all with what is said now. Read the diff afterwards.
"""

import os
import sys
from pathlib import Path

import pytest

from xrsoccer_paper.cli.console import in_words


def sections(test_file, name):
    """A parameter for each section of the file `name` beside `test_file`."""
    path = Path(test_file).with_name(name)
    text = path.read_text(encoding="utf-8")
    parts = (part.partition("\n") for part in f"\n{text}".split("\n## ")[1:])
    return [pytest.param((path, body.strip()), id=title) for title, _, body in parts]


def answered(case, answer):
    """The case with what `answer(text, *options)` says now. An empty line is shown as a dot."""
    given = [line for line in case.split("\n") if line.startswith((">", "$ "))]
    text = "\n".join(line[2:].replace("⇥", "\t") for line in given if line[0] == ">")
    options = [word for line in given if line[0] == "$" for word in line.split()[1:]]
    said = "\n".join(map(in_words, answer(text, *options))).splitlines()
    return "\n".join([*given, *(line.rstrip() or "." for line in said)])


def check(section, answer):
    path, stored = section
    said = "\n\n".join(answered(case, answer) for case in stored.split("\n\n"))
    if os.environ.get("RENEW_TRANSCRIPTS"):
        path.write_text(path.read_text("utf-8").replace(stored, said), "utf-8", newline="\n")
    else:
        assert said == stored


if __name__ == "__main__":
    os.environ["RENEW_TRANSCRIPTS"] = "1"
    sys.exit(pytest.main(["-n0", "-k", "test_word_for_word"]))
