"""Printable sheets: one module for each layout, and `pad` to put them on pages."""
