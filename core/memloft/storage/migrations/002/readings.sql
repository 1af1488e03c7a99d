-- What the reader made of each fact and preference: one of `salience.reader.Label`. NULL means
-- that it is still to be read, and only then does a message have a row.
CREATE TABLE readings (
    number INTEGER PRIMARY KEY,
    label TEXT
);
CREATE INDEX readings_to_make ON readings (number) WHERE label IS NULL;

INSERT INTO readings (number) SELECT number FROM entries WHERE until IS NULL
    AND (kind IN ('fact', 'preference') OR (kind = 'message' AND source = 'user'));
