"""Private: a game in progress, and verdicts in words and as JSON."""
