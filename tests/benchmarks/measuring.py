import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

from tests.helpers import process_environment

_AS_THE_SCRIPT_DOES = "from xrsoccer_paper.cli.main import main; main()"
# Linux reports a process's own peak here; `ru_maxrss` would include that of its parent.
_WITH_PEAK = """
from xrsoccer_paper.cli.main import main
try:
    main()
finally:
    with open("/proc/self/status") as status, open("peak", "w") as peak:
        peak.write(str(1024 * int(status.read().split("VmHWM:")[1].split()[0])))
"""


class Figure(NamedTuple):
    what: str
    value: float
    unit: str
    at_least: float | None = None
    at_most: float | None = None
    detail: str = ""

    @property
    def holds(self):
        most = self.value if self.at_most is None else self.at_most
        return (self.at_least or 0) <= self.value <= most

    def __str__(self):
        goal = (
            f"at least {self.at_least:g}"
            if self.at_least
            else f"at most {self.at_most:g}"
            if self.at_most is not None
            else ""
        )
        note = self.detail if self.holds else f"MISSED {self.detail}"
        return f"{self.what:<62}{self.value:>8.2f} {self.unit:<6}{goal:<14}{note}".rstrip()


def best_seconds(*works, rounds=5):
    """The best time of each. They take turns, so that a busy moment hits them alike."""
    times = [[] for _ in works]
    for _ in range(rounds):
        for work, taken in zip(works, times, strict=True):
            start = time.perf_counter()
            work()
            taken.append(time.perf_counter() - start)
    return [min(taken) for taken in times]


def process(*call, status=0):
    """Work that is a whole process."""

    def work():
        done = subprocess.run(
            list(map(str, call)),
            env=process_environment(),
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
        )
        assert done.returncode == status, done.stderr

    return work


def command(*args, status=0):
    return process(sys.executable, "-c", _AS_THE_SCRIPT_DOES, *args, status=status)


def milliseconds(ours, theirs):
    return f"{ours * 1000:.3g} ms against {theirs * 1000:.3g} ms"


def peak_megabytes(*args, fed_by=None, status=0):
    """The most memory that the command holds. It reads the output of `fed_by`, if that is given."""
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    feeder = fed_by and subprocess.Popen(fed_by, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    call = [sys.executable, "-c", _WITH_PEAK, *map(str, args)]
    done = subprocess.run(call, env=process_environment(), stdin=feeder and feeder.stdout, **quiet)
    if feeder:
        feeder.kill()
        feeder.communicate()
    assert done.returncode == status
    return int(Path("peak").read_text()) / 1e6
