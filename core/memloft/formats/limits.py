"""The stated limits on imported files. docs/importing.md lists them."""

MIB = 2**20

FILES = 200_000
ARCHIVE_DEPTH = 3
EXPANDED_BYTES = 32 * 1024 * MIB
EXPANSION_RATIO = 200
# Below this, no ratio is a danger.
RATIO_FROM_BYTES = 64 * MIB
RECORD_BYTES = 128 * MIB
JSON_DEPTH = 200
NOTES_BYTES = 16 * MIB
