-- What search needs of each row of `entries`, so that an index loads without reading any text.
CREATE TABLE analyses (
    number INTEGER PRIMARY KEY,
    -- Little-endian uint32: a hash of each keyword; the start and end of each passage.
    terms BLOB NOT NULL,
    passages BLOB NOT NULL,
    -- One bit for each of `search.traits.TRAITS`, the first lowest.
    traits INTEGER NOT NULL,
    -- Little-endian float16, one vector per passage. NULL until the embedder has been reached.
    vectors BLOB
);
CREATE INDEX analyses_without_vectors ON analyses (number) WHERE vectors IS NULL;
