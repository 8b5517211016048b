"""What went wrong, as values: the library raises them and the command line prints them."""

from typing import NamedTuple

from xrsoccer_paper.base.messages import Joined, Message, Text


class Place(NamedTuple):
    """A stretch of one line of input. Lines and columns count from 1."""

    line: int
    column: int = 1
    text: str = ""
    width: int = 1
    guessed: str = ""  # The encoding, if the line's letters rest on a guess.

    @property
    def may_be_misread(self) -> bool:
        """Whether the stretch itself has letters that a wrong guess would have changed."""
        start = self.column - 1
        return bool(self.guessed) and not self.text[start : start + self.width].isascii()


class Fault(ValueError):
    """Bad input, or output that cannot be written: a stable code, the cause and a suggestion."""

    def __init__(
        self,
        code: str,
        cause: Text,
        advice: Text = "",
        *,
        place: Place | None = None,
        file: str = "",
    ) -> None:
        super().__init__(code, cause)
        self.code = code
        self.cause = cause
        self.suggestions: list[Text] = [advice] if advice else []
        if place and place.may_be_misread:
            self.suggestions.insert(0, likely_misread(place.guessed))
        self.place = place
        self.file = file
        self.move: int | None = None
        self.player: Text = ""
        self.part: int | None = None

    @property
    def message(self) -> Message:
        return Joined(self.cause, *self.suggestions)

    def __str__(self) -> str:
        return str(self.message)


class WrongCall(Fault):
    """The settings ask for something that cannot be done, whatever the files hold."""

    def __init__(self, cause: Text, advice: Text = "") -> None:
        super().__init__("wrong-call", cause, advice)


def likely_misread(encoding: str) -> Message:
    """The advice for a refusal of text whose encoding was guessed."""
    return Message("encoding.likely_cause", encoding=encoding)


class InputWarning(NamedTuple):
    """The line reads without a fault, but may not say what was meant."""

    message: Text
    line: int
