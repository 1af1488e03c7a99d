"""`Memory` as a JSON API, which `serve --http` and the local page both serve."""
