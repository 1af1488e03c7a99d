"""Looking after a whole store: backups, migration, reindexing and tokens."""
