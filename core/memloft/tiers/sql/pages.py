"""Pages: the exchanges of a conversation, as the tiers hold them."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from memloft.storage import citations, entries
from memloft.storage.entries import Row
from memloft.storage.record import Transaction, marks
from memloft.tiers.sql import segments


class PageRow(NamedTuple):
    """`at` is in microseconds. The table's migration explains the rest."""

    number: int
    space: str | None
    session: str | None
    at: int
    chain: int
    segment: int | None = None
    promoted: int = 0
    summary: str | None = None


_SELECT = f"SELECT {', '.join(PageRow._fields)} FROM pages"


def put(transaction: Transaction, page: PageRow) -> None:
    transaction.run("DELETE FROM pages WHERE number = ?", page.number)
    transaction.run(f"INSERT INTO pages ({', '.join(page._fields)}) VALUES ({marks(page)})", *page)


def by_numbers(transaction: Transaction, numbers: Iterable[int]) -> list[PageRow]:
    return _pages(transaction.rows_among(f"{_SELECT} WHERE number IN ({{}})", numbers))


def in_segments(transaction: Transaction, numbers: Iterable[int]) -> list[PageRow]:
    return _pages(transaction.rows_among(f"{_SELECT} WHERE segment IN ({{}})", numbers))


def not_promoted(transaction: Transaction, segment: int, most: int) -> list[PageRow]:
    """They are the segment's newest, so the limit spares reading all its others."""
    sql = f"{_SELECT} WHERE segment = ? AND promoted = 0 ORDER BY number DESC LIMIT ?"
    return _pages(transaction.rows(sql, segment, most))


def short_term(transaction: Transaction) -> list[PageRow]:
    """In the order in which they were said, which after an import is not that of their arrival."""
    found = _pages(transaction.rows(f"{_SELECT} WHERE segment IS NULL"))
    return sorted(found, key=lambda page: page.at)


def before_in_session(transaction: Transaction, page: PageRow) -> PageRow | None:
    """The page that holds the message before this page's first."""
    first = messages(transaction, [page])[page.number][:1]
    earlier = holding(transaction, [row.previous for row in first if row.previous])
    return earlier[0] if earlier else None


def holding(transaction: Transaction, message_numbers: Iterable[int]) -> list[PageRow]:
    cited = citations.of_sources(transaction, message_numbers)
    return by_numbers(transaction, [citation.derived for citation in cited])


def messages(transaction: Transaction, pages: Iterable[PageRow]) -> dict[int, list[Row]]:
    """Each page's messages, in order."""
    found: dict[int, list[Row]] = {page.number: [] for page in pages}
    cited = citations.made_by(transaction, found)
    rows = entries.by_numbers(transaction, [citation.source for citation in cited])
    for citation in cited:
        found[citation.derived].append(rows[citation.source])
    return found


def sizes(transaction: Transaction) -> dict[int | None, int]:
    """How many pages each segment has."""
    return dict(transaction.rows("SELECT segment, count(*) FROM pages GROUP BY segment"))


def clear_summaries(transaction: Transaction, numbers: Iterable[int]) -> None:
    """Clears all text that was derived from these pages, in their chains and their segments."""
    found = by_numbers(transaction, numbers)
    chains = {page.chain for page in found}
    transaction.run_many("UPDATE pages SET summary = NULL WHERE chain = ?", zip(chains))
    segments.clear(transaction, {page.segment for page in found if page.segment})


def take_out(transaction: Transaction, message_numbers: Sequence[int]) -> None:
    """Takes messages off their pages, and leaves them in the record."""
    held = [page.number for page in holding(transaction, message_numbers)]
    sql = "DELETE FROM citations WHERE source = ? AND EXISTS"
    sql += " (SELECT 1 FROM pages WHERE pages.number = derived)"
    transaction.run_many(sql, zip(message_numbers))
    remove_empty(transaction, held)


def remove_empty(transaction: Transaction, numbers: Iterable[int]) -> None:
    """Removes those of these pages that have no message left."""
    sql = "DELETE FROM pages WHERE number = ? AND number NOT IN"
    sql += " (SELECT derived FROM citations WHERE derived = ?)"
    transaction.run_many(sql, [(number, number) for number in numbers])


def _pages(rows: Iterable[Any]) -> list[PageRow]:
    return sorted((PageRow(*row) for row in rows), key=lambda page: page.number)


def numbers_in_use(transaction: Transaction) -> list[int]:
    return transaction.column("SELECT number FROM pages ORDER BY number")
