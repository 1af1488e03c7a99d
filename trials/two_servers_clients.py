"""The two ways in which a user of `two_servers.py` calls a server: MCP and the JSON API."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

import httpx2
from mcp import Client


class WrongReply(Exception):
    """A server refused a call, or did not show what the other had acknowledged."""


class Session(Protocol):
    async def add(self, text: str) -> str:
        """Returns the id."""

    async def update(self, id: str, text: str) -> None: ...

    async def delete(self, id: str) -> None: ...

    async def search(self, query: str, limit: int) -> str: ...

    async def look_at_profile(self) -> None: ...


@dataclass
class McpSession:
    """`note` is shown every reply."""

    client: Client
    note: Callable[[str], None]

    async def add(self, text: str) -> str:
        reply = await self._call("add_memory", content=text)
        return reply.rpartition("Saved as memory ")[2].partition(".")[0]

    async def update(self, id: str, text: str) -> None:
        await self._call("update_memory", id=id, content=text)

    async def delete(self, id: str) -> None:
        await self._call("delete_memory", id=id, confirm=True)

    async def search(self, query: str, limit: int) -> str:
        return await self._call("retrieve_memory", query=query, limit=limit)

    async def look_at_profile(self) -> None:
        self.note(str((await self.client.read_resource("memloft://profile")).contents))

    async def _call(self, tool: str, **arguments: object) -> str:
        result = await self.client.call_tool(tool, arguments)
        text = "".join(part.text for part in result.content if part.type == "text")
        self.note(text)
        if result.is_error:
            raise WrongReply(text)
        return text


@dataclass
class ApiSession:
    """`user` is for a service token."""

    http: httpx2.AsyncClient
    url: str
    user: str | None
    note: Callable[[str], None]

    async def add(self, text: str) -> str:
        return str((await self._call("add", text=text))["id"])

    async def update(self, id: str, text: str) -> None:
        await self._call("update", id=id, text=text)

    async def delete(self, id: str) -> None:
        await self._call("delete", id=id)

    async def search(self, query: str, limit: int) -> str:
        hits = await self._call("retrieve", query=query, limit=limit)
        return "\n".join(hit["entry"]["text"] for hit in hits)

    async def look_at_profile(self) -> None:
        await self._call("profile")

    async def _call(self, operation: str, **arguments: object) -> Any:
        body = {"user": self.user, **arguments}
        response = await self.http.post(f"{self.url}/v1/{operation}", json=body)
        self.note(response.text)
        if not response.is_success:
            raise WrongReply(response.text)
        return response.json()
