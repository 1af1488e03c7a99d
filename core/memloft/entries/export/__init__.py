"""Entries in an export."""
