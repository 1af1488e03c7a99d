-- The entries that the user has put into the brief, each with the version that they saw.
CREATE TABLE pins (
    number INTEGER PRIMARY KEY,
    version INTEGER NOT NULL
);
