"""Storing, changing, reading and deleting entries."""
