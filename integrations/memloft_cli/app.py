"""The table of commands. Only the one that is run gets imported, so each starts quickly."""

from collections.abc import Iterable
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from memloft_cli.passwords import without_passwords

# Each name is a module in `commands` whose `app` holds that command, or a group of that name.
COMMANDS = (
    "demo",
    "install",
    "uninstall",
    "pause",
    "resume",
    "exclude",
    "spaces",
    "add",
    "search",
    "list",
    "show",
    "update",
    "reinstate",
    "delete",
    "forget",
    "brief",
    "pin",
    "unpin",
    "profile",
    "consolidate",
    "lessons",
    "import",
    "export",
    "backup",
    "migrate",
    "erase",
    "reindex",
    "serve",
    "token",
    "ui",
    "hook",
    "eval",
    "train",
    "fetch",
    "doctor",
)


class _Commands(TyperGroup):
    """The parser prints its own errors, so they are masked on their way out."""

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except typer.TyperException as error:
            error.message = without_passwords(error.message)
            raise


def build_app(names: Iterable[str] = COMMANDS) -> typer.Typer:
    app = typer.Typer(
        name="memloft",
        cls=_Commands,
        help="Memory that an LLM agent drives itself. Start with `memloft demo`.",
        callback=_options,
        no_args_is_help=True,
        add_completion=False,
        # Plain help and errors repeat a user's words as they are, and import less.
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    for name in names:
        app.add_typer(import_module(f"memloft_cli.commands.{name}").app)
    return app


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"memloft {version('memloft')}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """Declares the options that come before a command."""
