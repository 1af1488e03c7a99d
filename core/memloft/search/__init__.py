"""Keyword and vector indexes, the signals that they give, and the ranker."""
