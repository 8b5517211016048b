"""Private: a picture of a played sheet to its lines. `reading` has the stages in order."""
