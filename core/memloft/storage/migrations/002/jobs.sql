-- The calls that may have been paid for. `failures` also counts those that were turned away.
ALTER TABLE jobs ADD COLUMN attempts INTEGER NOT NULL DEFAULT 0;
