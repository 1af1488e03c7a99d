"""Embedders, LLMs and the token counter."""
