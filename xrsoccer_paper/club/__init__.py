"""Private: class lists, pairs and standings."""
