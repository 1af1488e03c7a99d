"""Trains the pair model."""
