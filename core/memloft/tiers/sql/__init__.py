"""The tiers' tables."""
