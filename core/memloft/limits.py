"""The stated limits on input. docs/reference/limits.md lists them."""

TEXT_CHARACTERS = 1_000_000
NAME_CHARACTERS = 4_096
TAGS = 100
METADATA_CHARACTERS = 100_000
METADATA_DEPTH = 32
# A query is never refused: one longer than this is searched by its start and its end.
QUERY_CHARACTERS = 4_000
# A longer text is not masked, indexed or embedded while a prompt or a search is waiting.
QUICK_CHARACTERS = 20_000

MIB = 2**20

# The body of a request to `serve --http` or `ui`.
REQUEST_BYTES = 8 * MIB

# Imported files.
FILES = 200_000
ARCHIVE_DEPTH = 3
EXPANDED_BYTES = 32 * 1024 * MIB
EXPANSION_RATIO = 200
# Below this, no ratio is a danger.
RATIO_FROM_BYTES = 64 * MIB
RECORD_BYTES = 128 * MIB
JSON_DEPTH = 200
# Under half of the 4,300 that Python converts, because a number can straddle two chunks.
NUMBER_DIGITS = 2_000
NOTES_BYTES = 16 * MIB
