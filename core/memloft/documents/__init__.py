"""Keyed documents, stored verbatim."""
