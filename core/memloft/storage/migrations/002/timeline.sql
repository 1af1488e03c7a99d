-- `replacement.sql.links` describes each relation and basis.
ALTER TABLE links ADD COLUMN basis TEXT NOT NULL DEFAULT 'unchecked';

-- The user said at this time that a statement still holds, whatever the entries up to the number
-- `through` say.
CREATE TABLE reinstatements (
    number INTEGER PRIMARY KEY,
    at BIGINT NOT NULL,
    through BIGINT NOT NULL
);

UPDATE links SET relation = 'coexists' WHERE relation = 'rivals';
UPDATE links SET relation = 'undecided' WHERE relation = 'doubt';
