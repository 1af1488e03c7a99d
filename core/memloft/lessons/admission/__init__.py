"""Proving a candidate lesson by replay."""
