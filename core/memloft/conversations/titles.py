"""A chat's own title. It sums up the chat, so it must not outlive words deleted from it."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from memloft.conversations import sql
from memloft.conversations.sql import Title
from memloft.runtime.feature import Feature
from memloft.runtime.parts import ExportLine, Merge, Name, Part, Text
from memloft.runtime.scope import Scope
from memloft.search.terms import terms
from memloft.storage.record import Transaction
from memloft.storage.turns import conversation_key

LONGEST = 200


def name(scope: Scope, session: str, title: str, texts: Iterable[str]) -> None:
    """Gives a stored conversation its title. `texts` are its messages as they were titled."""
    text = " ".join(title.split())[:LONGEST]
    keywords = set(terms(text))
    keywords -= _missing(keywords, texts)
    new = Title(conversation_key(scope.space, session), text, tuple(sorted(keywords)))
    with scope.read() as transaction:
        held = sql.over(
            transaction, [n for n, _ in sql.wordings(transaction, new.conversation)[:1]]
        )
    if text and new not in held:
        with scope.write() as transaction:
            _put(transaction, new)


def _put(transaction: Transaction, title: Title) -> None:
    if _is_borne_out(transaction, title):
        sql.put(transaction, title)


def _is_borne_out(transaction: Transaction, title: Title, going: Collection[int] = ()) -> bool:
    left = [text for n, text in sql.wordings(transaction, title.conversation) if n not in going]
    return bool(left) and not _missing(set(title.keywords), left)


def _missing(keywords: set[str], texts: Iterable[str]) -> set[str]:
    for text in texts:
        if not (keywords := keywords.difference(terms(text))):
            break
    return keywords


def _drop_outlived(transaction: Transaction, numbers: Sequence[int], going: set[int]) -> None:
    for title in sql.over(transaction, numbers):
        if not _is_borne_out(transaction, title, going):
            sql.remove(transaction, title.conversation)


class TitleLine(ExportLine):
    type = "title"

    space: Name | None = None
    session: Name | None
    title: Text
    keywords: tuple[Text, ...] = ()


def _dump(scope: Scope, transaction: Transaction, ids: dict[int, str]) -> Iterator[ExportLine]:
    for title in sql.every(transaction):
        space, session = sql.place(transaction, title.conversation)
        yield TitleLine(space=space, session=session, title=title.text, keywords=title.keywords)


def _restore(merge: Merge, lines: Sequence[TitleLine]) -> None:
    with merge.scope.write() as transaction:
        for line in lines:
            conversation = conversation_key(line.space, line.session)
            _put(transaction, Title(conversation, line.title[:LONGEST], line.keywords))


class Titles(Feature):
    tables = ("titles",)
    parts = (Part(tables, (TitleLine,), _dump, _restore),)

    def withdraw(self, transaction: Transaction, numbers: Sequence[int]) -> None:
        _drop_outlived(transaction, numbers, set())

    def remove(
        self, scope: Scope, transaction: Transaction, numbers: Sequence[int]
    ) -> Iterable[int]:
        _drop_outlived(transaction, numbers, set(numbers))
        return ()
