"""Tells which of the incoming messages a conversation already holds. In doubt, a message is new."""

from memloft.entries.replays.ids import may_recur
from memloft.entries.replays.lately import Lately
from memloft.entries.replays.matching import (
    deleted_among,
    held_anywhere,
    replayed,
    session_of,
    still_held,
    turn_of,
)

__all__ = [
    "Lately",
    "deleted_among",
    "held_anywhere",
    "may_recur",
    "replayed",
    "session_of",
    "still_held",
    "turn_of",
]
