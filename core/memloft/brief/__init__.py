"""What applies in every conversation: the brief, its pins, and the profile."""
