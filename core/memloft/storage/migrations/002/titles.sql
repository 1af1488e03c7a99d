-- What a chat was called where it was imported from. `conversation` is as in `turns`.
CREATE TABLE titles (
    conversation BIGINT PRIMARY KEY,
    title TEXT NOT NULL,
    -- Those of its keywords that the chat had too. When one is deleted from it, the title goes.
    keywords TEXT NOT NULL
);
