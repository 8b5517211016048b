"""The referee at a terminal: a line in, its answer out."""
