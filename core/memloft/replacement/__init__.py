"""Dates in text, and which statement replaces which. Pure functions, but for the pair model."""
