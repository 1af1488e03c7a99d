"""Where work in a project stopped, from the assistant's last report."""

import re
from collections.abc import Sequence
from contextlib import suppress

from memloft.errors import ModelError
from memloft.runtime.scope import Scope
from memloft.salience import sql as readings
from memloft.salience.feature import Salience
from memloft.salience.parts import commands_in
from memloft.salience.reader import Label
from memloft.search.terms import terms
from memloft.storage import entries
from memloft.storage.filters import Selection
from memloft.text.sentences import sentence_spans
from memloft.types import Hit

_MESSAGES_READ = 12
_SHORTEST, _LONGEST = 25, 260
_CHARACTERS_READ = 1_500
_SHARE_OF_AN_ECHO = 0.6
_CODE = re.compile(r"```.*?(?:```|\Z)|^(?:    |\t|\$ )[^\n]*|`[^`\s]+ [^`\n]*`", re.S | re.M)


def where_work_stopped(scope: Scope) -> Hit | None:
    """A command would be obeyed again, so none is quoted, whether the user's or the reply's."""
    view = scope.view()
    with scope.read() as transaction:
        selection = Selection(kinds=("message",))
        latest = entries.latest_messages(transaction, view, selection, _MESSAGES_READ)
        rows = [row for row in latest if row.entry.space in view.spaces]
        read = readings.of(transaction, [row.number for row in rows])
    doubtful = {
        n for n, own in read.items() if own and own.label is Label.COMMAND and own.sureness > 0.3
    }
    commands = [set(terms(row.entry.text)) for row in rows if row.number in doubtful]
    with suppress(ModelError):
        for row in rows:
            if row.entry.source == "assistant" and (
                span := _report(scope, row.entry.text, commands)
            ):
                return Hit(row.entry, 1.0, True, {}, span)
    return None


def _report(scope: Scope, reply: str, commands: Sequence[set[str]]) -> tuple[int, int] | None:
    """The first run of sentences that holds no code or command, and repeats none."""
    text = reply[:_CHARACTERS_READ]
    barred = [found.span() for found in _CODE.finditer(text)]
    barred += commands_in(Salience.of(scope.services).reader, text)
    run: tuple[int, int] | None = None
    for start, end in sentence_spans(text):
        words = set(terms(text[start:end]))
        is_echo = any(len(words & e) > _SHARE_OF_AN_ECHO * max(len(e), 2) for e in commands)
        is_plain = not (is_echo or any(start < stop and first < end for first, stop in barred))
        if is_plain and end - (run[0] if run else start) <= _LONGEST:
            run = (run[0] if run else start, end)
        elif run and run[1] - run[0] >= _SHORTEST:
            break
        else:
            run = None
    return run if run and run[1] - run[0] >= _SHORTEST else None
