"""Lessons that must prove themselves: replay, admission, weights and transfer."""
