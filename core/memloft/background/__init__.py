"""The work that writes leave for later, and the thread that does it."""
