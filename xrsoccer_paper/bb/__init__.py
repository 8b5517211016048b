"""Private: BB Soccer, the soccer variant of Blood Bowl. Knows nothing of xrSoccer."""
