-- Spaces that share a `project` count as one. `storage.aliases` describes each basis.
CREATE TABLE space_aliases (
    -- Of `space`, which can be too long for an index.
    space_digest BIGINT NOT NULL,
    project BIGINT NOT NULL,
    space TEXT NOT NULL,
    basis TEXT NOT NULL,
    target TEXT NOT NULL,
    PRIMARY KEY (space_digest, project)
);
CREATE INDEX space_aliases_by_project ON space_aliases (project);
