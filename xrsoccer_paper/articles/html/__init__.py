"""An article as one web page, whose figures are stepped through on the replay's board."""
