"""Private: what happened, as words and as JSON."""
