"""The parts of an export."""

from memloft.documents import export as documents
from memloft.entries.export import origins, part
from memloft.lessons import export as lessons
from memloft.replacement import export as timeline
from memloft.tiers import export as tiers

PARTS = (
    part.PART,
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
