"""Private: game records. Lines become tokens, and tokens a checked tree of moves."""
