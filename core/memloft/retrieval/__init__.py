"""Searching a memory, and wording what was found for a prompt."""
