"""What an entry says, and so what its echoes may repeat."""

from typing import NamedTuple

from memloft.entries.echoes import wording
from memloft.salience import sql as readings
from memloft.salience.joining import LONGEST_STATEMENT
from memloft.search.noise import is_noise
from memloft.storage import entries
from memloft.storage.entries import Row
from memloft.storage.record import Transaction
from memloft.text.sentences import split_sentences
from memloft.types import STATEMENT_KINDS

_MOST_SOURCES = 24
_SURE_OF_A_COMMAND_OR_PASTE = 0.5


class Source(NamedTuple):
    """Something that the entry says, and the row that says it.

    Attributes:
        alone: The entry says nothing else, so other entries that say just this go too.
        lasts: It is a statement, and not passing talk, whose echoes are in its session alone.
    """

    text: str
    row: Row
    alone: bool
    lasts: bool


def sources_of(transaction: Transaction, row: Row) -> list[Source]:
    """What the entry says or once said, latest first. A reply or a summary is no one's source."""
    if row.entry.kind in STATEMENT_KINDS:
        said = [row]
    elif (row.entry.kind, row.entry.source) == ("message", "user"):
        said = [fact for fact in entries.drawn_from(transaction, [row.number]) if not fact.noise]
    else:
        return []
    reading = readings.of(transaction, [row.number]).get(row.number)
    is_own_talk = not reading or reading.sureness < _SURE_OF_A_COMMAND_OR_PASTE
    # An LLM's wording of a message's only sentence is no second statement.
    quoted = sum(each.entry.text in row.entry.text for each in said)
    says_one_thing = len(said) <= 1 or (quoted <= 1 and len(split_sentences(row.entry.text)) == 1)
    sources: dict[str, Source] = {}
    for each in [*said, *([] if row in said else [row])]:
        stated = each in said
        for version in reversed(entries.versions(transaction, [each.entry.id])):
            if said and not (stated or version.until):
                continue
            text = version.entry.text
            parts = [text] if stated and len(text) <= LONGEST_STATEMENT else split_sentences(text)
            for part in parts:
                # The reader misses some statements, and they are no less private.
                is_own = is_own_talk and (wording.is_personal(part) or bool(wording.values(part)))
                lasts = stated or is_own
                alone = lasts and len(parts) == 1 and says_one_thing and not version.until
                if (stated and len(parts) == 1) or _tells(part):
                    sources.setdefault(part, Source(part, each, alone, lasts))
    return list(sources.values())[:_MOST_SOURCES]


def _tells(sentence: str) -> bool:
    is_short = len(sentence) <= LONGEST_STATEMENT
    return is_short and not is_noise(sentence) and not sentence.endswith(("?", "？"))
