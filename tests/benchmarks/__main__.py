"""The benchmark: python -m tests.benchmarks [PART]... It exits with 1 if a goal is missed."""

import compileall
import sys
import tempfile
from contextlib import chdir
from importlib import import_module

from tests.helpers import ROOT

PARTS = [
    "refereeing",
    "printing",
    "articles",
    "reading",
    "tournaments",
    "photos",
    "serving",
    "site_sizes",
    "site_speed",
    "bb",
    "computer",
    "fair",
    "puzzles",
    "matches",
    "strategy",
]

if unknown := set(sys.argv[1:]) - set(PARTS):
    sys.exit(f"There is no part {unknown.pop()}. The parts are: {', '.join(PARTS)}")
# An installed package has its bytecode, as the peers do.
compileall.compile_dir(ROOT / "xrsoccer_paper", quiet=1)
missed = 0
for part in sys.argv[1:] or PARTS:
    module = import_module(f"tests.benchmarks.{part}")
    print(part)
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        for figure in module.figures():
            print(f"  {figure}", flush=True)
            missed += not figure.holds
sys.exit(bool(missed))
