"""Plain text: its sentences, dates, marked blocks and secrets."""
