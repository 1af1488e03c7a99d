"""The record in a folder, with one SQLite file per user."""
