"""Conversations as wholes: the list of them, and their titles."""
