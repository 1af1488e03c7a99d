"""Finds the user and the thread of a LangGraph run."""

from collections.abc import Iterable
from typing import Any

from langchain_core.messages import BaseMessage

from memloft import Loft
from memloft.hosting import Host, HostOptions, Scopes, ValueOrFunction
from memloft_langgraph.dialect import DIALECT

_ADVICE = (
    'Name one, as in user="ana", or give user=lambda runtime: runtime.context["user"] '
    'and run the agent with context={"user": "ana"}.'
)


class Hosts:
    """Gives each run the `Host` of its own user, with its thread as the session."""

    def __init__(
        self,
        loft: Loft,
        user: ValueOrFunction[str | None],
        space: ValueOrFunction[str | None],
        shared: ValueOrFunction[Iterable[str]],
        options: HostOptions | None = None,
    ) -> None:
        self._scopes = Scopes(loft, user=user, space=space, shared=shared, advice=_ADVICE)
        self._options = options

    def of(self, runtime: Any) -> Host[BaseMessage]:
        """`runtime` is a node's or a tool's, or None for a tool that is invoked directly."""
        thread = runtime and runtime.execution_info and runtime.execution_info.thread_id
        return Host(
            self._scopes.memory(runtime),
            DIALECT,
            session=None if thread in (None, "") else str(thread),
            options=self._options,
        )
