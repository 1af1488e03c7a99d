"""The backend for large memories. It needs the `lancedb` extra."""
