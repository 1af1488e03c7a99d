"""Every kind of stored data. To add one, write its `Feature` and list it here."""

from memloft.background.feature import LlmQueue
from memloft.branches.feature import Branching
from memloft.brief.feature import Pins
from memloft.conversations.titles import Titles
from memloft.documents.feature import KeyedDocuments
from memloft.entries.echoes.confirmations import Confirmations
from memloft.entries.feature import Entries
from memloft.entries.replays import Lately
from memloft.entries.withheld import Withheld
from memloft.lessons.feature import Learning
from memloft.replacement.feature import Replacement
from memloft.runtime.feature import Feature
from memloft.salience.feature import Salience
from memloft.spaces.feature import Aliases
from memloft.tiers.feature import Tiering

# In the order of consolidation and of an export: each may rest on those before it.
FEATURES: tuple[type[Feature], ...] = (
    Entries,
    Lately,
    Confirmations,
    Withheld,
    Salience,
    Replacement,
    Pins,
    Aliases,
    Titles,
    Tiering,
    Branching,
    KeyedDocuments,
    Learning,
    LlmQueue,
)
