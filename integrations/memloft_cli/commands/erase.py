from typing import Annotated

import typer

from memloft import Loft, UsageError
from memloft_cli import options, output

app = typer.Typer()


@app.command()
def erase(
    name: Annotated[
        str | None, typer.Argument(metavar="[USER]", help="Whom to erase, if not --user.")
    ] = None,
    confirmed: options.Confirmed = False,
    store: options.Store = None,
    user: options.User = options.DEFAULT_USER,
    as_json: options.AsJson = False,
) -> None:
    """Erase everything about a user, for good.

    All their spaces, history and documents go, from the files too. It asks first.
    """
    user = user if name is None else name
    with Loft(store) as loft:
        count = loft.memory(user).count()
        if user not in loft.users():
            raise UsageError(f"Nothing is stored for {user!r} in {loft.location}. Check the name.")
        entries = output.counted(count, "entry", "entries")
        if not (
            confirmed or output.agrees(f"Erase {user!r}, with {entries} in all spaces, for good?")
        ):
            raise UsageError("Nothing was erased. Answer y, or add --yes.")
        loft.erase(user)
    if as_json:
        output.print_json({"erased": user, "entries": count})
    else:
        output.say(f"Erased {user!r}: {entries}.")
