"""Runs a web app until it is stopped, for `serve --http` and `ui`."""

import logging
import signal
import socket
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import uvicorn
from starlette.types import ASGIApp

from memloft import StoreError, UsageError

_SECONDS_TO_FINISH = 10


class _WordlessFormatter(logging.Formatter):
    """Logs where an exception arose and its type, but not its text, which may quote a memory."""

    def formatException(self, info: Any) -> str:
        kind, error, trace = info
        cause = f": {error}" if isinstance(error, StoreError | OSError) else ""
        return "".join([*traceback.format_tb(trace), kind.__name__, cause])


def run(app: ASGIApp, host: str, port: int, announce: Callable[[str], None]) -> None:
    """Serves until Ctrl-C or SIGTERM. `announce` gets the URL once connections are accepted."""
    config = uvicorn.Config(
        app,
        log_config=None,
        access_log=False,
        server_header=False,
        ws="none",
        timeout_graceful_shutdown=_SECONDS_TO_FINISH,
    )
    with _listen(host, port) as listener, suppress(KeyboardInterrupt):
        _log_to_stderr()
        # Uvicorn raises the signal again when it is done. The Loft must still get to close.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        announce(f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}")
        uvicorn.Server(config).run([listener])


def _log_to_stderr() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_WordlessFormatter("%(asctime)s %(levelname)s %(message)s"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("memloft_mcp").setLevel(logging.INFO)


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:
        raise UsageError(
            f"Could not listen on port {port} of {host!r:.80}: {error}. "
            "If the port is taken, choose another with --port."
        ) from error
    # Asyncio does this only for sockets that it makes. Without it, each reply waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
