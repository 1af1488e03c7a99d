"""What `Memory.lessons` does."""
