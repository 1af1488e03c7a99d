"""Candidates, their signals, and the fitted model that orders them."""
