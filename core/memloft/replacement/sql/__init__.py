"""The timeline's tables."""
