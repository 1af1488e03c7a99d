"""The six tools, defined once for every framework."""
