"""The lessons' tables."""
