-- Nothing of a deleted line's words is kept, not even their length. It is known by its place.
-- A collection of lines without ids is now one file: a digest of the format, space and path.
UPDATE origins SET shape = 0;
-- 1 if the line is the first under a heading.
ALTER TABLE origins RENAME COLUMN shape TO opens_section;
-- The version of the entry that the file gave. A later one is the user's.
ALTER TABLE origins ADD COLUMN version INTEGER NOT NULL DEFAULT 1;
