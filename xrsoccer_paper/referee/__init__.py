"""Private: a game in progress, its prompt and its file, and disputes."""
