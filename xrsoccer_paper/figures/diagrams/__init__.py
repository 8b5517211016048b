"""Diagrams: what is shown (`scene`), how it is framed (`framing`) and what is said (`caption`).

`choosing` makes diagrams of a game, `figure` draws one, and `pages` puts figures on paper.
"""
