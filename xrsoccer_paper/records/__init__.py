"""Private: game records. Lines become tokens, tokens a record, and a record a game."""
