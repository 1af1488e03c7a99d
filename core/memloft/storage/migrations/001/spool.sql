-- A spooled capture that has been stored, kept until its file is known to be gone.
CREATE TABLE spool_receipts (name TEXT PRIMARY KEY);
