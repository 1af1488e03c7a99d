"""Conversations that fork. What is not on the live branch is hidden, until it is resumed."""
