"""The `memloft` command."""

import io
import os
import sys
import warnings
from collections.abc import Sequence

__all__ = ["main"]

DEFAULT_USER = "default"


class LeaveAtOnce(SystemExit):
    """An exit that must not wait for the threads that run a model, as Python's own would."""


def capture_is_off() -> bool:
    """Whether a script has asked that nothing of its sessions be stored."""
    return os.environ.get("MEMLOFT_CAPTURE", "").strip().lower() not in (
        "",
        "on",
        "1",
        "true",
        "yes",
    )


def main(arguments: Sequence[str] | None = None) -> None:
    """Runs one command, then exits: with 0, with 1 if it failed, or with 2 if it was mistyped."""
    owns_process = arguments is None
    arguments = sys.argv[1:] if arguments is None else arguments
    if arguments and arguments[0] == "hook" and {"-h", "--help"}.isdisjoint(arguments):
        # The parser would exit with 2, which blocks the client, and takes long to import.
        from memloft_cli import hooks

        hooks.run(arguments[1:])
        sys.exit(0)

    if not (arguments or (sys.stdin and sys.stdin.isatty())):
        # A client that runs Claude Code's hooks may ignore their `args`, and 2 would block it.
        print("memloft: name a command. `memloft --help` lists them.", file=sys.stderr)
        sys.exit(0)

    from memloft import MemloftError, MemloftWarning
    from memloft_cli import output
    from memloft_cli.app import COMMANDS, build_app

    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    app = build_app(arguments[:1] if arguments and arguments[0] in COMMANDS else COMMANDS)
    with warnings.catch_warnings():
        warnings.simplefilter("default", MemloftWarning)
        warnings.showwarning = lambda message, *_, **__: output.complain("warning", message)
        try:
            # On Windows the parser would expand ~, %NAME% and * inside a user's text.
            app(arguments, prog_name="memloft", windows_expand_args=False)
        except LeaveAtOnce:
            if owns_process:
                os._exit(0)
            raise
        except MemloftError as error:
            output.complain("error", error)
            sys.exit(1)
