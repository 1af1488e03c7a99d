"""How statements stand to each other in time."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from typing import Literal, NamedTuple, TypeAlias

from memloft.storage.encoding import to_micros
from memloft.storage.filters import View, condition
from memloft.storage.record import Transaction

Relation: TypeAlias = Literal["replaces", "perhaps", "coexists", "undecided"]
"""After `perhaps` both are current, and the later is shown wherever the earlier is. After
`coexists` it comes first where both match. `undecided` shows nothing, and waits for a judge."""

Basis: TypeAlias = Literal["rule", "model", "llm", "stated", "confirmed", "unchecked"]
"""Who decided. A program or a model `stated` it outright, and the user `confirmed` one that they
were shown. `unchecked` ones come from format 1."""

OUTRIGHT: tuple[Basis, ...] = ("stated", "confirmed")


class Link(NamedTuple):
    """`since` is when the later statement was said, in microseconds."""

    earlier: int
    later: int
    relation: Relation
    since: int
    basis: Basis


_SELECT = "SELECT earlier, later, relation, since, basis FROM links"
# What a server with a slightly fast clock has just stored is not a statement about the future.
_CLOCK_SKEW = timedelta(minutes=1)


def put(transaction: Transaction, links: Sequence[Link]) -> None:
    drop(transaction, links)
    add(transaction, links)


def add(transaction: Transaction, links: Sequence[Link]) -> None:
    """Leaves alone the pairs that have a link."""
    sql = "INSERT INTO links (earlier, later, relation, since, basis) VALUES (?, ?, ?, ?, ?)"
    transaction.run_many(f"{sql} ON CONFLICT DO NOTHING", links)


def drop(transaction: Transaction, links: Iterable[Link]) -> None:
    sql = "DELETE FROM links WHERE earlier = ? AND later = ?"
    transaction.run_many(sql, [link[:2] for link in links])


def onward(
    transaction: Transaction, numbers: Iterable[int], now: datetime, as_of: datetime | None = None
) -> list[Link]:
    """The links from these statements to later ones, oldest first, passing over expired ones.

    Args:
        as_of: Links that begin after it are left out. By default it is now, or the latest
            arrival if the clock has since gone back.
    """
    sql = (
        "SELECT earlier, later, relation, since, basis, expires, (SELECT last_arrival FROM state)"
        " FROM links JOIN entries ON number = later"
        " WHERE relation != 'undecided' AND earlier IN ({})"
    )
    found, passed, horizon = [], set(), to_micros(as_of or now + _CLOCK_SKEW)
    pending = [(number, number) for number in set(numbers)]
    while pending:
        origins = defaultdict(list)
        for origin, number in pending:
            origins[number].append(origin)
        pending = []
        rows = transaction.rows_among(sql, origins)
        for earlier, later, relation, since, basis, expires, last_arrival in rows:
            horizon = horizon if as_of else max(horizon, last_arrival)
            for origin in origins[earlier]:
                if expires is None or expires > to_micros(now):
                    found.append(Link(origin, later, relation, since, basis))
                elif relation == "replaces" and (origin, later) not in passed:
                    passed.add((origin, later))
                    pending.append((origin, later))
    begun = (link for link in found if link.since <= horizon)
    return sorted(begun, key=lambda link: (link.since, link.later, link.earlier))


def backward(transaction: Transaction, numbers: Iterable[int]) -> list[Link]:
    """The links to these statements from earlier ones."""
    sql = f"{_SELECT} WHERE later IN ({{}}) ORDER BY later, earlier"
    return [Link(*row) for row in transaction.rows_among(sql, numbers)]


def forward(transaction: Transaction, numbers: Iterable[int]) -> list[Link]:
    """The links from these statements as they are stored, whatever the time."""
    sql = f"{_SELECT} WHERE earlier IN ({{}}) ORDER BY earlier, later"
    return [Link(*row) for row in transaction.rows_among(sql, numbers)]


def unconfirmed(transaction: Transaction, view: View) -> list[int]:
    """The statements that are outdated, surely or perhaps, without the user having said so."""
    where, parameters = condition(view)
    sql = (
        "SELECT earlier FROM links JOIN entries ON number = earlier"
        f" WHERE relation IN ('replaces', 'perhaps') AND {where} GROUP BY earlier"
        " HAVING max(CASE WHEN basis = 'confirmed' THEN 1 ELSE 0 END) = 0"
    )
    return transaction.column(sql, *parameters)


def reachable(transaction: Transaction, number: int) -> list[int]:
    """A statement, and all that outdate it in turn."""
    sql = (
        "WITH RECURSIVE onward (number) AS (SELECT CAST(? AS BIGINT) UNION SELECT later FROM links"
        " JOIN onward ON earlier = number WHERE relation IN ('replaces', 'perhaps'))"
        " SELECT number FROM onward"
    )
    return transaction.column(sql, number)


def successors(
    transaction: Transaction, numbers: Iterable[int], now: datetime, as_of: datetime | None = None
) -> dict[int, Link]:
    """For each of these statements that has been replaced, the first link that replaced it."""
    found = reversed(onward(transaction, numbers, now, as_of))
    return {link.earlier: link for link in found if link.relation == "replaces"}


def chains(transaction: Transaction, numbers: Iterable[int]) -> set[int]:
    """These statements, all that they have replaced in turn, and all that replaced them."""
    start = set(numbers)
    found = set(start)
    for wanted, known in (("earlier", "later"), ("later", "earlier")):
        sql = f"SELECT {wanted} FROM links WHERE relation = 'replaces' AND {known} IN ({{}})"
        frontier = start
        while frontier := {number for (number,) in transaction.rows_among(sql, frontier)} - found:
            found |= frontier
    return found


def remove(transaction: Transaction, numbers: Iterable[int]) -> set[int]:
    """Takes statements out of their chains, joining the ends. Returns those they had replaced."""
    replaced: set[int] = set()
    for number in numbers:
        before = [link for link in backward(transaction, [number]) if link.relation == "replaces"]
        after = transaction.rows(f"{_SELECT} WHERE earlier = ? AND relation = 'replaces'", number)
        put(transaction, [Link(link.earlier, *rest) for link in before for _, *rest in after])
        transaction.run("DELETE FROM links WHERE earlier = ? OR later = ?", number, number)
        replaced.update(link.earlier for link in before)
    return replaced


def every(transaction: Transaction) -> list[Link]:
    sql = "SELECT earlier, later, relation, since, basis FROM links ORDER BY since, later, earlier"
    return [Link(*row) for row in transaction.rows(sql)]


def leads_to(transaction: Transaction, start: int, end: int) -> bool:
    """Whether `end` is `start`, or is linked as later than it by any path."""
    sql = (
        "WITH RECURSIVE onward (number) AS (SELECT CAST(? AS BIGINT) UNION"
        " SELECT later FROM links JOIN onward ON earlier = number)"
        " SELECT 1 FROM onward WHERE number = ?"
    )
    return bool(transaction.rows(sql, start, end))
