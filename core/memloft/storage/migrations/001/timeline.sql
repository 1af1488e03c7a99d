-- Each fact and preference, with its place in time: when it was last said, then in what order.
CREATE TABLE statements (
    number INTEGER PRIMARY KEY,
    said_at BIGINT NOT NULL,
    sequence BIGINT NOT NULL,
    -- 0 until consolidation has compared it with the statements nearest in meaning.
    judged INTEGER NOT NULL
);
CREATE INDEX statements_to_judge ON statements (number) WHERE judged = 0;

-- Digests of a statement's space, subject and attribute, by which a write finds its rivals.
CREATE TABLE statement_keys (
    key BIGINT NOT NULL,
    number BIGINT NOT NULL,
    PRIMARY KEY (key, number)
);
CREATE INDEX statement_keys_by_number ON statement_keys (number);

-- `relation` is 'replaces', 'rivals' (both hold; show the later first) or 'doubt' (ask an LLM).
CREATE TABLE links (
    earlier BIGINT NOT NULL,
    later BIGINT NOT NULL,
    relation TEXT NOT NULL,
    since BIGINT NOT NULL,
    PRIMARY KEY (earlier, later)
);
CREATE INDEX links_by_later ON links (later);

-- The entries that each derived row rests on. A delete follows this table. Entries, pages and
-- persona notes take their numbers from one counter.
CREATE TABLE citations (
    derived BIGINT NOT NULL,
    source BIGINT NOT NULL,
    -- For a fact, the words of the message that it came from.
    quote TEXT,
    PRIMARY KEY (derived, source)
);
CREATE INDEX citations_by_source ON citations (source);
