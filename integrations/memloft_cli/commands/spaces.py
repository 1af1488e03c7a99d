from pathlib import Path
from typing import Annotated

import typer

from memloft import Loft, UsageError
from memloft.projects import chat_space
from memloft.spaces import joining
from memloft_cli import options, output

app = typer.Typer()
spaces = typer.Typer(help="List spaces, and join those that are one project.", no_args_is_help=True)
app.add_typer(spaces, name="spaces")

_HELP = "A name from `memloft spaces list`, or a folder."
_Space = Annotated[str, typer.Argument(metavar="SPACE", help=_HELP)]
_Other = Annotated[str, typer.Argument(metavar="OTHER", help=_HELP)]


@spaces.command("list")
def list_(
    store: options.Store = None,
    user: options.User = options.DEFAULT_USER,
    as_json: options.AsJson = False,
) -> None:
    """Show each project: its spaces, and the origin of its repository."""
    with Loft(store) as loft:
        projects = joining.projects(loft.services.scope(user))
        if as_json:
            output.print_json([project.to_dict() for project in projects])
            return
        for project in projects:
            output.say(
                " = ".join(project.spaces), *(output.plain(o, "dim") for o in project.origins)
            )
        if not projects:
            output.say_nothing_found("There are no spaces.", loft, user)


@spaces.command()
def join(
    space: _Space,
    other: _Other,
    store: options.Store = None,
    user: options.User = options.DEFAULT_USER,
) -> None:
    """Make two spaces count as one, in search and in replacement."""
    with Loft(store) as loft:
        space, other = (_named(loft, user, each) for each in (space, other))
        were_apart = joining.join(loft.services.scope(user), space, other)
        output.say(f"{space} and {other} {'now' if were_apart else 'already'} count as one.")
        _consolidate(loft, user)


@spaces.command()
def separate(
    space: _Space, store: options.Store = None, user: options.User = options.DEFAULT_USER
) -> None:
    """Undo a space's joins. It keeps what was said in it, and its origin does not join it again."""
    with Loft(store) as loft:
        space = _named(loft, user, space)
        were_joined = joining.separate(loft.services.scope(user), space)
        output.say(f"{space} {'now stands alone' if were_joined else 'is joined to no other'}.")
        _consolidate(loft, user)


def _named(loft: Loft, user: str, given: str) -> str:
    if any(given in project.spaces for project in joining.projects(loft.services.scope(user))):
        return given
    if given and Path(given).expanduser().is_dir():
        return chat_space(given)
    # Where a project was before it was moved.
    if (space := chat_space(given)) in loft.memory(user).spaces():
        return space
    raise UsageError(f"{given!r:.80} is neither a space nor a folder. See `memloft spaces list`.")


def _consolidate(loft: Loft, user: str) -> None:
    with output.progress_bar("Comparing their statements") as progress:
        loft.memory(user).consolidate(progress=progress)
