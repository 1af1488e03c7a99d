"""The parts of an export. To export a new table, write a `Part` for it and list it here."""

from memloft.operations.transfer.parts import documents, entries, lessons, origins, tiers, timeline

# In the order of the file: a part may refer to those before it.
PARTS = (
    entries.PART,
    timeline.LINKS,
    timeline.STATEMENTS,
    origins.PART,
    tiers.PART,
    documents.PART,
    lessons.PART,
)

# Tables that restoring computes again, or that describe one store's files and not its memories.
DERIVED_TABLES = (
    "analyses",
    "counters",
    "labels",
    "routine_purge",
    "spool_receipts",
    "staged_vectors",
    "state",
    "statement_keys",
)
