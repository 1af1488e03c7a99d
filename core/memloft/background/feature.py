"""The queue of LLM work, as the rest of a memory sees it."""

from memloft import telemetry
from memloft.background.llm_queue import depth, work_through
from memloft.replacement.feature import Replacement
from memloft.runtime.feature import Feature, Round
from memloft.runtime.scope import Scope


class LlmQueue(Feature):
    """A job is exported as a mark on the line of its page, statement or segment."""

    tables = ("jobs",)

    def consolidate(self, scope: Scope, work: Round) -> None:
        if work.asks_llm and scope.llm and scope.queues_llm_work:
            calls = work_through(scope, scope.llm, work.progress, patient=work.patient)
            work.counts["llm_calls"] += calls
            if calls:
                # The LLM may have drawn new statements.
                Replacement.of(scope.services).consolidate(scope, work)
        waiting, given_up = depth(scope)
        work.counts["waiting"], work.counts["given_up"] = waiting, given_up
        telemetry.note_queue(scope.services.store.location, scope.user, waiting, given_up)
