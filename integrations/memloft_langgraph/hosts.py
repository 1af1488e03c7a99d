"""Finds the user and the thread of a LangGraph run."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from langchain_core.messages import BaseMessage

from memloft import Loft
from memloft.hosting import Host, HostOptions, Scopes, ValueOrFunction
from memloft_langgraph.dialect import DIALECT
from memloft_langgraph.forks import abandoned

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
        subagent: bool | None = None,
    ) -> None:
        self._scopes = Scopes(loft, user=user, space=space, shared=shared, advice=_ADVICE)
        self._options, self._subagent = options or HostOptions(), subagent

    def of(self, runtime: Any) -> Host[BaseMessage]:
        """`runtime` is a node's or a tool's, or None for a tool that is invoked directly."""
        run = runtime and runtime.execution_info
        thread = run and run.thread_id
        subagent = self._subagent
        if subagent is None:
            subagent = bool(run) and _is_inside_a_tool(run.checkpoint_ns)
        return Host(
            self._scopes.memory(runtime),
            DIALECT,
            session=None if thread in (None, "") else str(thread),
            options=replace(self._options, subagent=subagent),
            abandoned=abandoned,
        )


def _is_inside_a_tool(namespace: str) -> bool:
    """A namespace lists the running node after those that called its graph."""
    return any(caller.startswith("tools:") for caller in namespace.split("|")[:-1])
