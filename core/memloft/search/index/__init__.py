"""One user's index, kept in step with the record."""
