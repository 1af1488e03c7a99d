import typer

from memloft_cli import options, output

app = typer.Typer()


@app.command()
def delete(
    entry_id: options.EntryId,
    dry_run: options.DryRun = False,
    store: options.Store = None,
    user: options.User = options.DEFAULT_USER,
    space: options.Space = None,
    as_json: options.AsJson = False,
) -> None:
    """Delete an entry for good.

    Its history goes with it, and so does all that was derived from it. The sentences that restate
    it are cut from replies, summaries and requests to forget it.
    """
    with options.open_memory(store, user, space) as memory:
        if dry_run:
            output.print_preview(memory.preview_delete(entry_id), as_json)
            return
        deletion = memory.delete(entry_id)
    output.print_deletion(deletion, as_json)
