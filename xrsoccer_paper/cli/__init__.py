"""Private: one module for each command. Options in, words or JSON out."""
