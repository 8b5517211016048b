"""A fault as a value to compare."""

import pytest

from xrsoccer_paper.base.faults import Fault
from xrsoccer_paper.cli.console import in_words

MB = 1024 * 1024


def refusal(call, *args):
    """The code, the line, column and width, and the words of the fault that `call` raises."""
    with pytest.raises(Fault) as caught:
        call(*args)
    fault, place = caught.value, caught.value.place
    return fault.code, place and (place.line, place.column, place.width), in_words(fault.message)


def said_of(warnings):
    return [(in_words(message), line) for message, line in warnings]
