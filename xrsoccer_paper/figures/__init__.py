"""Private: the sheets and diagrams of xrSoccer, as drawings."""
