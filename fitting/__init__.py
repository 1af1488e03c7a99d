"""What fits the weights that ship with the core."""
