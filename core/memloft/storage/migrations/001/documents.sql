-- Keyed documents. Their strings are kept as ASCII JSON, so any character comes back as it was.
CREATE TABLE documents (
    -- Kept by an overwrite, so it gives the order in which documents were first put.
    number INTEGER PRIMARY KEY,
    -- A digest of the namespace and key, which can be too long for an index.
    address BIGINT NOT NULL,
    -- Each label as a JSON string and a comma, so that a prefix of labels is a prefix of the text.
    namespace TEXT NOT NULL,
    key TEXT NOT NULL,
    created BIGINT NOT NULL,
    updated BIGINT NOT NULL,
    -- In microseconds.
    ttl BIGINT,
    expires BIGINT,
    value TEXT NOT NULL,
    -- The texts that it is searched by; NULL if that is the whole value.
    search_by TEXT,
    -- As in `analyses`. Vectors are empty if there is nothing to search by.
    terms BLOB NOT NULL,
    vectors BLOB
);
CREATE INDEX documents_by_address ON documents (address);
CREATE INDEX documents_by_expiry ON documents (expires) WHERE expires IS NOT NULL;
CREATE INDEX documents_without_vectors ON documents (number) WHERE vectors IS NULL;

-- At most one row. While `change` is the purge owed, only overwrites and expiry have asked for it.
CREATE TABLE routine_purge (
    change BIGINT NOT NULL,
    since BIGINT NOT NULL
);
