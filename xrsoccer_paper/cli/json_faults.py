"""With `--json`, a fault is an answer like any other."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from xrsoccer_paper.base.faults import Fault, WrongCall
from xrsoccer_paper.cli import console
from xrsoccer_paper.referee.json_view import fault_json


@contextmanager
def faults_as_json(as_json: bool) -> Iterator[None]:
    try:
        yield
    except Fault as fault:
        if not as_json or isinstance(fault, WrongCall):
            raise
        console.say_json({"error": fault_json(fault)})
        sys.exit(1)
