"""What an import has done so far."""

from collections import Counter
from dataclasses import dataclass, field

ALREADY_STORED = "already stored"
DELETED = "deleted here since"
NOT_SAID = "client, tool or subagent row"
BROKEN = "broken record"
EMPTY = "empty"

_MOST_WARNINGS = 50


@dataclass
class Tally:
    """`added` counts by what was added, `skipped` by reason, and `users` by whose it is."""

    added: Counter[str] = field(default_factory=Counter)
    skipped: Counter[str] = field(default_factory=Counter)
    users: Counter[str] = field(default_factory=Counter)
    removed: int = 0
    warnings: list[str] = field(default_factory=list)

    def add(self, user: str, what: str, count: int = 1) -> None:
        if count:
            self.added[what] += count
            self.users[user] += count

    def skip(self, reason: str, count: int = 1) -> None:
        if count:
            self.skipped[reason] += count

    def warn(self, warning: str) -> None:
        if warning not in self.warnings and len(self.warnings) < _MOST_WARNINGS:
            self.warnings.append(warning)
