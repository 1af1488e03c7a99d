-- Format 1 kept the length of a deleted text and five bits of its hash. The table is made anew,
-- since dropping a column would leave those in the rows.
CREATE TABLE turns_2 (
    conversation BIGINT NOT NULL,
    position INTEGER NOT NULL,
    number BIGINT NOT NULL,
    message_id TEXT,
    -- Of `message_id`, which can be too long for an index.
    id_digest BIGINT,
    role TEXT NOT NULL,
    stated_at BIGINT,
    -- Cleared by a delete: a short secret can be recovered from its hash.
    digest BIGINT,
    PRIMARY KEY (conversation, position)
);
INSERT INTO turns_2 (conversation, position, number, message_id, id_digest, role, stated_at, digest)
    SELECT conversation, position, number, message_id, id_digest, role, stated_at, digest FROM turns;
UPDATE state SET purge_owed = last_change WHERE EXISTS (SELECT 1 FROM tombstones);
DROP TABLE turns;
ALTER TABLE turns_2 RENAME TO turns;
CREATE INDEX turns_by_digest ON turns (digest, conversation, id_digest);
CREATE INDEX turns_by_id_digest ON turns (id_digest) WHERE id_digest IS NOT NULL;
CREATE INDEX turns_by_number ON turns (number);
CREATE INDEX turns_by_time ON turns (stated_at, conversation, id_digest) WHERE stated_at IS NOT NULL;
