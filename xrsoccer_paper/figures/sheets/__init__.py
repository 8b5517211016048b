"""Printable sheets: their layouts, and `pad` to put them on pages."""
