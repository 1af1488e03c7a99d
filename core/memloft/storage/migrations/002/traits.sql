-- The traits that the user does not want in their profile, whatever the evidence.
CREATE TABLE dismissed_traits (name TEXT PRIMARY KEY);
