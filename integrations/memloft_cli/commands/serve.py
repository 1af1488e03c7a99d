import typer

from memloft import Loft
from memloft_cli import options

app = typer.Typer()


@app.command()
def serve(
    store: options.Store = None,
    user: options.User = options.DEFAULT_USER,
    space: options.Space = None,
    shared: options.Shared = None,
) -> None:
    """Serve the six tools to an MCP client, over stdio."""
    # The SDK takes a second to import, which `memloft --help` should not pay.
    from memloft_mcp import MemloftServer

    with Loft(store) as loft:
        memory = loft.memory(user, space=space, shared=shared or ())
        loft.start()
        MemloftServer(lambda: memory).run("stdio")
