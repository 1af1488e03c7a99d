"""SaliMory's roles: what to keep, as which kind of statement, and what bears on a cue."""
