"""Diagrams: a scene is chosen from a game, drawn in layers, captioned and put on a page."""
