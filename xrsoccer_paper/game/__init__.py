"""Private: the rules of xrSoccer. No input, no output and no dependency."""
