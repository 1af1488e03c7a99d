-- Vectors from the embedder that a reindex is switching to. A row goes when its analysis does.
CREATE TABLE staged_vectors (
    number INTEGER PRIMARY KEY,
    embedder TEXT NOT NULL,
    vectors BLOB NOT NULL
);
