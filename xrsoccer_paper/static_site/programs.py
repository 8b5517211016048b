"""Runs npm, Node and pip, as the user has them set up."""

import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from xrsoccer_paper.base.faults import Fault

_GET_NODE = "Install Node.js 18 or later, with npm."
_HOW_TO_GET = {"npm": _GET_NODE, "node": _GET_NODE, "pip": "Install pip, Python's installer."}
_LINES_QUOTED = 12


def check_programs() -> None:
    """Names a missing program before anything is downloaded."""
    for program in _HOW_TO_GET:
        _command_for(program)


def run(program: str, *arguments: str | Path) -> None:
    command = [*_command_for(program), *arguments]
    ended = subprocess.run(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )
    if ended.returncode:
        last_lines = "\n".join(ended.stdout.strip().splitlines()[-_LINES_QUOTED:])
        raise Fault("program-failed", f"{program} failed, and said:\n{last_lines}")


def _command_for(program: str) -> list[str]:
    if program == "pip" and find_spec("pip"):  # The environments of uv and pipx have none.
        return [sys.executable, "-m", "pip"]
    if path := shutil.which(program):
        return [path]
    cause = f"Building the site needs {program}, which was not found."
    raise Fault("missing-program", cause, _HOW_TO_GET[program])
