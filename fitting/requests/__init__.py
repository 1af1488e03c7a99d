"""The model that knows a request to forget."""
