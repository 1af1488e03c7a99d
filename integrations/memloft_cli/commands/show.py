import json

import typer

from memloft_cli import options, output

app = typer.Typer()


@app.command()
def show(
    entry_id: options.EntryId,
    store: options.Store = None,
    user: options.User = options.DEFAULT_USER,
    space: options.Space = None,
    as_json: options.AsJson = False,
) -> None:
    """Show one entry in full, with its history."""
    with options.open_memory(store, user, space) as memory:
        entry, history = memory.get(entry_id), memory.history(entry_id)
    fields = entry.to_dict()
    if as_json:
        output.print_json({**fields, "history": [version.to_dict() for version in history]})
        return
    output.say(fields.pop("text") + "\n")
    for name, value in fields.items():
        if value:
            shown = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
            output.say(output.plain(f"{name:<11}", "dim"), shown)
    for other in reversed(history):
        if other != entry:
            name = f"Version {other.version}" if other.id == entry.id else f"Statement {other.id}"
            output.say(output.plain(f"\n{name}, {other.day}", "dim"))
            output.say(other.text)
