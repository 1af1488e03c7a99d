"""Aliases, by which several spaces count as one project."""
