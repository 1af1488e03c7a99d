"""Memloft's six tools and the profile as an MCP server, over stdio or HTTP."""

from memloft_mcp import sdk

sdk.require_current()

from memloft_mcp.http import http_app  # noqa: E402
from memloft_mcp.oauth import OAuth  # noqa: E402
from memloft_mcp.server import MemloftServer  # noqa: E402

__all__ = ["MemloftServer", "OAuth", "http_app"]
