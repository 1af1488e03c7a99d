-- The clock's time when it last dated an entry.
ALTER TABLE state ADD COLUMN last_arrival BIGINT NOT NULL DEFAULT 0;
