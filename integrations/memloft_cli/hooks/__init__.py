"""`memloft hook`, which runs at every turn: it must start quickly and never fail."""

import argparse
import gc
import json
import os
import sys
import warnings
from collections.abc import Sequence
from contextlib import suppress
from typing import NoReturn

from memloft.errors import UsageError
from memloft_cli import DEFAULT_USER, capture_is_off
from memloft_cli.hooks.dialects import DIALECTS, text_of
from memloft_cli.hooks.options import Options
from memloft_cli.hooks.problems import complain
from memloft_cli.passwords import without_passwords

_SETTINGS_FOR_A_SHORT_LIFE = {
    # A prompt must not wait for a download.
    "HF_HUB_OFFLINE": "1",
    # Starting a pool of threads costs more than one search gains from it.
    "OPENBLAS_NUM_THREADS": "1",
    # Pydantic would look through every installed package for them.
    "PYDANTIC_DISABLE_PLUGINS": "__all__",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(without_passwords(message))


def run(arguments: Sequence[str]) -> None:
    """Returns whatever happens."""
    parser = _Parser(prog="memloft hook", add_help=False, allow_abbrev=False)
    parser.add_argument("client")
    parser.add_argument("--store")
    parser.add_argument("--user", default=os.environ.get("MEMLOFT_USER") or DEFAULT_USER)
    parser.add_argument("--space", default=os.environ.get("MEMLOFT_SPACE") or None)
    parser.add_argument("--shared", action="append")
    parser.add_argument("--no-brief", action="store_true")
    os.environ.update(_SETTINGS_FOR_A_SHORT_LIFE)
    # Collecting garbage, now or on exit, would take a fifth of so short a life.
    gc.disable()
    with suppress(SystemExit, KeyboardInterrupt), warnings.catch_warnings():
        warnings.simplefilter("default", UserWarning)
        warnings.showwarning = lambda message, *_, **__: complain(message)
        answer(**vars(parser.parse_args(arguments)))
    gc.freeze()


def answer(
    client: str,
    store: str | None,
    user: str,
    space: str | None,
    shared: list[str] | None,
    no_brief: bool,
) -> None:
    """Reads an event on standard input, and writes what the client is to be told."""
    event = sys.stdin.buffer.read()
    if said := reply_to(client, event, store, user, space, shared or (), not no_brief):
        # Unbuffered, or a client that has stopped listening would change the exit status.
        with suppress(OSError), open(sys.stdout.fileno(), "wb", closefd=False) as stdout:
            stdout.write(f"{said}\n".encode(errors="replace"))


def reply_to(
    client: str,
    written: bytes,
    store: str | None = None,
    user: str = DEFAULT_USER,
    space: str | None = None,
    shared: Sequence[str] = (),
    brief: bool = True,
) -> str:
    dialect = DIALECTS.get(client)
    name = context = ""
    try:
        if dialect is None:
            raise UsageError(f"Only {', '.join(DIALECTS)} have hooks, not {client!r:.60}.")
        fields = json.loads(written.decode("utf-8-sig", errors="replace"))
        if not isinstance(fields, dict):
            raise UsageError("Standard input must be one JSON object: the event.")
        from memloft_cli.hooks.behaviour import respond

        options = Options(store, user, space, tuple(shared), brief, not capture_is_off())
        if (name := text_of(fields, "hook_event_name")) == "Doctor":
            from memloft_cli.hooks.recalling import check

            check(options)
            return "ready"
        if event := dialect.read(name, fields):
            context = respond(dialect, event, options)
    except Exception as error:  # noqa: BLE001  No failure of memory may stop the user's work.
        complain(f"{type(error).__name__}: {error}")
    return dialect.write(name, context) if dialect else ""
