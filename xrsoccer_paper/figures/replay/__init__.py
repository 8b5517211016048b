"""A game as one web page. Every step is worked out here, and the script only shows and hides."""
