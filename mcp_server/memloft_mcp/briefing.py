"""Gives the brief to a client that has no hooks, in the instructions that it asks for."""

import logging
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from mcp.server.context import CallNext, HandlerResult, ServerRequestContext

from memloft import MemloftError, Memory

logger = logging.getLogger(__name__)

_HANDSHAKES = ("initialize", "server/discover")
_CODING_CLIENT = re.compile(
    r"code|cursor|gemini-cli|copilot|windsurf|cline|^zed|continue|jetbrains", re.IGNORECASE
)
# It cuts a server's instructions at 2,048 characters.
_BUDGETS = {"claude-code": 300}


@dataclass(frozen=True)
class Briefing:
    """Middleware. Instructions are the one text that the protocol has a client give its model.

    Attributes:
        is_wanted: Is given the name by which the client calls itself.
        for_coding: Personal facts need a pin, as they do for any client known to be for coding.
    """

    get_memory: Callable[[], Memory]
    is_wanted: Callable[[str], bool]
    for_coding: bool

    async def __call__(
        self, ctx: ServerRequestContext[Any, Any], call_next: CallNext
    ) -> HandlerResult:
        result = await call_next(ctx)
        if ctx.method not in _HANDSHAKES or not isinstance(result, dict):
            return result
        name = _client_name(ctx.params or {})
        try:
            if not self.is_wanted(name):
                return result
            personal = not (self.for_coding or _CODING_CLIENT.search(name))
            brief = await self.get_memory().abrief(
                budget=_BUDGETS.get(name, 800), personal=personal
            )
        except Exception as error:
            # A client that cannot shake hands would have no tools either.
            is_ours = isinstance(error, MemloftError)
            logger.warning("The client gets no brief. %s", error, exc_info=not is_ours)
            return result
        parts = (result.get("instructions"), brief.text)
        return result | {"instructions": "\n\n".join(filter(None, parts))}


def _client_name(params: Mapping[str, Any]) -> str:
    meta = params.get("_meta") or {}
    info = params.get("clientInfo") or meta.get("io.modelcontextprotocol/clientInfo") or {}
    return str(info.get("name", ""))
