ALTER TABLE sayings RENAME TO repeat_times;

-- Each saying of an entry that was added again. The entry's own row sums them up.
CREATE TABLE sayings (
    number BIGINT NOT NULL,
    position INTEGER NOT NULL,
    -- Once the saying is forgotten, `tombstones` has it, so that no import brings it back.
    id TEXT NOT NULL,
    at BIGINT NOT NULL,
    utc_offset INTEGER NOT NULL,
    source TEXT NOT NULL,
    expires BIGINT,
    tags TEXT NOT NULL,
    metadata TEXT NOT NULL,
    PRIMARY KEY (number, position)
);
CREATE INDEX sayings_by_time ON sayings (at);

-- Format 1 kept only the times, so each saying gets all the labels. `sayings.py` makes the same ids.
INSERT INTO sayings (number, position, id, at, utc_offset, source, expires, tags, metadata)
    SELECT number, 0, substr(id, 1, 12) || '0', at, utc_offset, source, expires, tags, metadata
    FROM entries WHERE number IN (SELECT number FROM repeat_times);
INSERT INTO sayings (number, position, id, at, utc_offset, source, expires, tags, metadata)
    SELECT number, row_number() OVER (PARTITION BY number ORDER BY said_at),
        substr(id, 1, 12) || '1' || CAST(abs(said_at) AS TEXT),
        said_at, utc_offset, source, expires, tags, metadata
    FROM entries JOIN (
        SELECT number, said_at FROM repeat_times UNION SELECT number, said_at FROM statements
    ) AS times USING (number)
    WHERE said_at > at AND number IN (SELECT number FROM repeat_times);
