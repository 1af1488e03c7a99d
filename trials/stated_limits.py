"""Meets each limit in docs/reference/limits.md, and passes it, which must be refused.

A refusal must name the limit, change nothing, and take little CPU time. The figures are written
out here and not imported, so that the code cannot drift from the page.
"""

import sys
import time
from collections.abc import Sequence
from contextlib import ExitStack

from children import in_child
from harness import Failure, Outcome, Site, conduct, flags, new_user, require
from memloft import Memory, StoreError, UsageError
from stated_limits_table import LIMITS, Bench, Limit
from word_embedder import WordEmbedder

_MOST_CPU_SECONDS = 5


def run(site: Site, skip_large: bool) -> Outcome:
    return in_child(_try_all, site, skip_large)


def _try_all(site: Site, skip_large: bool) -> Outcome:
    outcome, slowest = Outcome(), 0.0
    for limit in LIMITS:
        if not (limit.is_large and skip_large):
            with outcome.part(limit.name), ExitStack() as stack:
                loft = stack.enter_context(site.open(embedder=WordEmbedder()))
                bench = Bench(site, loft, loft.memory(new_user()), stack)
                stack.callback(loft.erase, bench.memory.user)
                slowest = max(slowest, _try(bench, limit))
                outcome.counts["limits met and passed"] += 1
    outcome.counts["ms of CPU for the slowest refusal"] = round(1000 * slowest)
    return outcome


def _try(bench: Bench, limit: Limit) -> float:
    """Returns the CPU time that the refusal took."""
    try:
        limit.call(bench, limit.most)()
    except (UsageError, StoreError) as error:
        raise Failure(f"refused within the limit: {error}") from error
    too_much = limit.call(bench, limit.most + 1)
    before, began = _contents(bench.memory), time.process_time()
    try:
        too_much()
    except (UsageError, StoreError) as error:
        seconds = time.process_time() - began
        require(limit.refusal in str(error), f"the refusal lacks {limit.refusal!r}: {error}")
        require(len(str(error)) < 500, "the refusal repeats the input")
    else:
        raise Failure("not refused")
    require(seconds < _MOST_CPU_SECONDS, f"the refusal took {seconds:.0f} s")
    require(_contents(bench.memory) == before, "the refused call changed the store")
    return seconds


def _contents(memory: Memory) -> object:
    return memory.entries(), memory.documents.export(), memory.lessons.runs()


def main(arguments: Sequence[str] | None = None) -> int:
    parser = flags(__doc__)
    parser.add_argument("--skip-large", action="store_true", help="Only those that take no time.")
    return conduct(run, parser, arguments)


if __name__ == "__main__":
    sys.exit(main())
