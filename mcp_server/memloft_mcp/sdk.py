"""Memloft installs beside an older MCP SDK than this server needs."""

from importlib.metadata import version

from packaging.version import Version

from memloft import MemloftError

_OLDEST = "2.4"


class _OldSdkError(MemloftError, ImportError):
    """The command reports it as a `MemloftError`, and a program sees a failed import."""


def require_current() -> None:
    if Version(installed := version("mcp")) < Version(_OLDEST):
        raise _OldSdkError(
            f"The MCP server needs mcp {_OLDEST} or later, and this environment has {installed}. "
            "Upgrade mcp. If another package holds it back, give the server an environment of its "
            "own with `uv tool install`. Both can use one store."
        )
