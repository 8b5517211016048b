"""The pieces to print, the picture of a shot and the map of the odds."""
