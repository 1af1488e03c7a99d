import time

import typer

from memloft import Loft
from memloft.storage.switches import changing
from memloft_cli import options, output

app = typer.Typer()


@app.command()
def resume(store: options.Store = None) -> None:
    """End a pause."""
    with Loft(store) as loft, changing(loft.local_folder) as switches:
        if was_paused := switches.paused:
            switches.pauses[-1].append(time.time())
    output.say("Resumed." if was_paused else "Memloft was not paused.")
