"""Private: the computer as an opponent, a reviewer and a setter of puzzles."""
