from dataclasses import asdict
from tempfile import TemporaryDirectory

import typer
from rich.table import Table
from rich.text import Text

from memloft_cli import options, output
from memloft_cli.demo_story import StoryLine, play

app = typer.Typer()

_WIDTH = 100
_LABELS_AND_STYLES = {
    "user": ("Noor", "bold"),
    "kept": ("keeps", "green"),
    "skipped": ("keeps", "dim"),
    "masked": ("stores", "yellow"),
    "replaced": ("retires", "yellow"),
    "prompt": ("the model is told", "cyan"),
}


@app.command()
def demo(as_json: options.AsJson = False) -> None:
    """See what Memloft keeps of a few chats, and what it then tells a model.

    It needs no LLM or key, and runs in a temporary store.
    """
    with TemporaryDirectory(prefix="memloft-demo-") as folder:
        if as_json:
            output.print_json([asdict(line) for line in play(folder)])
            return
        output.say(output.plain("Memloft: what it keeps, and what it tells the model", "bold"))
        output.say("Noor's messages are scripted. Every result is real, and no LLM is used.")
        for line in play(folder):
            _show(line)
    output.say("\nThe messages themselves stay searchable, whether or not they held a fact.")
    output.say("That store was temporary. Now try your own:\n")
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
    row.add_column(width=9, justify="right")
    row.add_column(overflow="fold")
    label, style = _LABELS_AND_STYLES[line.kind]
    row.add_row(Text(label, style), output.plain(line.text, style))
    if line.kind in ("user", "prompt"):
        console.print()
    console.print(row)
