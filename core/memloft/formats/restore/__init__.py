"""Bringing memory in from elsewhere, and writing all of it out."""
