from dataclasses import asdict
from tempfile import TemporaryDirectory

import typer
from rich.table import Table
from rich.text import Text

from memloft_cli import options, output
from memloft_cli.demo_story import StoryLine, play

app = typer.Typer()

_WIDTH = 100
_STYLES = {"user": "bold", "agent": "green", "call": "cyan", "result": "yellow"}
_LABELS = {"user": "Noor", "agent": "Agent", "call": "calls", "result": "gets"}


@app.command()
def demo(as_json: options.AsJson = False) -> None:
    """Watch an agent store, correct and recall.

    It needs no LLM or key, and runs in a temporary store.
    """
    with TemporaryDirectory(prefix="memloft-demo-") as folder:
        if as_json:
            output.print_json([asdict(line) for line in play(folder)])
            return
        output.say(output.plain("Memloft: an agent that remembers", "bold"))
        output.say("The agent follows a script here, so no LLM is needed. Every result is real.")
        for line in play(folder):
            _show(line)
    output.say("\nThat store was temporary. Now try your own:\n")
    output.say('  memloft add "I keep bees."')
    output.say('  memloft search "What are my hobbies?"')


def _show(line: StoryLine) -> None:
    console = output.console()
    console.width = min(console.width, _WIDTH)
    if line.kind == "scene":
        console.print()
        console.rule(Text(line.text, "bold magenta"), align="left", style="magenta")
        return
    row = Table.grid(padding=(0, 2))
    row.add_column(width=7, justify="right")
    row.add_column(overflow="fold")
    style = _STYLES[line.kind]
    row.add_row(Text(_LABELS[line.kind], style), output.plain(line.text, style))
    if line.kind == "user":
        console.print()
    console.print(row)
