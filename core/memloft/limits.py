"""The stated limits on input. docs/limits.md lists them."""

TEXT_CHARACTERS = 1_000_000
NAME_CHARACTERS = 4_096
TAGS = 100
METADATA_CHARACTERS = 100_000
METADATA_DEPTH = 32
# A query is never refused: one longer than this is searched by its start and its end.
QUERY_CHARACTERS = 4_000
