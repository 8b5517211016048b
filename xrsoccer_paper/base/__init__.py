"""Private: faults, text and files. Knows no game."""
