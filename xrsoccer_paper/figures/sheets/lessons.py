"""The former home of `examples.IDEAS`, until `tests/benchmarks/strategy.py` imports it there."""

from xrsoccer_paper.figures.sheets.examples import IDEAS

__all__ = ["IDEAS"]
