"""Private: the command line. Options in, words or JSON out."""
