"""The sealed packages, and the log that vouches for them."""
