"""What a memory can do. Each operation checks its arguments and works on a `Scope`."""
