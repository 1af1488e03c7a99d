-- What the reader made of each fact, preference and user's message: see `salience.reader.Reading`.
-- With no label, it is still to be read.
CREATE TABLE readings (
    number INTEGER PRIMARY KEY,
    label TEXT,
    percent INTEGER NOT NULL DEFAULT 0,
    personal INTEGER NOT NULL DEFAULT 1
);
CREATE INDEX readings_to_make ON readings (number) WHERE label IS NULL;

INSERT INTO readings (number) SELECT number FROM entries WHERE until IS NULL
    AND (kind IN ('fact', 'preference') OR (kind = 'message' AND source = 'user'));
