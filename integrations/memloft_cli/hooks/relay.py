"""Lets a running server recall for a hook, which would have to load the index and the embedder.

Only Unix has these sockets. Without a server that answers, a hook does the work itself.
"""

import json
import logging
import os
import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

logger = logging.getLogger(__name__)

# A server that is suspended with its client still takes connections, but sends no greeting.
_GREETING = b"1"
_SECONDS_TO_GREET = 0.5
_SECONDS_TO_ANSWER = 5


def ask(local_folder: Path, request: object) -> Any:
    """The first answer, or None. In a fixed order, so that one server does all the loading."""
    for path in sorted(local_folder.glob("hooks/*.sock")) if hasattr(socket, "AF_UNIX") else ():
        with suppress(OSError, ValueError), socket.socket(socket.AF_UNIX) as peer:
            peer.settimeout(_SECONDS_TO_GREET)
            try:
                peer.connect(str(path))
            except ConnectionRefusedError:
                # Its server was killed.
                path.unlink()
                continue
            if peer.recv(1) == _GREETING:
                peer.settimeout(_SECONDS_TO_ANSWER)
                with suppress(OSError, ValueError):
                    _send(peer, request)
                    return _receive(peer)
                return None
    return None


@contextmanager
def answering(local_folder: Path, answer: Callable[[Any], object]) -> Iterator[None]:
    """Only the store's owner can connect. Where it cannot listen, hooks are only slower."""
    path = local_folder / "hooks" / f"{os.getpid()}.sock"
    with ExitStack() as stack:
        if hasattr(socket, "AF_UNIX"):
            with suppress(OSError):
                for folder in (local_folder, path.parent):
                    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                listener = stack.enter_context(socket.socket(socket.AF_UNIX))
                path.unlink(missing_ok=True)
                listener.bind(str(path))
                stack.callback(_stop, listener, path)
                path.chmod(0o600)
                listener.listen()
                threading.Thread(target=_accept, args=(listener, answer), daemon=True).start()
        yield


def _stop(listener: socket.socket, path: Path) -> None:
    with suppress(OSError):
        path.unlink(missing_ok=True)
        # On Linux, closing alone would leave the thread waiting.
        listener.shutdown(socket.SHUT_RDWR)


def _accept(listener: socket.socket, answer: Callable[[Any], object]) -> None:
    with suppress(OSError):
        while True:
            peer, _ = listener.accept()
            threading.Thread(target=_serve, args=(peer, answer), daemon=True).start()


def _serve(peer: socket.socket, answer: Callable[[Any], object]) -> None:
    with peer:
        try:
            peer.settimeout(_SECONDS_TO_ANSWER)
            peer.sendall(_GREETING)
            _send(peer, answer(_receive(peer)))
        except Exception as error:  # noqa: BLE001  The hook meets it again, and reports it.
            logger.debug("A hook was left to recall by itself (%s).", type(error).__name__)


def _send(peer: socket.socket, value: object) -> None:
    peer.sendall(json.dumps(value).encode())
    peer.shutdown(socket.SHUT_WR)


def _receive(peer: socket.socket) -> Any:
    with peer.makefile("rb") as stream:
        return json.load(stream)
