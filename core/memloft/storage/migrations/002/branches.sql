-- An agent's conversation as a tree. A row outlives its entry, so that a delete cuts no path.
CREATE TABLE branches (
    number INTEGER PRIMARY KEY,
    -- As in `turns`.
    conversation BIGINT NOT NULL,
    -- The message before it. The first messages of one tree share the negated number of the oldest.
    follows BIGINT NOT NULL,
    -- 1 for a tool's result or a model's note, which goes with the message that it follows.
    attached INTEGER NOT NULL,
    live INTEGER NOT NULL
);
CREATE INDEX branches_by_conversation ON branches (conversation, number);
CREATE INDEX branches_by_follows ON branches (follows);
