import time

import typer

from memloft import Loft
from memloft.storage.switches import changing
from memloft_cli import options, output

app = typer.Typer()


@app.command()
def pause(store: options.Store = None) -> None:
    """Stop clients on this machine from capturing and recalling, until `memloft resume`.

    What is said meanwhile is also left out of later imports.
    """
    with Loft(store) as loft, changing(loft.local_folder) as switches:
        if not switches.paused:
            switches.pauses.append([time.time()])
    output.say("Paused. Clients store nothing until `memloft resume`.")
