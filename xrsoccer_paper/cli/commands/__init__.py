"""One small module for each command. None imports another."""
