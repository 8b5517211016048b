"""Private: shapes in millimetres, and their way into PDF, SVG and PNG. Knows no game."""
