"""A companion for the pen-and-paper game xrSoccer.

The names in `__all__` are the whole public interface. Every submodule is private.
"""

from xrsoccer_paper.api import Game, RecordError, read_games
from xrsoccer_paper.game.illegal import IllegalMove
from xrsoccer_paper.game.rules import Rules

__all__ = ["Game", "IllegalMove", "RecordError", "Rules", "read_games"]
__version__ = "0.2.0"
