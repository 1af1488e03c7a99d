"""Reading the tiers as they stand."""

from collections import defaultdict
from collections.abc import Sequence

from memloft import checks
from memloft.entries import read
from memloft.errors import NotFoundError
from memloft.overviews import Page, Segment, Tiers
from memloft.runtime.scope import Scope
from memloft.storage.encoding import from_micros
from memloft.storage.record import Transaction
from memloft.tiers import topics
from memloft.tiers.gist import keywords_of, wording_of
from memloft.tiers.sql import pages, segments
from memloft.tiers.sql.pages import PageRow
from memloft.tiers.sql.segments import SegmentRow

_MESSAGES_SUMMARISED = 8


def tiers(scope: Scope) -> Tiers:
    view = scope.view()
    with scope.read() as transaction:
        queue = [page for page in pages.short_term(transaction) if view.sees(page.space)]
        short_term = _pages(scope, transaction, queue)
        rows = segments.in_use(transaction) + segments.archived(transaction)
        sizes = pages.sizes(transaction)
        for row in (row for row in rows if not row.summary and view.sees(row.space)):
            _describe_anew(transaction, row)
    shown = [
        Segment(
            number=row.number,
            summary=row.summary,
            keywords=tuple(topics.keywords(row)),
            heat=topics.heat(row, view.now, scope.settings.tiers),
            pages=sizes[row.number],
            visits=row.visits,
            last_used=row.last_used,
            space=row.space,
            archived=row.archived,
        )
        for row in rows
        if view.sees(row.space) and row.number in sizes
    ]
    shown.sort(key=lambda segment: -segment.heat)
    in_use, archive = ([s for s in shown if s.archived == archived] for archived in (False, True))
    return Tiers(short_term, in_use, archive)


def segment_pages(scope: Scope, segment: int) -> list[Page]:
    with scope.read() as transaction:
        found = pages.in_segments(transaction, [checks.count(segment, "segment")])
        if not found or not scope.view().sees(found[0].space):
            raise NotFoundError(f"No segment has the number {segment}. tiers() lists them.")
        return _pages(scope, transaction, sorted(found, key=lambda page: page.at))


def _describe_anew(transaction: Transaction, segment: SegmentRow) -> None:
    """A delete has cleared its words, and the next consolidation will store these."""
    own = pages.in_segments(transaction, [segment.number])
    for messages in pages.messages(transaction, own).values():
        topics.describe(segment, *wording_of([row.entry.text for row in messages]))


def _pages(scope: Scope, transaction: Transaction, rows: Sequence[PageRow]) -> list[Page]:
    messages = pages.messages(transaction, rows)
    so_far: dict[int, list[str]] = defaultdict(list)
    shown = []
    for row in rows:
        own = read.with_status(scope, transaction, messages[row.number])
        so_far[row.chain] += [entry.text for entry in own]
        summary = row.summary or ", ".join(keywords_of(so_far[row.chain][-_MESSAGES_SUMMARISED:]))
        shown.append(Page(own, from_micros(row.at), row.chain, summary, bool(row.promoted)))
    return shown
