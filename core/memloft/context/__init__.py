"""Summarising and filtering a conversation: messages go in, and an edit comes out."""
