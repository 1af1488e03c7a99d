"""The judge that tells secrets from other values."""
