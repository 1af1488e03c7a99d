"""Memloft's six tools and the profile as an MCP server, over stdio or HTTP."""

from memloft_mcp.http import http_app
from memloft_mcp.server import MemloftServer

__all__ = ["MemloftServer", "http_app"]
