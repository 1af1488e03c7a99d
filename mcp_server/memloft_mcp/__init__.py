"""Memloft's six tools as an MCP server."""

from memloft_mcp.server import MemloftServer

__all__ = ["MemloftServer"]
